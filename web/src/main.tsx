import "./ui/base.css";
import { render } from "preact";
import { App } from "./App";
import { finishLeaving } from "./game/state/connect";
import { applyDisplaySettings } from "./pages/display/apply";
import { startLanguage } from "./pages/display/languages";
import { pathOf } from "./ui/addresses";
import { catchDroppedFocus } from "./ui/focus";
import { noticeKeyboard } from "./ui/keyboard";
import { nameAnnouncements } from "./ui/notices";
import { reloadWhenOutOfDate } from "./ui/reloading";
import { followLinks, path } from "./ui/router";
import { ignoreStrayPresses } from "./ui/stray-taps";
import { keepTabTitled } from "./ui/tab-title";
import { leaveNamesUntranslated, stayLiveWhenTranslated } from "./ui/translation";

applyDisplaySettings();
followLinks();
catchDroppedFocus();
finishLeaving();
noticeKeyboard();
reloadWhenOutOfDate();
ignoreStrayPresses();
leaveNamesUntranslated();
stayLiveWhenTranslated(document.body);
// In a browser that is too old, old-browser.js has put a notice in the app's place.
const root = document.getElementById("app");
export const appShown = startLanguage().then(() => {
  path.value = pathOf(location);
  nameAnnouncements();
  keepTabTitled();
  if (root) render(<App />, root);
});
