// The static site's entry: the same app, with what only a page that runs its own tables needs.

import { render } from "preact";
import { supervisor } from "./backend/worker/supervisor";
import { appShown } from "./main";
import { keepOffline, moveToWaitingVersion } from "./pages/site/offline";
import { SiteStatus } from "./pages/site/SiteStatus";
import { preloadAll } from "./ui/lazy";

appShown.then(() =>
  render(<SiteStatus />, document.body.appendChild(document.createElement("aside"))),
);
// The site must go on working if the network is lost before the service worker has kept it.
if (!navigator.serviceWorker?.controller) appShown.then(preloadAll);
supervisor.start();
moveToWaitingVersion().catch(() => {}); // with storage blocked, no version is kept
appShown.then(keepOffline);
