import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import type { Options, RoomShown } from "../../protocol";
import { choose, chosen, mode } from "./choices";
import { linkTo } from "./link";
import { OptionFields } from "./OptionFields";
import { RuleFields } from "./RuleFields";
import { SeatFields } from "./SeatFields";

function Forms() {
  const setup = chosen.value;
  const changeOptions = (options: Options) => choose({ ...setup, options });
  return (
    <>
      <RuleFields setup={setup} onChange={choose} />
      <SeatFields setup={setup} onChange={choose} />
      <OptionFields {...setup} kind="local" onChange={changeOptions} />
    </>
  );
}

function showOptions(kind: RoomShown["kind"], changes: Partial<Options> = {}) {
  const { rules, options } = catalog.first_setups.online;
  const shown = { rules, kind, options: { ...options, ...changes } };
  render(<OptionFields {...shown} onChange={() => {}} />, document.body);
}

function control<T extends HTMLElement>(name: string): T {
  const label = [...document.querySelectorAll("label")].find((each) => each.textContent === name);
  return (document.querySelector(`[aria-label="${name}"]`) ?? label?.control) as T;
}

const titlesIn = (name: string) =>
  [...control<HTMLSelectElement>(name).options].map((option) => option.textContent);

const tap = (name: string) => act(() => control(name).click());

const select = (name: string, title: string) =>
  act(() => {
    control<HTMLSelectElement>(name).selectedIndex = titlesIn(name).indexOf(title);
    control(name).dispatchEvent(new Event("change"));
  });

const fill = (name: string, text: string) =>
  act(() => {
    control<HTMLInputElement>(name).value = text;
    control(name).dispatchEvent(new Event("input"));
  });

afterEach(() => render(null, document.body));

test("every choice made in the forms goes into the link", async () => {
  render(<Forms />, document.body);
  await tap("Fujian");
  await tap("Play for places");
  await select("Player in seat 2", "Person");
  await fill("Name of seat 2", "Zoë: R&D 🎲");
  await select("Player in seat 3", "Expert");
  await select("Call window", "Untimed");
  await tap("BS!");
  await fill("Forfeit", "off");
  expect(new URL(linkTo(mode.value, chosen.value)).search).toBe(
    "?packs=2&max_cards=none&sequence=any&finish=places&window_s=none&call_word=bs&forfeit=off" +
      "&seat=person&seat=person%3AZo%C3%AB%3A+R%26D+%F0%9F%8E%B2&seat=expert&mode=device",
  );
});

test.each([
  ["lesson", ["Forfeit"]],
  ["local", ["Call window", "Forfeit"]],
  ["room", ["Call window", "Forfeit", "Time for a move", "Time to reconnect"]],
] as const)("a table of the kind %s shows only its own timers", (kind, labels) => {
  showOptions(kind);
  const shown = [...document.querySelectorAll("label[for]")].map((label) => label.textContent);
  expect(shown).toEqual(labels);
});

test("an unusual time from a link is listed among the usual ones", () => {
  showOptions("room", { idle_s: 50 });
  expect(titlesIn("Time for a move").join()).toBe("15 s,30 s,45 s,50 s,1 min,2 min,5 min");
});

test("the forms ask nothing that the other rules have settled", async () => {
  render(<Forms />, document.body);
  await tap("Classic");
  expect(titlesIn("Who starts")).toHaveLength(3);
  const settledByRussian = ["Only the next player calls", "Call window"];
  expect(settledByRussian.filter(control)).toEqual(settledByRussian);
  await tap("Russian");
  expect(titlesIn("Who starts")).toEqual(["Anyone", "Ace of spades"]);
  expect(settledByRussian.filter(control)).toEqual([]);
});
