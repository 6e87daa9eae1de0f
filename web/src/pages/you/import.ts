// Reads a file that Export saved, perhaps after another program has saved it again.

import * as v from "valibot";
import { Refused } from "../../backend";
import { catalog, computerListed } from "../../backend/catalog";
import type { FirstTry } from "../../game/saved/dailies";
import { COUNTS, EVIDENCE, type KeptGame, KINDS } from "../../game/saved/games";
import { Day, Time } from "../../game/saved/schemas";
import { type Message, message, type Text } from "../../text";
import { decodeJsonText } from "../../ui/json-text";
import { textUpTo } from "../setup/fields";
import { starsAt, TABLES, tableOf } from "../tour/tables";
import { type Export, FORMAT } from "./export";

/** Room for as many games as are kept, with their records. */
const MAX_MEGABYTES = 200;
const DEEPEST_NAME = 8;
const RECORD_FORMAT = "idoubtit-record";
const { fewest, most } = catalog.seats;

/** 3, 3.0 and "3" can only mean 3. */
const Count = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.digits(), v.toNumber())]),
  v.integer(),
  v.minValue(0),
  v.maxValue(1e6),
);

const Flag = v.pipe(
  v.union([v.boolean(), v.string()]),
  v.transform((flag) => String(flag).toLowerCase()),
  v.picklist(["true", "false"]),
  v.transform((flag) => flag === "true"),
);

/** Only with the year first, since 01/02/2026 could be either of two days. */
const WrittenTime = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d\d-\d\d([T ]\d\d:\d\d|$)/),
  v.transform((time) => Date.parse(time.replace(" ", "T"))),
  Time,
);

/** A program that re-saves a date may add midnight to it. */
const WrittenDay = v.pipe(
  v.string(),
  v.transform((day) => day.trim().replace(/[T ]00:00[:.0]*Z?$/, "")),
  Day,
);

const ReviewId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Word = textUpTo(2 * catalog.max_name_code_points);

/** "Hard " and "hard." can only mean "hard". */
const tidied = (key: string) =>
  key
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
const Key = v.pipe(Word, v.transform(tidied));
const keyAmong = <K extends string>(keys: readonly K[]) => v.pipe(Key, v.picklist(keys));

/** Another server may have levels of its own. One that is not on offer here stays as written. */
const Level = v.pipe(
  Word,
  v.transform((key) => computerListed(tidied(key))?.key ?? key),
);
const Levels = v.pipe(v.array(Level), v.maxLength(most));

/** A typed name, or one that the table gave, which may hold others: "Orange 2’s stand-in". */
function nameOfDepth(depth: number): v.GenericSchema<unknown, Text> {
  if (depth === 0) return Word;
  const id = v.pipe(Word, v.regex(/^(colour|seat|regular|nickname)-/));
  const args = v.record(Word, v.union([v.number(), nameOfDepth(depth - 1)]));
  return v.union([Word, v.object({ id, args: v.optional(args) })]);
}

const Game = v.pipe(
  v.object({
    id: ReviewId,
    ended: WrittenTime,
    kind: keyAmong(KINDS),
    names: v.pipe(v.array(nameOfDepth(DEEPEST_NAME)), v.minLength(fewest), v.maxLength(most)),
    seat: v.nullish(Count, null),
    winner: Count,
    levels: v.nullish(Levels, []),
    rivals: v.nullish(Levels),
    preset: v.nullish(keyAmong([...catalog.presets.map(({ key }) => key), "house"])),
    counts: v.nullish(v.object(v.entriesFromList(COUNTS, Count)), null),
    lives: v.nullish(Count),
    place: v.nullish(Count),
    habits: v.nullish(v.record(Level, v.object(v.entriesFromList(EVIDENCE, Count)))),
    day: v.nullish(v.union([v.literal(""), WrittenDay])),
    counted: v.nullish(Flag, true),
    on_tour: v.nullish(Flag),
    record: v.nullish(v.string()),
  }),
  v.forward(
    v.check(({ kind, seat, names }) => kind === "device" || (seat !== null && seat < names.length)),
    ["seat"],
  ),
  v.forward(
    v.check(({ winner, names }) => winner < names.length),
    ["winner"],
  ),
  v.forward(
    v.check(({ place, names }) => (place ?? 0) <= names.length),
    ["place"],
  ),
);

const Try = v.object({
  day: WrittenDay,
  began: WrittenTime,
  outcome: v.nullish(v.object({ id: ReviewId, left: Count, turns: Count }), null),
  late: v.nullish(Flag, false),
});

const TourTable = v.object({
  table: keyAmong(TABLES.map(({ key }) => key)),
  stars: v.nullish(v.array(Key), []),
  lost: v.nullish(v.array(ReviewId), []),
});

const Header = v.fallback(v.looseObject({}), {});
const Lists = v.object({
  games: v.array(Game),
  dailies: v.nullish(v.array(Try), []),
  tour: v.nullish(v.array(TourTable), []),
});

/** What each field of a game or a try should be, for the message about one that is not. */
const WANTED: Record<string, Message> = {
  id: message("import-want-id"),
  ended: message("import-want-time"),
  began: message("import-want-time"),
  kind: message("import-want-kind", { kinds: [...KINDS] }),
  names: message("import-want-names", { fewest, most }),
  seat: message("import-want-seat"),
  winner: message("import-want-seat"),
  levels: message("import-want-levels"),
  rivals: message("import-want-levels"),
  preset: message("import-want-preset"),
  counts: message("import-want-counts", { counts: [...COUNTS] }),
  lives: message("import-want-lives"),
  place: message("import-want-place"),
  habits: message("import-want-counts", { counts: [...EVIDENCE] }),
  day: message("import-want-day"),
  counted: message("import-want-flag"),
  on_tour: message("import-want-flag"),
  late: message("import-want-flag"),
  record: message("import-want-record"),
  outcome: message("import-want-outcome"),
};

/** Throws `Refused`. */
export async function readExport(file: Blob): Promise<Export> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Refused(message("import-too-large", { megabytes: MAX_MEGABYTES }));
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused(message("import-unreadable"));
  });
  const text = decodeJsonText(new Uint8Array(bytes));
  if (text === null) throw new Refused(message("import-encoding"));
  return parseExport(text);
}

/** Throws `Refused`. */
export function parseExport(text: string): Export {
  const found = parseJson(text.trim());
  checkHeader(v.parse(Header, found));
  const lists = v.safeParse(Lists, found, { abortEarly: true });
  if (!lists.success) throw new Refused(describeFault(lists.issues[0]));
  const { games, dailies, tour } = lists.output;
  tour.forEach(checkStars);
  return {
    games: games.map(toKeptGame),
    dailies: dailies.map(toFirstTry),
    ...(tour.length > 0 && { tour: tour.map((table) => ({ ...table, code: "" })) }),
    records: new Map(games.flatMap(({ id, record }) => (record ? [[id, record]] : []))),
  };
}

function parseJson(text: string): unknown {
  if (!text) throw new Refused(message("import-empty"));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refused(message("import-not-json", { detail: (error as Error).message }));
  }
}

function checkHeader({ format, version }: Record<string, unknown>): void {
  if (format === RECORD_FORMAT) throw new Refused(message("import-record"));
  if (format !== FORMAT.format) {
    throw new Refused(message("import-format", { found: shown(format) }));
  }
  if (!v.is(v.pipe(Count, v.minValue(1), v.maxValue(FORMAT.version)), version)) {
    throw new Refused(
      message("import-version", { found: shown(version), version: FORMAT.version }),
    );
  }
}

function checkStars({ table, stars }: v.InferOutput<typeof TourTable>, index: number): void {
  const possible = [tableOf(table) ?? []].flat().flatMap(starsAt);
  if (stars.every((star) => possible.includes(star) && stars.includes("win"))) return;
  const fault = { number: index + 1, found: shown(stars), stars: possible };
  throw new Refused(message("import-bad-stars", fault));
}

function describeFault({ path }: v.BaseIssue<unknown>): Message {
  const [list, item, fault] = path ?? [];
  if (!item) return message("import-no-list", { field: String(list?.key) });
  const isGame = list?.key === "games";
  const where = { number: Number(item.key) + 1, found: shown((fault ?? item).value) };
  if (list?.key === "tour") return message("import-bad-tour", where);
  if (!fault) return message(isGame ? "import-bad-game" : "import-bad-try", where);
  const field = String(fault.key);
  const what = { ...where, field, wanted: WANTED[field] ?? "" };
  return message(isGame ? "import-bad-game-field" : "import-bad-try-field", what);
}

function shown(value: unknown): Text {
  if (value === undefined) return message("import-missing");
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function toKeptGame(found: v.InferOutput<typeof Game>): KeptGame {
  const { record: _, day, counted, on_tour, lives, place, habits, rivals, preset, ...game } = found;
  const seat = game.kind === "device" ? null : game.seat;
  return {
    ...game,
    seat,
    table: "",
    dealt: 0,
    ...(preset && { preset }),
    ...(lives && { lives }),
    ...(habits && { habits }),
    ...(rivals?.length ? { rivals } : {}),
    ...(place && { place }),
    ...(day && { day }),
    ...(on_tour && { on_tour }),
    ...(!counted && { counted }),
  };
}

function toFirstTry({ late, ...first }: v.InferOutput<typeof Try>): FirstTry {
  return { ...first, table: "", ...(late && { late }) };
}
