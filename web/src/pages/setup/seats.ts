// The seats of a set-up: who is in them, and the changes that the start page makes to them.

import { catalog, regularListed } from "../../backend/catalog";
import type { SeatPlan, Setup } from "../../protocol";
import { say } from "../../text";
import type { Option } from "../../ui/controls";
import { withRules } from "./rules";

export const PERSON: SeatPlan = { name: "", level: null };
export const COMPUTER: SeatPlan = { name: "", level: catalog.default_level };

export const peopleIn = (seats: SeatPlan[]) => seats.filter((seat) => seat.level === null);
export const levelsIn = (seats: SeatPlan[]) => [...new Set(seats.flatMap((s) => s.level ?? []))];

/** The levels on offer, and `current` too if it is not one of them. */
export function levelOptions(current?: string | null): Option<string>[] {
  const levels = catalog.levels.map(({ key, title }) => ({ value: key, title }));
  const known = !current || levels.some(({ value }) => value === current);
  return known ? levels : [...levels, { value: current, title: current }];
}

/** The computer player for a new seat beside one of `level`. A regular is not seated twice unasked. */
export function computerLike(level?: string | null): SeatPlan {
  return { name: "", level: regularListed(level)?.level ?? level ?? COMPUTER.level };
}

/** What the table will call a seat that is left without a name. */
export function defaultName(seats: SeatPlan[], seat: number): string {
  const alone = seats[seat]?.level === null && peopleIn(seats).length === 1;
  const regular = regularListed(seats[seat]?.level);
  if (regular) return say(regular.title);
  return say(alone ? catalog.seats.lone_name : (catalog.seats.names[seat] ?? ""));
}

export function withSeats(setup: Setup, seats: SeatPlan[]): Setup {
  return { ...withRules(setup, { players: seats.length }), seats };
}

/** Every computer player at one level. */
export function withLevel(setup: Setup, level: string): Setup {
  const seats = setup.seats.map((seat) => (seat.level === null ? seat : { ...seat, level }));
  return { ...setup, seats };
}

/**
 * Computer players are the first to go. New seats are taken from `unseated`, and after those are
 * people if the device is already shared.
 */
export function withPlayers(setup: Setup, count: number, unseated: SeatPlan[] = []): Setup {
  const seats = [...setup.seats];
  while (seats.length > count) {
    const lastComputer = seats.map((seat) => seat.level !== null).lastIndexOf(true);
    seats.splice(lastComputer, 1);
  }
  seats.push(...unseated.slice(0, count - seats.length));
  const added =
    peopleIn(setup.seats).length > 1 ? PERSON : computerLike(levelsIn(setup.seats).at(-1));
  while (seats.length < count) seats.push(added);
  return withSeats(setup, seats);
}

/** `count` people, from the table and then from `unseated`; two are joined by a computer player. */
export function withPeople(setup: Setup, count: number, unseated: SeatPlan[] = []): Setup {
  const known = [...setup.seats, ...unseated];
  const people = peopleIn(known);
  const seats = Array.from({ length: count }, (_, index) => people[index] ?? PERSON);
  const spare = known.find((seat) => seat.level !== null) ?? COMPUTER;
  return withSeats(setup, count < catalog.seats.usual ? [...seats, spare] : seats);
}
