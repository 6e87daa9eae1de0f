// Reads a file that Export saved, perhaps after another program has saved it again.

import * as v from "valibot";
import { catalog } from "../../backend/catalog";
import type { FirstTry } from "../../game/saved/dailies";
import { COUNTS, type KeptGame, KINDS } from "../../game/saved/games";
import { Day, Time } from "../../game/saved/schemas";
import { decodeJsonText } from "../../ui/json-text";
import { textUpTo } from "../setup/fields";
import { type Export, FORMAT } from "./export";

/** Room for as many games as are kept, with their records. */
const MAX_MEGABYTES = 200;
const RECORD_FORMAT = "idoubtit-record";
const { fewest, most } = catalog.seats;

/** Its message names what is wrong. */
export class InvalidExport extends Error {}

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
const Words = v.pipe(v.array(textUpTo(2 * catalog.max_name_code_points)), v.maxLength(most));

const Game = v.pipe(
  v.object({
    id: ReviewId,
    ended: WrittenTime,
    kind: v.picklist(KINDS),
    names: v.pipe(Words, v.minLength(fewest)),
    seat: v.nullish(Count, null),
    winner: Count,
    levels: v.nullish(Words, []),
    counts: v.nullish(v.object(v.entriesFromList(COUNTS, Count)), null),
    day: v.nullish(v.union([v.literal(""), WrittenDay])),
    counted: v.nullish(Flag, true),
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
);

const Try = v.object({
  day: WrittenDay,
  began: WrittenTime,
  outcome: v.nullish(v.object({ id: ReviewId, left: Count, turns: Count }), null),
  late: v.nullish(Flag, false),
});

const Header = v.fallback(v.looseObject({}), {});
const Lists = v.object({ games: v.array(Game), dailies: v.nullish(v.array(Try), []) });

const A_TIME = "a time such as 2026-12-25T17:20:00Z";
const A_SEAT = "the place of one of its names, counted from 0";
const A_FLAG = "true or false";

/** What each field of a game or a try should be, for the message about one that is not. */
const WANTED: Record<string, string> = {
  id: "the end of its review's link",
  ended: A_TIME,
  began: A_TIME,
  kind: `one of ${KINDS.join(", ")}`,
  names: `a list of ${fewest} to ${most} names`,
  seat: A_SEAT,
  winner: A_SEAT,
  levels: "a list of levels",
  counts: `null, or whole numbers for ${COUNTS.join(", ")}`,
  day: "a date such as 2026-12-25",
  counted: A_FLAG,
  late: A_FLAG,
  record: "the text of a record",
  outcome: "null, or an id with whole numbers for left and turns",
};

/** Throws `InvalidExport`. */
export async function readExport(file: Blob): Promise<Export> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new InvalidExport(`the file is over the limit of ${MAX_MEGABYTES} MB`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InvalidExport("the file could not be read");
  });
  const text = decodeJsonText(new Uint8Array(bytes));
  if (text === null) {
    throw new InvalidExport("the file's encoding is not UTF-8 or UTF-16. Save it again as UTF-8");
  }
  return parseExport(text);
}

/** Throws `InvalidExport`. */
export function parseExport(text: string): Export {
  const found = parseJson(text.trim());
  checkHeader(v.parse(Header, found));
  const lists = v.safeParse(Lists, found, { abortEarly: true });
  if (!lists.success) throw new InvalidExport(describeFault(lists.issues[0]));
  const { games, dailies } = lists.output;
  return {
    games: games.map(toKeptGame),
    dailies: dailies.map(toFirstTry),
    records: new Map(games.flatMap(({ id, record }) => (record ? [[id, record]] : []))),
  };
}

function parseJson(text: string): unknown {
  if (!text) throw new InvalidExport("the file is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidExport(`the file is cut short or is not JSON (${(error as Error).message})`);
  }
}

function checkHeader({ format, version }: Record<string, unknown>): void {
  if (format === RECORD_FORMAT) {
    throw new InvalidExport("this is the record of a game, which “Open a record” shows");
  }
  if (format !== FORMAT.format) {
    throw new InvalidExport(`this is not a file saved by Export: its “format” is ${shown(format)}`);
  }
  if (!v.is(v.pipe(Count, v.value(FORMAT.version)), version)) {
    const reads = `this release reads ${FORMAT.version}`;
    throw new InvalidExport(`the file's version is ${shown(version)}, and ${reads}`);
  }
}

function describeFault({ path }: v.BaseIssue<unknown>): string {
  const [list, item, field] = path ?? [];
  if (!item) return `the file has no list of “${list?.key}”`;
  const place = `${list?.key === "games" ? "game" : "daily deal"} ${Number(item.key) + 1}`;
  if (!field) return `${place} is ${shown(item.value)}, and should be an object`;
  const name = String(field.key);
  return `in ${place}, “${name}” is ${shown(field.value)}, and should be ${WANTED[name]}`;
}

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "missing";
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function toKeptGame({ record: _, day, counted, ...game }: v.InferOutput<typeof Game>): KeptGame {
  const seat = game.kind === "device" ? null : game.seat;
  return { ...game, seat, table: "", dealt: 0, ...(day && { day }), ...(!counted && { counted }) };
}

function toFirstTry({ late, ...first }: v.InferOutput<typeof Try>): FirstTry {
  return { ...first, table: "", ...(late && { late }) };
}
