// What the open hand says about a rival's claim.

import type { GameShown, Seating } from "../../protocol";
import { isTrueAs } from "../cards/truth";
import { aids } from "../saved/preferences";

export interface Holding {
  /** The hand's cards that are true as the claim, and so cannot be in it. */
  cards: string[];
  /** How many cards in the whole game are. */
  total: number;
}

/** Null unless a rival's claim is open, a hand is showing, and the aids are on. */
export function holdingOfClaim(game: GameShown, seating: Seating): Holding | null {
  const { phase, claim, hand, places } = game;
  if (!aids.value || phase !== "window" || !claim || !hand) return null;
  if (claim.seat === hand.seat || places.includes(hand.seat)) return null;
  return {
    cards: hand.cards.filter((card) => isTrueAs(seating.true_as, card, claim.rank)),
    total: seating.true_counts[claim.rank] ?? 0,
  };
}
