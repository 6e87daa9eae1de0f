// What the open hand says about a rival's claim.

import type { GameShown, Seating } from "../../protocol";
import { isTrueAs } from "../cards/truth";
import { aids } from "../saved/preferences";
import { hasNoLife } from "../state/lives";

interface Holding {
  /** The hand's cards that are true as the claim, and so cannot be in it. */
  cards: string[];
  /** With lives, how many more such cards it has put down in this deal. */
  played: number;
  /** How many cards in the whole game are. */
  total: number;
}

/** Null unless a rival's claim is open, a hand is showing, and the aids are on. */
export function holdingOfClaim(game: GameShown, seating: Seating): Holding | null {
  const { phase, claim, hand, places } = game;
  if (!aids.value || phase !== "window" || !claim || !hand) return null;
  if (claim.seat === hand.seat || places.includes(hand.seat)) return null;
  if (hasNoLife(game, hand.seat)) return null;
  const fits = (card: string) => isTrueAs(seating.true_as, card, claim.rank);
  return {
    cards: hand.cards.filter(fits),
    played: hand.played.filter(fits).length,
    total: seating.true_counts[claim.rank] ?? 0,
  };
}
