// The finished games that this browser remembers, newest first. A game is kept the moment it ends,
// and its bluffs and calls are fetched afterwards, since only the finished record can tell them.

import { useSignalEffect } from "@preact/signals";
import * as v from "valibot";
import { backend } from "../../backend";
import { catalog } from "../../backend/catalog";
import type { Connection } from "../../backend/connection";
import type { Evidence, Figures, GameShown, RoomShown, Rules, Seating } from "../../protocol";
import { listOf, stored } from "../../ui/storage";
import { dailies, isResumable, noteTry } from "./dailies";
import { trimmed } from "./rated";
import { Day, StoredText, Time, Whole } from "./schemas";
import { ticketFor } from "./tickets";
import { noteTourGame, tourProgress } from "./tour";

export const COUNTS = ["bluffs", "caught", "calls", "right_calls"] as const;
export const KINDS = ["computer", "device", "room", "lesson"] as const;

const Counts = v.object(v.entriesFromList(COUNTS, Whole));
export type Counts = v.InferOutput<typeof Counts>;

export const EVIDENCE = ["times", "chances", "other_times", "other_chances"] as const;

const KeptGame = v.object({
  /** Its name at `/review/{id}`. */
  id: v.string(),
  /** When it ended, by this device's clock. */
  ended: Time,
  kind: v.picklist(KINDS),
  /** The code of its table, and how many games had been dealt there: "" and 0 if imported. */
  table: v.string(),
  dealt: Whole,
  /** This browser's seat, or null on a shared device. */
  seat: v.nullable(Whole),
  winner: Whole,
  names: v.array(StoredText),
  /** The computer players' levels, each once. */
  levels: v.array(v.string()),
  /** The level that each of them played as, if that is not just the one in `levels`. */
  rivals: v.optional(v.array(v.string())),
  /** The preset of its rules, or "house" if they are no preset's. One stored without is classic. */
  preset: v.optional(v.string()),
  counts: v.nullable(Counts),
  /** By regular, the evidence of their habit in this game. It is fetched with `counts`. */
  habits: v.optional(v.record(v.string(), v.object(v.entriesFromList(EVIDENCE, Whole)))),
  /** For a game of Lives: how many each began with, and this browser's place if it had one seat. */
  lives: v.optional(Whole),
  place: v.optional(Whole),
  /** True at a table of the tour. */
  on_tour: v.optional(v.literal(true)),
  /** The date, if it was that day's deal. */
  day: v.optional(Day),
  /** False if its cards could have been known: a review's deal, or a day's after the first try. */
  counted: v.optional(v.literal(false)),
});
export type KeptGame = v.InferOutput<typeof KeptGame>;

export const games = stored("games", listOf(KeptGame), { version: 2 });

/** Each open table's number of deals when the list was cleared, so its result is not kept again. */
const cleared = stored("cleared", v.fallback(v.record(v.string(), Whole), {}));

const askedToPersist = stored("asked-to-persist", v.fallback(v.boolean(), false));

/** Unfinished games stay, and so does a day's first try that is one of them. */
export function clearGames(): void {
  const open = games.peek().filter(({ table }) => ticketFor(table));
  const marks = open.reverse().map(({ table, dealt }) => [table, dealt]);
  const earlier = Object.entries(cleared.peek()).filter(([table]) => ticketFor(table));
  cleared.value = Object.fromEntries([...earlier, ...marks]);
  games.value = [];
  tourProgress.value = [];
  dailies.value = dailies.peek().filter(isResumable);
}

export const keptGame = (id: string) => games.value.find((game) => game.id === id);

/** Keeps each game that ends at this table, once, unless this device only watched it. */
export function useKeepingGames(connection: Connection): void {
  useSignalEffect(() => {
    const [room, game] = [connection.room.value, connection.game.value];
    if (!game || !room?.seating?.mine.length) return;
    if (cleared.peek()[connection.code] === room.games) return;
    noteTry(connection.code, room.seating, game);
    noteTourGame(connection.code, game);
    if (!game.review || games.peek().some(({ id }) => id === game.review)) return;
    const kept = describe(game.review, connection.code, room, room.seating, game);
    games.value = trimmed([kept, ...games.peek()]);
    fetchCounts(kept);
    askToPersist();
  });
}

/** Asks the browser not to clear this site's storage to make room. Only once, as Firefox prompts. */
function askToPersist(): void {
  if (askedToPersist.peek()) return;
  askedToPersist.value = true;
  navigator.storage?.persist().catch(() => {}); // plain HTTP has no `storage`
}

const isPlayedBy = (rules: Rules, preset: Rules) =>
  Object.entries(preset).every(
    ([name, value]) => name === "players" || rules[name as keyof Rules] === value,
  );

function describe(
  id: string,
  table: string,
  room: RoomShown,
  { mine, seats, rules, known_deal, day }: Seating,
  game: GameShown,
): KeptGame {
  const shared = mine.length > 1;
  const local = shared ? "device" : "computer";
  const kinds = { local, lesson: "lesson", room: "room", public: "room" } as const;
  const isFirstTry = dailies.peek().some(({ outcome }) => outcome?.id === id);
  const levels = [...new Set(seats.flatMap(({ level }) => level ?? []))];
  const rivals = seats.flatMap(({ level, plays_as }) => plays_as ?? level ?? []);
  return {
    id,
    ended: Date.now(),
    kind: kinds[room.kind],
    table,
    dealt: room.games,
    seat: shared ? null : (mine[0] ?? null),
    winner: game.places[0] ?? 0,
    names: seats.map(({ name }) => name),
    levels,
    ...(rivals.some((level) => level !== levels[0]) && { rivals }),
    preset: catalog.presets.find((preset) => isPlayedBy(rules, preset.rules))?.key ?? "house",
    counts: null,
    ...(rules.lives > 0 && { lives: rules.lives }),
    ...(rules.lives > 0 && !shared && { place: game.places.indexOf(mine[0] ?? 0) + 1 }),
    ...(game.tour && { on_tour: true }),
    ...(day && { day }),
    ...(known_deal && !isFirstTry && { counted: false }),
  };
}

/** Each seat's figures, or none if they cannot be had just now. */
export const figuresOf = (id: string) => backend.figures(id).catch((): Figures[] => []);

/** If this fails the game stays without its counts, and the page of games asks again. */
export async function fetchCounts({ id, seat, levels }: KeptGame): Promise<void> {
  if (seat === null && !catalog.regulars.some(({ key }) => levels.includes(key))) return;
  const seats = await figuresOf(id);
  if (!seats.length) return;
  const own = seat === null ? undefined : seats[seat];
  const found = { counts: own ? countsIn(own) : null, ...habitsIn(seats) };
  games.value = games.peek().map((game) => (game.id === id ? { ...game, ...found } : game));
}

function countsIn({ bluffs, caught, calls, right_calls }: Figures): Counts {
  return { bluffs, caught, calls, right_calls };
}

function habitsIn(seats: Figures[]): Pick<KeptGame, "habits"> {
  const habits: Record<string, Evidence> = {};
  for (const { regular, evidence } of seats.flatMap(({ habit }) => habit ?? [])) {
    habits[regular] = addedUp([evidence, habits[regular] ?? []].flat());
  }
  return Object.keys(habits).length ? { habits } : {};
}

export function addedUp(evidence: Evidence[]): Evidence {
  const sum = { times: 0, chances: 0, other_times: 0, other_chances: 0 };
  for (const each of evidence) for (const count of EVIDENCE) sum[count] += each[count];
  return sum;
}
