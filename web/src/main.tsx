import "./ui/base.css";
import { render } from "preact";
import { App } from "./App";
import { finishLeaving } from "./game/state/connect";
import { catchDroppedFocus } from "./ui/focus";
import { noticeKeyboard } from "./ui/keyboard";
import { followLinks } from "./ui/router";
import { ignoreStrayPresses } from "./ui/stray-taps";
import { leaveNamesUntranslated, stayLiveWhenTranslated } from "./ui/translation";

followLinks();
catchDroppedFocus();
finishLeaving();
noticeKeyboard();
ignoreStrayPresses();
leaveNamesUntranslated();
stayLiveWhenTranslated(document.body);
render(<App />, document.getElementById("app") as HTMLElement);
