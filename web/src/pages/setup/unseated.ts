// The seats that a lower count took away, remembered so that a higher count brings them back with
// their names and levels. Each mode has its own, in the order in which they would return.

import * as v from "valibot";
import { catalog } from "../../backend/catalog";
import type { SeatPlan, Setup } from "../../protocol";
import { listOf, stored } from "../../ui/storage";
import { modeOf } from "./modes";
import { SeatSchema } from "./parse";
import { peopleIn, withLevel, type withPlayers } from "./seats";

const unseated = stored("unseated", v.fallback(v.record(v.string(), listOf(SeatSchema)), {}));

function unseatedFrom({ seats }: Setup): SeatPlan[] {
  const kept = unseated.value[modeOf(seats)] ?? [];
  return kept.filter(({ name }) => !name || seats.every((seat) => seat.name !== name));
}

function keep({ seats }: Setup, waiting: SeatPlan[]): void {
  unseated.value = { ...unseated.value, [modeOf(seats)]: waiting.slice(0, catalog.seats.most) };
}

/** Changes the number of seats by `resize`, which is `withPlayers` or `withPeople`. */
export function resized(setup: Setup, resize: typeof withPlayers, count: number): Setup {
  // Copied, since seats are told apart by identity and unnamed ones may be the same object.
  const seats = setup.seats.map((seat) => ({ ...seat }));
  const waiting = unseatedFrom(setup);
  const changed = resize({ ...setup, seats }, count, waiting);
  const isLeftOut = (seat: SeatPlan) => !changed.seats.includes(seat);
  const peopleFirst = [...peopleIn(seats), ...seats.filter(({ level }) => level !== null)];
  keep(setup, [...peopleFirst, ...waiting].filter(isLeftOut));
  return changed;
}

/** Every computer player at one level, including those who may come back. */
export function levelled(setup: Setup, level: string): Setup {
  keep(setup, withLevel({ ...setup, seats: unseatedFrom(setup) }, level).seats);
  return withLevel(setup, level);
}
