import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import { refusalOf } from "../../test-support";
import { linkTo, readLink } from "./link";
import { MODES } from "./modes";
import { withRules } from "./rules";

const search = (link: string) => new URL(link).search;

/** As the first release wrote it. */
const RELEASED =
  "?packs=2&pack_size=36&max_cards=none&sequence=same&sneaky=on&believe=on&finish=places" +
  "&window_s=none&pace=brisk&call_word=I+doubt+it%21&forfeit=off&idle_s=50&away_s=5" +
  "&seat=person&seat=person%3AZo%C3%AB%3A+R%26D+%F0%9F%8E%B2&seat=expert&mode=device";

test("a released link opens with every choice, and is written again with its call word’s key", () => {
  const linked = readLink(RELEASED);
  expect(linked).toMatchObject({
    mode: "device",
    setup: {
      rules: {
        players: 3,
        packs: 2,
        pack_size: 36,
        max_cards: null,
        sequence: "same",
        passing: false,
        sneaky: true,
        believe: true,
        finish: "places",
      },
      options: {
        window_s: null,
        pace: "brisk",
        call_word: "i-doubt-it",
        forfeit: "off",
        idle_s: 50,
        away_s: 5,
      },
      seats: [
        { name: "", level: null },
        { name: "Zoë: R&D 🎲", level: null },
        { name: "", level: "expert" },
      ],
    },
  });
  expect(linked && search(linkTo(linked.mode, linked.setup))).toBe(
    RELEASED.replace("I+doubt+it%21", "i-doubt-it"),
  );
});

test("a link leaves out what is as it was at first", () => {
  expect(MODES.map((mode) => search(linkTo(mode, catalog.first_setups[mode])))).toEqual([
    "?seat=person&seat=medium&seat=medium&mode=computer",
    "?seat=person&seat=person&seat=medium&mode=device",
    "?mode=online",
  ]);
});

test.each(catalog.presets)("a link carries the preset $key in every mode", ({ rules }) => {
  for (const mode of MODES) {
    const setup = withRules(catalog.first_setups[mode], rules);
    expect(readLink(search(linkTo(mode, setup)))).toEqual({ mode, setup });
  }
});

test.each(["&utm_source=chat", "?utm_source=chat", ".&fbclid=1", ".", ")!", "/", "%20", "%22"])(
  "%s after a link is ignored",
  (tail) => {
    expect(readLink(RELEASED + tail)).toEqual(readLink(RELEASED));
  },
);

test("a link is read in capitals, and as HTML writes it", () => {
  const link =
    "?sequence=down&passing=on&call_word=I+doubt+it%21&seat=person&seat=hard&mode=computer";
  expect(readLink(link.toUpperCase())).toEqual(readLink(link));
  expect(readLink(link.replaceAll("&", "&amp;"))).toEqual(readLink(link));
});

test.each(["", "?utm_source=chat"])("the query “%s” carries no set-up", (query) => {
  expect(readLink(query)).toBeNull();
});

test.each([
  ["sequence=down&seat=person&seat=ha", "its end is missing"],
  ["sequence=<i>dow&mode=computer", "“sequence” cannot be “<i>dow”"],
  ["rules=poker", "“rules” cannot be “poker”"],
  ["packs=400&mode=online", "“packs” cannot be “400”"],
  ["max_cards=217&mode=online", "“max_cards” cannot be “217”"],
  ["window_s=1&mode=online", "“window_s” cannot be “1”"],
  ["passing=constructor&mode=online", "“passing” cannot be “constructor”"],
  [`${"seat=person&".repeat(11)}mode=device`, "a table has 2 to 10 seats, not 11"],
])("%s is refused: %s", async (query, reason) => {
  expect(await refusalOf(() => readLink(`?${query}`))).toBe(`That link is damaged: ${reason}.`);
});

const rulesOf = (preset: string) => catalog.presets.find(({ key }) => key === preset)?.rules;

test.each([
  ["rules=lives", rulesOf("lives")],
  ["lives=2", { ...rulesOf("lives"), lives: 2 }],
  ["lives=2&sequence=up&mode=computer", { ...rulesOf("lives"), lives: 2 }],
  ["Rules=Indian_Bluff&packs=2", { ...rulesOf("indian-bluff"), packs: 2 }],
  ["rules=russian&mode=online", rulesOf("russian")],
])("%s names a game", (query, rules) => {
  expect(readLink(`?${query}`)?.setup.rules).toEqual(rules);
});

test("a table's own call goes into a link and comes back as typed", () => {
  const first = catalog.first_setups.online;
  const setup = { ...first, options: { ...first.options, own_call: "bs" } };
  expect(readLink(search(linkTo("online", setup)))?.setup).toEqual(setup);
  expect(readLink("?call_word=¡Mentira!&mode=online")?.setup.options.own_call).toBe("¡Mentira!");
});
