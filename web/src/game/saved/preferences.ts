// A player's settings. Their choices for the next game are in pages/setup/choices.ts.

import * as v from "valibot";
import { stored } from "../../ui/storage";

export const muted = stored("muted", v.fallback(v.boolean(), false));

/** The name last used in a room. */
export const playerName = stored("name", v.fallback(v.string(), ""));
