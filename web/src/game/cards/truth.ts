import type { Seating } from "../../protocol";
import { rankOf } from "./codes";

/** For each rank that can be claimed, the ranks of the cards that are true as it. */
export type TrueAs = Seating["true_as"];

/** Whether `card` is true when claimed as `rank`, as the game's `true_as` says. */
export function isTrueAs(trueAs: TrueAs, card: string, rank: string | null): boolean {
  return rank !== null && (trueAs[rank]?.includes(rankOf(card)) ?? false);
}
