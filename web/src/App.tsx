// Which page each address shows. The server answers all of them with this same client.

import { Fragment, type VNode } from "preact";
import { HelpPage } from "./help/HelpPage";
import { tidyCode } from "./net/tickets";
import { RoomPage } from "./room/RoomPage";
import { path } from "./router";
import { Notice } from "./shell/Notice";
import { DevicePage } from "./start/DevicePage";
import { StartPage } from "./start/StartPage";

/** A page is handed whatever its pattern captures. */
const ROUTES: [RegExp, (captured: string) => VNode][] = [
  [/^\/$/, () => <StartPage />],
  [/^\/how-to-play$/, () => <HelpPage />],
  [/^\/play\/([^/]+)$/, (code) => <DevicePage code={tidyCode(code)} />],
  [/^\/t\/([^/]+)$/, (code) => <RoomPage code={tidyCode(code)} />],
];

export function App() {
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(path.value);
    if (match) return <Fragment key={path.value}>{page(match[1] ?? "")}</Fragment>;
  }
  return <Notice title="There is no such page" text="The link may have been cut short." />;
}
