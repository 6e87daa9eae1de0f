import { expect, test } from "vitest";
import second from "../../../../tests/released/53f8e28/your-games-export.json";
import released from "../../../../tests/released/your-games-export.json";
import type { KeptGame } from "../../game/saved/games";
import { MAX_KEPT } from "../../game/saved/rated";
import { firstTry, keptGame, refusalOf } from "../../test-support";
import { message, say } from "../../text";
import { exportText } from "./export";
import { parseExport, readExport } from "./import";
import { merge } from "./merge";

const only = (games: KeptGame[]) => ({ games, dailies: [] });
const withGame = (changes: object) =>
  JSON.stringify({ ...released, games: [released.games[1], { ...released.games[0], ...changes }] });
const withTry = (changes: object) =>
  JSON.stringify({ ...released, dailies: [{ ...firstTry(), began: "2026-12-25", ...changes }] });
const withTour = (table: string, stars: string[]) =>
  JSON.stringify({ ...released, tour: [{ table, stars }] });

test.each([released, second])("the export of release %$ is read whole", (file) => {
  const exported = JSON.parse(exportText(parseExport(JSON.stringify(file))));
  expect(exported).toEqual({ ...file, version: 2 });
});

test("a game of Lives keeps its place through an export, and a place that it lacks is refused", async () => {
  const file = exportText({ ...only([keptGame({ lives: 3, place: 2 })]), records: new Map() });
  expect(parseExport(file).games).toMatchObject([{ lives: 3, place: 2 }]);
  expect(await refusalOf(() => parseExport(withGame({ place: 11 })))).toContain("a place among");
});

test("names that the table gave come through an export as messages, and typed ones as text", () => {
  const second = message("seat-numbered", { name: message("colour-orange"), number: 2 });
  const names = ["Orange", message("seat-you"), message("seat-stand-in", { player: second })];
  const file = exportText({ ...only([keptGame({ names })]), records: new Map() });
  expect(parseExport(file).games[0]?.names).toEqual(names);
});

test("the names of a public table and of regulars come through an export", () => {
  const leaver = message("seat-computer-for", { player: message("nickname-otter") });
  const names = [message("nickname-badger"), leaver, message("regular-thimble")];
  const file = exportText({ ...only([keptGame({ names })]), records: new Map() });
  expect(parseExport(file).games[0]?.names).toEqual(names);
});

test.each([
  { seat: "0", winner: "0" },
  { ended: "2026-12-25 18:20:56.353+01:00" },
  { kind: " Room." },
  { note: "a good one" },
])("a game re-saved with %j is the same game", (changes) => {
  expect(parseExport(withGame(changes))).toEqual(parseExport(withGame({})));
});

test.each([
  [" \n", "the file is empty"],
  [withGame({}).slice(0, -9), "cut short or is not JSON"],
  ["[]", "not a file saved by Export"],
  ['{"format": "idoubtit-record"}', "Open a record"],
  [JSON.stringify({ ...released, version: 3 }), "version is 3, and this release reads 1 to 2"],
  [JSON.stringify({ ...released, games: {} }), "no list of “games”"],
  [
    withGame({ winner: 3 }),
    "in game 2, “winner” is 3, and should be the place of one of its names",
  ],
  [withGame({ ended: "01/02/2026" }), '“ended” is "01/02/2026", and should be a time such as'],
  [withGame({ id: undefined }), "“id” is missing"],
  [withGame({ kind: "duel" }), "one of computer, device, room, lesson"],
  [withGame({ names: ["Ann", "n".repeat(9999)] }), "a list of 2 to 10 names"],
  [withGame({ names: ["Ann", "Bo", { id: "app-name" }] }), "a list of 2 to 10 names"],
  [withGame({ counted: "maybe" }), "should be true or false"],
  [withTry({ day: "2026-02-30" }), 'in daily deal 1, “day” is "2026-02-30"'],
  [withTry({ outcome: { left: 2 } }), "“outcome” is"],
  [withGame({ counts: { bluffs: -1 } }), "“counts” is"],
  [withGame({ seat: null }), "“seat” is null"],
  [withGame({ preset: "poker" }), "the name of a preset"],
  [withTour("attic", ["win"]), 'entry 1 has "attic"'],
  [withTour("thimble", ["catch"]), "none comes without “win”"],
  [withTour("thimble", ["win", "sneak"]), "has only win, catch and bluff"],
  [withGame({ record: 7 }), "“record” is 7"],
  [JSON.stringify({ ...released, games: [7] }), "game 1 is 7"],
])("bad file %# is told its fault", async (text, fault) => {
  expect(await refusalOf(() => parseExport(text))).toContain(fault);
});

const RUSSIAN = withGame({ names: ["Иван", "Zoë", "🎲"] });
const utf16 = (text: string, littleEndian: boolean) => {
  const bytes = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) {
    bytes.setUint16(2 * at, text.charCodeAt(at), littleEndian);
  }
  return new Uint8Array(bytes.buffer);
};

test.each([RUSSIAN, `\ufeff${RUSSIAN}\r\n`])(
  "UTF-8 and UTF-16 are read alike (%#)",
  async (text) => {
    for (const bytes of [text, utf16(text, true), utf16(text, false)]) {
      expect(await readExport(new Blob([bytes]))).toEqual(parseExport(RUSSIAN));
    }
  },
);

test.each([
  ["Windows-1251", [0x22, 0xc8, 0xe2, 0xe0, 0xed, 0x22]],
  ["Windows-1252", [0x22, 0x5a, 0x6f, 0xeb, 0x22]],
  ["UTF-32LE", [0xff, 0xfe, 0, 0, 0x37, 0, 0, 0]],
  ["UTF-32BE", [0, 0, 0, 0x37]],
])("%s is refused for its encoding", async (_, bytes) => {
  const file = new Blob([new Uint8Array(bytes)]);
  expect(await refusalOf(() => readExport(file))).toContain("encoding");
});

test("a game's record comes through an export as it was", () => {
  const records = new Map([["a", '{"format":"idoubtit-record"}']]);
  const games = [keptGame({ id: "a" }), keptGame({ id: "b" })];
  expect(parseExport(exportText({ games, dailies: [], records })).records).toEqual(records);
});

test("a file over the limit is not read", async () => {
  const file = { size: 2 ** 30 } as Blob;
  expect(await refusalOf(() => readExport(file))).toContain("over the limit of 200 MB");
});

test("merging keeps each game once, newest first, with its table and any counts", () => {
  const here = keptGame({ id: "b", ended: 2, counts: null });
  const [a, b, c] = ["a", "b", "c"].map((id, at) => keptGame({ id, ended: at + 1, table: "" }));
  const merged = merge(only([here]), only([a, b, c].flatMap((game) => game ?? [])));
  expect({ ...merged, news: say(merged.news) }).toEqual({
    tour: [],
    dailies: [],
    games: [c, { ...here, counts: b?.counts }, a],
    news: "Added 2 games. 1 was here already.",
  });
});

test("a game keeps its preset, and a level that is unknown here is kept and named", () => {
  const { games, news } = merge(
    only([]),
    parseExport(withGame({ levels: ["esay"], preset: "Down" })),
  );
  expect(games).toContainEqual(expect.objectContaining({ levels: ["esay"], preset: "down" }));
  expect(say(news)).toContain("no level here called esay, so those games are not rated");
});

test("past the limit the oldest go, and that is said", () => {
  const full = Array.from({ length: MAX_KEPT }, (_, at) => keptGame({ id: `${at}`, ended: at }));
  const { games, news } = merge(only(full), only([keptGame({ id: "new", ended: MAX_KEPT })]));
  expect([games.length, games[0]?.id, games.at(-1)?.id]).toEqual([MAX_KEPT, "new", "1"]);
  expect(say(news)).toBe("Added 1 game. Only the latest 2,000 are kept, so 1 went.");
});

test("first tries, and which games count, come through an export whole", () => {
  const games = [
    { day: "2026-12-25" },
    { id: "again", counted: false as const },
    { id: "tour", on_tour: true as const },
  ].map((changes) => keptGame({ ended: 5_000, table: "", dealt: 0, ...changes }));
  const dailies = [
    firstTry({ table: "" }),
    firstTry({ day: "2026-12-24", table: "", outcome: null, late: true }),
  ];
  const merged = merge(only([]), parseExport(exportText({ games, dailies, records: new Map() })));
  expect({ ...merged, news: say(merged.news) }).toEqual({
    tour: [],
    games,
    dailies,
    news: "Added 3 games. Added 2 days of the daily deal.",
  });
});

test("of two browsers' tries at one day, only the earlier counts", () => {
  const here = { games: [keptGame({ day: "2026-12-25" })], dailies: [firstTry()] };
  const abandoned = firstTry({ began: 500, table: "", outcome: null });
  expect(merge(here, { games: [], dailies: [abandoned] })).toMatchObject({
    games: [{ counted: false }],
    dailies: [abandoned],
  });
});

test("an export made in mid-try neither undoes its outcome nor hides its table", () => {
  const file = { games: [], dailies: [firstTry({ table: "", outcome: null })] };
  expect(merge({ games: [], dailies: [firstTry()] }, file).dailies).toEqual([firstTry()]);
});
