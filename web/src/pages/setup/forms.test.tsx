import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { catalog } from "../../backend/catalog";
import { callWord } from "../../game/state/call-word";
import type { Options, RoomShown } from "../../protocol";
import { say } from "../../text";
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

const RuleForm = () => <RuleFields setup={chosen.value} onChange={choose} />;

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

beforeEach(() => choose(catalog.first_setups.computer));
afterEach(() => {
  render(null, document.body);
  vi.unstubAllGlobals();
});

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
  ["lesson", ["Your own call", "Forfeit"]],
  ["local", ["Call window", "Your own call", "Forfeit"]],
  ["room", ["Call window", "Your own call", "Forfeit", "Time for a move", "Time to reconnect"]],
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
  const settled = ["Only the next player calls", "Call window"];
  expect(settled.filter(control)).toEqual(settled);
  await tap("Veryu ne veryu");
  expect(titlesIn("Who starts")).toEqual(["Anyone", "Ace of spades"]);
  expect(settled.filter(control)).toEqual([]);
});

const textsOf = (selector: string) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent?.trim());
const undo = () => act(() => document.querySelector<HTMLElement>(".preset-reset button")?.click());

test("the rules of rounds are offered only in rounds, and go when the rounds do", async () => {
  render(<Forms />, document.body);
  const ofRounds = ["What is claimed", "Lead face up", "Next leader"];
  expect([...ofRounds, "Passers sit out", "Lives each"].filter(control)).toEqual([]);
  await tap("Menteur");
  expect([...ofRounds, "Passers sit out"].filter(control)).toEqual(ofRounds);
  await select("Order of claims", "Going up");
  expect(chosen.value.rules).toEqual({ ...catalog.first_setups.computer.rules, max_cards: 1 });
});

test("a rule that a link has set against the others is shown until it is mended", async () => {
  const first = catalog.first_setups.computer;
  choose({ ...first, rules: { ...first.rules, open_lead: true } });
  render(<Forms />, document.body);
  await tap("Lead face up");
  expect(chosen.value).toEqual(first);
  expect(control("Lead face up")).toBeUndefined();
});

test("under Lives the form asks only how many, and another preset leaves nothing of it", async () => {
  render(<RuleForm />, document.body);
  await tap("Lives");
  expect(textsOf(".rows > *")).toEqual(["Lives each12345"]);
  await tap("2");
  expect(control<HTMLInputElement>("Lives").checked).toBe(true);
  expect(linkTo("computer", chosen.value)).toContain("/?lives=2&seat=");
  await tap("Classic");
  expect(chosen.value).toEqual(catalog.first_setups.computer);
});

test("a preset says what it reset, and Undo goes back past any others that were tried", async () => {
  render(<Forms />, document.body);
  await tap("Going down");
  expect(textsOf(".preset-reset p")).toEqual([]);
  await tap("Play for places");
  const own = chosen.value.rules;
  await tap("Veryu ne veryu");
  expect(textsOf(".preset-reset p")).toEqual(["Reset: going down."]);
  await tap("Lives");
  expect(textsOf(".preset-reset p")).toEqual(["Reset: going down, for places."]);
  await select("Number of seats", "5");
  await undo();
  expect(chosen.value.rules).toEqual({ ...own, players: 5 });
  expect(textsOf(".preset-reset p")).toEqual([]);
});

test("each preset is offered once, the region's first, and a variation only with its own", async () => {
  vi.stubGlobal("navigator", { languages: ["ru", "de-AT"] });
  render(<Forms />, document.body);
  expect(textsOf("fieldset:first-child .preset-names")).toEqual([
    "Верю не верю (Russia)",
    "Germany, Austria",
  ]);
  expect(textsOf('[lang="ru"], [lang="de"]')).toEqual(["Верю не верю", "Lügen"]);
  expect(textsOf(".preset-tiles b")).toHaveLength(catalog.presets.length - 1);
  await tap("Veryu ne veryu");
  await tap("Veryu ne veryu with sets");
  expect(chosen.value.rules.discard_sets).toBe(true);
  expect(control<HTMLInputElement>("Veryu ne veryu").checked).toBe(true);
});

test("a typed call is said as typed, even if it spells a key, until a usual one is chosen", async () => {
  render(<Forms />, document.body);
  await fill("Your own call", "bs");
  expect(say(callWord(chosen.value.options))).toBe("bs");
  expect(control<HTMLInputElement>("Cheat!").checked).toBe(false);
  await tap("Cheat!");
  expect(say(callWord(chosen.value.options))).toBe("Cheat!");
});
