import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import type { Rules } from "../../protocol";
import { say } from "../../text";
import { rulesInBrief, suggestionsFor, withRule, withRules } from "./rules";

const LIVES = catalog.presets.find(({ key }) => key === "lives")?.rules;
const changed = (changes: Partial<Rules>) => withRules(catalog.first_setups.computer, changes);

test.each<[Partial<Rules>, string]>([
  [{ players: 7 }, "Classic"],
  [{ sequence: "any", packs: 2, max_cards: null }, "Fujian"],
  [{ sequence: "down", packs: 2, max_cards: 8 }, "2 packs, 8-card limit, going down"],
  [{ max_cards: null, passing: true, sneaky: true }, "No limit, passing, sneaky"],
  [{ jokers: 1, set_aside: 12 }, "One joker, 12 cards set aside"],
  [{ packs: 2, jokers: 2 }, "2 packs, 4 jokers"],
  [{ packs: 2, jokers: 1, pack_size: 36 }, "2 packs, 72 cards, 2 jokers"],
  [
    { sequence: "same", believe: true, opening: "any", callers: "next" },
    "One rank a round, believing",
  ],
  [{ opening: "any", callers: "next" }, "Any rank to start, next player calls"],
  [{ pack_size: 36, sequence: "same", believe: true }, "36 cards, one rank a round, believing"],
  [{ finish: "places" }, "For places"],
  [{ sequence: "same", claims: "suit", hand_size: 7 }, "In rounds, suits, 7 cards each"],
  [{ ...LIVES, lives: 2 }, "2 lives"],
])("%j is summed up as “%s”", (changes, brief) => {
  expect(say(rulesInBrief(changed(changes).rules))).toBe(brief);
});

test.each([
  [1, 4, 12],
  [2, 8, 12],
  [2, 4, 4],
  [1, null, null],
])("from %i packs and a limit of %s, three packs make it %s", (packs, max_cards, limit) => {
  const { rules } = withRule(changed({ packs, max_cards }), "packs", 3);
  expect([rules.packs, rules.max_cards]).toEqual([3, limit]);
});

test("a second pack is suggested from five players, until the number of packs is changed", () => {
  expect(suggestionsFor(changed({}).rules, 4)).toEqual([]);
  expect(suggestionsFor(changed({}).rules, 5)).toMatchObject([
    { name: "packs", value: 2, reason: { id: "field-packs-advice", args: { players: 5 } } },
  ]);
  expect(suggestionsFor(changed({ packs: 3 }).rules, 10)).toEqual([]);
});

test("a choice that the form stops showing does not stay in force", () => {
  expect(withRule(changed({ opening: "any" }), "sequence", "any").rules.opening).toBe("ace");
});

test.each([2, 6])("%i players with hands of a fixed size are offered no change", (players) => {
  expect(suggestionsFor(changed({}).rules, players)).toHaveLength(1);
  expect(suggestionsFor(changed({ hand_size: 5 }).rules, players)).toEqual([]);
  expect(suggestionsFor(changed({ ...LIVES }).rules, players)).toEqual([]);
});
