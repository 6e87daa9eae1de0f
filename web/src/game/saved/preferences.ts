// A player's settings. Their choices for the next game are in pages/setup/choices.ts.

import * as v from "valibot";
import { stored } from "../../ui/storage";

export const muted = stored("muted", v.fallback(v.boolean(), false));

/** What helps with a decision: marks on the cards that a rival claims, and sorting by turn. */
export const aids = stored("aids", v.fallback(v.boolean(), true));

/** The hand is in the order of its coming turns, where those are fixed and `aids` is on. */
export const sortedByTurn = stored("sorted-by-turn", v.fallback(v.boolean(), false));

/** The hand is a tile for each rank, and an open claim fills the middle of the table. */
export const largeCards = stored("large-cards", v.fallback(v.boolean(), false));

export const PACK_CHOICES = ["automatic", "standard", "spanish"] as const;

/** How the cards look. "automatic" goes by the rules of the game. */
export const packChoice = stored("pack", v.fallback(v.picklist(PACK_CHOICES), "automatic"));

/** The name last used in a room. */
export const playerName = stored("name", v.fallback(v.string(), ""));

/** public/theme.js reads this too. */
export const theme = stored("theme", v.fallback(v.picklist(["dark", "light"]), "dark"));

/** Blue diamonds and green clubs. */
export const fourColours = stored("four-colours", v.fallback(v.boolean(), false));

export const spokenClaims = stored("spoken-claims", v.fallback(v.boolean(), false));

/** The code of the language that a link or the menu chose. Empty while the browser's is followed. */
export const languageChoice = stored("language", v.fallback(v.string(), ""));

/** Nobody's reactions are shown or spoken. */
export const reactionsMuted = stored("reactions-muted", v.fallback(v.boolean(), false));
