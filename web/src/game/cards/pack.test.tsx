import { render } from "preact";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { catalog } from "../../backend/catalog";
import type { Rules } from "../../protocol";
import { t } from "../../text";
import { packChoice } from "../saved/preferences";
import { Card } from "./Card";
import { isSpanish, spanishDrawings, usePackFor } from "./pack";

const root = document.createElement("div");

function Table({ rules, card }: { rules: Rules; card: string }) {
  usePackFor(rules);
  return <Card card={card} />;
}

const show = (rules: Rules, card = "QH") => render(<Table rules={rules} card={card} />, root);
const rulesOf = (preset: string) =>
  catalog.presets.find(({ key }) => key === preset)?.rules as Rules;
const signs = (ranks: string) => [...ranks].map((rank) => t("rank-sign", { rank })).join(" ");

beforeAll(async () => {
  packChoice.value = "spanish";
  await vi.dynamicImportSettled();
  expect(spanishDrawings.value).toBeDefined();
  packChoice.value = "automatic";
});

afterEach(() => {
  render(null, root);
  packChoice.value = "automatic";
});

test("the Spanish pack is the default for two presets, and for no other", () => {
  const spanish = catalog.presets.filter(({ key }) => {
    show(rulesOf(key));
    return isSpanish.value;
  });
  expect(spanish.map(({ key }) => key).sort()).toEqual(["desconfio", "mentiroso"]);
});

test("the default survives small changes, yields to a choice, and ends with the table", () => {
  show({ ...rulesOf("mentiroso"), players: 7, max_cards: 4, jokers: 2 });
  expect(t("claim", { rank: "Q", count: 2 })).toBe("two caballos");
  packChoice.value = "standard";
  expect(t("claim", { rank: "Q", count: 2 })).toBe("two queens");
  packChoice.value = "automatic";
  render(null, root);
  expect(isSpanish.value).toBe(false);
});

test("the words follow the cards", () => {
  show(rulesOf("desconfio"));
  const names = ["JD", "QH", "KS", "AC"].map((card) => t("card", { card }));
  expect(names).toEqual(["sota of coins", "caballo of cups", "rey of swords", "ace of clubs"]);
  expect(t("claim", { rank: "H", count: 2 })).toBe("two cups");
  expect(t("rules-from-aces-up", { lowest: "2" })).toContain("up to reyes");
});

test("the figures are 10, 11 and 12, unless the game has 10s", () => {
  packChoice.value = "spanish";
  show(rulesOf("mentiroso"));
  expect(signs("A7JQK")).toBe("1 7 10 11 12");
  show(rulesOf("classic"));
  expect(signs("ATJQK")).toBe("1 10 S C R");
});

test.each([
  ["D", 0],
  ["H", 1],
  ["S", 2],
  ["C", 3],
])(
  "a card of suit %s has as many pips as its number, and %i breaks in each end",
  (suit, breaks) => {
    packChoice.value = "spanish";
    for (const [index, rank] of [..."23456789T"].entries()) {
      show(rulesOf("classic"), rank + suit);
      expect(root.querySelector(".card-pips")?.children).toHaveLength(index + 2);
    }
    expect(root.querySelector(".card-frame")?.getAttribute("d")?.split("m")).toHaveLength(
      2 * breaks + 1,
    );
  },
);
