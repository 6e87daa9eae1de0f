import type { Seating } from "../../protocol";

/** For each rank or suit that can be claimed, the letters that make a card's code true as it. */
export type TrueAs = Seating["true_as"];

/** Whether `card` is true when claimed as `rank`, as the game's `true_as` says. */
export function isTrueAs(trueAs: TrueAs, card: string, rank: string | null): boolean {
  return rank !== null && (trueAs[rank]?.some((letter) => card.includes(letter)) ?? false);
}
