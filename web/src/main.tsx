import { followLinks } from "./router";

followLinks();
