// How a hand is divided into groups, and in what order they are held.

import type { Seating } from "../../protocol";
import { JOKER, rankOf, suitOf } from "../cards/codes";
import { inRankOrder } from "../cards/order";

/** A card in the hand. Its `id` distinguishes it from copies in other packs. */
export interface HeldCard {
  id: string;
  card: string;
}

/** Cards that are held together. One with no cards is a gap: a turn that has nothing to play. */
export interface Group {
  /** The code of the claim that they would be played as, or of jokers. */
  claim: string;
  cards: HeldCard[];
  /** In a hand sorted by turn, which coming turn is theirs, counted from 1. Jokers have none. */
  turn?: number | "never";
}

export function identify(cards: string[]): HeldCard[] {
  const seen = new Map<string, number>();
  return cards.map((card) => {
    const copy = seen.get(card) ?? 0;
    seen.set(card, copy + 1);
    return { id: `${card}${copy}`, card };
  });
}

/** The groups of a hand, by rank or by suit as the claims are, with jokers last. */
export function groupHand(
  cards: string[],
  { rules, pack_ranks }: Pick<Seating, "rules" | "pack_ranks">,
): Group[] {
  const bySuit = rules.claims === "suit";
  const groupOf = bySuit ? suitOf : rankOf;
  const held = identify(inRankOrder(cards, pack_ranks));
  const claims = [...new Set(held.map(({ card }) => groupOf(card)))];
  return (bySuit ? claims.sort() : claims).map((claim) => ({
    claim,
    cards: held.filter(({ card }) => groupOf(card) === claim),
  }));
}

/**
 * The groups in the order of the `coming` turns, with gaps, then jokers, then those whose turn
 * never comes. Gaps are left out from where the hand would be empty, if every true card were
 * played in its turn and one card at each gap. So are those after the last cards, unless they show
 * why some have no turn.
 */
export function inTurnOrder(groups: Group[], coming: string[]): Group[] {
  if (coming.length === 0) return groups;
  const turns: Group[] = [];
  let left = groups.flatMap(({ cards }) => cards).length;
  for (const [index, claim] of coming.entries()) {
    const cards = groups.find((group) => group.claim === claim)?.cards ?? [];
    if (cards.length > 0 || left > 0) turns.push({ claim, cards, turn: index + 1 });
    left -= Math.max(1, cards.length);
  }
  const jokers = groups.filter(({ claim }) => claim === rankOf(JOKER));
  const never = groups
    .filter((group) => !coming.includes(group.claim) && !jokers.includes(group))
    .map((group): Group => ({ ...group, turn: "never" }));
  while (never.length === 0 && turns.at(-1)?.cards.length === 0) turns.pop();
  return [...turns, ...jokers, ...never];
}
