import { rankOf } from "./codes";

/** The cards in the order of the pack's `ranks`, where an ace may be low or high; jokers last. */
export function inRankOrder(cards: string[], ranks: string[]): string[] {
  const place = (card: string) => ranks.indexOf(rankOf(card)) + 1 || ranks.length + 1;
  return [...cards].sort((a, b) => place(a) - place(b));
}
