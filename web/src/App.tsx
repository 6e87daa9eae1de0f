// Which page each address shows. The server answers all of them with this same client.

import { Fragment, type VNode } from "preact";
import { HelpPage } from "./help/HelpPage";
import { tidyCode } from "./net/tickets";
import { RoomPage } from "./room/RoomPage";
import { path } from "./router";
import { lazy } from "./shell/lazy";
import { Notice } from "./shell/Notice";
import { DevicePage } from "./start/DevicePage";
import { StartPage } from "./start/StartPage";

const ReviewPage = lazy(async () => (await import("./review/ReviewPage")).ReviewPage);
const OpenPage = lazy(async () => (await import("./review/OpenPage")).OpenPage);
const YouPage = lazy(async () => (await import("./you/YouPage")).YouPage);

/** A page is handed whatever its pattern captures. */
const ROUTES: [RegExp, (captured: string) => VNode][] = [
  [/^\/$/, () => <StartPage />],
  [/^\/how-to-play$/, () => <HelpPage />],
  [/^\/play\/([^/]+)$/, (code) => <DevicePage code={tidyCode(code)} />],
  [/^\/t\/([^/]+)$/, (code) => <RoomPage code={tidyCode(code)} />],
  [/^\/review$/, () => <OpenPage />],
  [/^\/review\/([^/]+)$/, (id) => <ReviewPage id={id} />],
  [/^\/you$/, () => <YouPage />],
];

export function App() {
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(path.value);
    if (match) return <Fragment key={path.value}>{page(match[1] ?? "")}</Fragment>;
  }
  return <Notice title="There is no such page" text="The link may have been cut short." />;
}
