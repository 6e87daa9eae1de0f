// Which page each address shows. The server answers all of them with this same client.

import { Fragment, type VNode } from "preact";
import { tidyCode } from "./game/saved/tickets";
import { Notice } from "./pages/common/Notice";
import { DevicePage } from "./pages/play/DevicePage";
import { LazyRoomPage } from "./pages/room/lazy";
import { StartPage } from "./pages/start/StartPage";
import { t } from "./text";
import { lazy } from "./ui/lazy";
import { path } from "./ui/router";
import { tidyPath } from "./ui/tidy-path";

const CodePage = lazy(async () => (await import("./pages/start/CodePage")).CodePage);
const HelpPage = lazy(async () => (await import("./pages/help/HelpPage")).HelpPage);
const PlayNowPage = lazy(async () => (await import("./pages/public/PlayNowPage")).PlayNowPage);
const ReviewPage = lazy(async () => (await import("./pages/review/ReviewPage")).ReviewPage);
const RecordFilePage = lazy(
  async () => (await import("./pages/review/RecordFilePage")).RecordFilePage,
);
const TodayPage = lazy(async () => (await import("./pages/today/TodayPage")).TodayPage);
const TourPage = lazy(async () => (await import("./pages/tour/TourPage")).TourPage);
const TvPage = lazy(async () => (await import("./pages/tv/TvPage")).TvPage);
const YouPage = lazy(async () => (await import("./pages/you/YouPage")).YouPage);

/** A page is handed whatever its pattern captures. */
const ROUTES: [RegExp, (captured: string) => VNode][] = [
  [/^\/$/, () => <StartPage />],
  [/^\/how-to-play$/, () => <HelpPage />],
  [/^\/play\/([^/]+)$/, (code) => <DevicePage code={tidyCode(code)} />],
  [/^\/now(?:\/classic)?$/, () => <PlayNowPage game="classic" />],
  [/^\/now\/lives$/, () => <PlayNowPage game="lives" />],
  [/^\/t$/, () => <CodePage />],
  [/^\/t\/([^/]+)$/, (code) => <LazyRoomPage code={tidyCode(code)} />],
  [/^\/tv(?:\/([^/]+))?$/, (code) => <TvPage code={tidyCode(code)} />],
  [/^\/review$/, () => <RecordFilePage />],
  [/^\/review\/([^/]+)$/, (id) => <ReviewPage id={id} />],
  [/^\/today(?:\/([^/]+))?$/, (date) => <TodayPage date={date} />],
  [/^\/tour$/, () => <TourPage />],
  [/^\/you$/, () => <YouPage />],
];

export function App() {
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(tidyPath(path.value));
    if (match) return <Fragment key={path.value}>{page(match[1] ?? "")}</Fragment>;
  }
  return <Notice title={t("page-missing")} text={t("page-missing-text")} />;
}
