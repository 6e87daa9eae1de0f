// The house rules of a set-up: which to offer, changing one, and summing them up in a line.

import { catalog } from "../../backend/catalog";
import type { PresetListed, RuleField, Rules, Setup } from "../../protocol";
import { type Message, message } from "../../text";
import { choiceOf, choicesLeft, type Value, valueIn } from "./fields";

export const CLASSIC = catalog.first_setups.computer.rules;

/** Every field but the number of players, which is set by the seats. */
export const HOUSE_RULES = catalog.rule_fields.filter(({ name }) => name !== "players");

export function withRules(setup: Setup, changes: Partial<Rules>): Setup {
  return { ...setup, rules: { ...setup.rules, ...changes } };
}

/** The same seats and options under other rules, whatever number of players those name. */
export const underRules = (setup: Setup, rules?: Rules) =>
  withRules(setup, { ...rules, players: setup.rules.players });

/** The same seats and options for a game of Lives. One that is chosen already keeps its number. */
export function asQuickGame(setup: Setup): Setup {
  if (setup.rules.lives > 0) return setup;
  return underRules(setup, catalog.presets.find(({ rules }) => rules.lives > 0)?.rules);
}

/** A rule's value, or the one that stands for it where the other rules leave it no meaning. */
export function valueInEffect(rules: Rules, field: RuleField): Value {
  const value = valueIn(rules, field.name);
  const left = choicesLeft(field, rules)?.map((choice) => choice.value);
  return !left || left.includes(value) ? value : (left[0] ?? null);
}

const meets = (rules: Rules, needs: RuleField["needs"]) =>
  Object.entries(needs ?? {}).every(([name, values]) => values.includes(valueIn(rules, name)));

/** The rule in force that fixes all the others, as lives do. */
const fixingRule = (rules: Rules) =>
  HOUSE_RULES.find((field) => field.fixes && isInForce(field, rules));

/** The rules as they are if nothing is chosen: classic, or what a fixing rule makes of that. */
export function defaultsUnder(rules: Rules): Rules {
  return { ...CLASSIC, ...fixingRule(rules)?.fixes };
}

/** Gives what a fixing rule needs to each rule that was left as in the classic game. */
export function withFixedValues(rules: Rules): Rules {
  const fixed = Object.entries(fixingRule(rules)?.fixes ?? {});
  const unset = fixed.filter(([name]) => valueIn(rules, name) === valueIn(CLASSIC, name));
  return { ...rules, ...Object.fromEntries(unset) };
}

/** Whether a form shows it. One that a link has set against the others is shown, to be mended. */
export function isOffered(field: RuleField, rules: Rules): boolean {
  if (valueIn(rules, field.name) !== valueIn(defaultsUnder(rules), field.name)) return true;
  return !fixingRule(rules) && meets(rules, field.needs);
}

/**
 * Changes one rule, along with any that scale with it and have not been set by hand, and resets any
 * that make no sense without its old value.
 */
export function withRule(setup: Setup, name: string, value: Value): Setup {
  const changes = { [name]: value };
  for (const tied of HOUSE_RULES.filter((field) => field.scales_with === name)) {
    const scaled = (by: Value) => Number(valueIn(CLASSIC, tied.name)) * Number(by);
    if (valueIn(setup.rules, tied.name) === scaled(valueIn(setup.rules, name))) {
      changes[tied.name] = scaled(value);
    }
  }
  for (const { name: other, needs } of HOUSE_RULES) {
    if (needs?.[name]?.includes(value) === false) changes[other] = valueIn(CLASSIC, other);
  }
  const { rules } = withRules(setup, changes);
  const inEffect = HOUSE_RULES.map((field) => [field.name, valueInEffect(rules, field)]);
  return withRules(setup, withFixedValues({ ...rules, ...Object.fromEntries(inEffect) }));
}

/** The changes to offer a table of this size, each with the name of its rule. */
export function suggestionsFor(rules: Rules, players: number) {
  return HOUSE_RULES.flatMap(({ name, suggestion }) => {
    if (!suggestion || valueIn(rules, name) !== valueIn(CLASSIC, name)) return [];
    if (!meets(rules, suggestion.needs)) return [];
    if (players < suggestion.players.low || players > suggestion.players.high) return [];
    return { ...suggestion, name, reason: { ...suggestion.reason, args: { players } } };
  });
}

export const areSame = (one: Rules, other: Rules) => differences(one, other).length === 0;

export const presetOf = (rules: Rules) =>
  catalog.presets.find((preset) => areSame(preset.rules, rules));

/** The preset that has these rules, with any number of lives. */
export function presetBehind(rules: Rules): PresetListed | undefined {
  const fixing = fixingRule(rules);
  return catalog.presets.find((preset) =>
    differences(preset.rules, rules).every((field) => field === fixing),
  );
}

/** A preset's title, or else what differs from the classic game: "2 packs, going down". */
export function rulesInBrief(rules: Rules): Message {
  return (
    presetOf(rules)?.title ?? message("brief-list", { rules: phrasesFor(chosenIn(rules), rules) })
  );
}

/** In a few words each, what was chosen `before` and is not so `now`. */
export function lostPhrases(before: Rules, now: Rules): Message[] {
  const changed = differences(before, now);
  if (changed.length === 0) return [];
  const lost = phrasesFor(
    chosenIn(before).filter((field) => changed.includes(field)),
    before,
  );
  const title = presetOf(before)?.title;
  return title && lost.length > 1 ? [title] : lost;
}

const chosenIn = (rules: Rules) => differences(rules, defaultsUnder(rules));

const phrasesFor = (fields: RuleField[], rules: Rules) =>
  fields.flatMap((field) => phraseFor(field, rules) ?? []);

export const isInForce = (field: RuleField, rules: Rules) =>
  valueInEffect(rules, field) !== valueIn(CLASSIC, field.name);

function differences(one: Rules, other: Rules): RuleField[] {
  return HOUSE_RULES.filter((field) => valueInEffect(one, field) !== valueInEffect(other, field));
}

function phraseFor(field: RuleField, rules: Rules): Message | undefined {
  const value = valueIn(rules, field.name);
  const times = field.counted_per ? Number(valueIn(rules, field.counted_per)) : 1;
  const choices = choicesLeft(field, rules) ?? field.choices;
  const phrase = choiceOf({ ...field, choices }, value)?.phrase ?? field.phrase ?? undefined;
  return phrase && typeof value === "number"
    ? { ...phrase, args: { count: value * times } }
    : phrase;
}
