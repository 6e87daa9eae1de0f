import "./base.css";
import { render } from "preact";
import { App } from "./App";
import { loadCatalog } from "./net/catalog";
import { followLinks } from "./router";
import { catchDroppedFocus } from "./ui/focus";

followLinks();
catchDroppedFocus();
loadCatalog();
render(<App />, document.getElementById("app") as HTMLElement);
