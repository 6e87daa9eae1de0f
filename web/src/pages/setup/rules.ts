// The house rules of a set-up: changing one, and summing them up in a line.

import { catalog } from "../../backend/catalog";
import type { PresetListed, RuleField, Rules, Setup } from "../../protocol";
import { type Message, message } from "../../text";
import { choiceOf, choicesLeft, type Value, valueIn } from "./fields";

const CLASSIC = catalog.first_setups.computer.rules;

/** Every field but the number of players, which is set by the seats. */
export const HOUSE_RULES = catalog.rule_fields.filter(({ name }) => name !== "players");

export function withRules(setup: Setup, changes: Partial<Rules>): Setup {
  return { ...setup, rules: { ...setup.rules, ...changes } };
}

/** A rule's value, or the one that stands for it where the other rules leave it no meaning. */
export function valueInEffect(rules: Rules, field: RuleField): Value {
  const value = valueIn(rules, field.name);
  const left = choicesLeft(field, rules)?.map((choice) => choice.value);
  return !left || left.includes(value) ? value : (left[0] ?? null);
}

/** Changes one rule, along with any that scale with it and have not been set by hand. */
export function withRule(setup: Setup, name: string, value: Value): Setup {
  const changes = { [name]: value };
  for (const tied of HOUSE_RULES.filter((field) => field.scales_with === name)) {
    const scaled = (by: Value) => Number(valueIn(CLASSIC, tied.name)) * Number(by);
    if (valueIn(setup.rules, tied.name) === scaled(valueIn(setup.rules, name))) {
      changes[tied.name] = scaled(value);
    }
  }
  const { rules } = withRules(setup, changes);
  const inEffect = HOUSE_RULES.map((field) => [field.name, valueInEffect(rules, field)]);
  return withRules(setup, Object.fromEntries(inEffect));
}

/** The changes to offer a table of this size, each with the name of its rule. */
export function suggestionsFor(rules: Rules, players: number) {
  return HOUSE_RULES.flatMap(({ name, suggestion }) => {
    if (!suggestion || valueIn(rules, name) !== valueIn(CLASSIC, name)) return [];
    if (players < suggestion.players.low || players > suggestion.players.high) return [];
    return { ...suggestion, name, reason: { ...suggestion.reason, args: { players } } };
  });
}

export function presetOf(rules: Rules): PresetListed | undefined {
  return catalog.presets.find((preset) => differences(preset.rules, rules).length === 0);
}

/** A preset's title, or else what differs from the classic game: "2 packs, going down". */
export function rulesInBrief(rules: Rules): Message {
  const preset = presetOf(rules);
  const phrases = differences(rules, CLASSIC).flatMap((field) => phraseFor(field, rules) ?? []);
  return preset?.title ?? message("brief-list", { rules: phrases });
}

export const isInForce = (field: RuleField, rules: Rules) =>
  valueInEffect(rules, field) !== valueIn(CLASSIC, field.name);

function differences(one: Rules, other: Rules): RuleField[] {
  return HOUSE_RULES.filter((field) => valueInEffect(one, field) !== valueInEffect(other, field));
}

function phraseFor(field: RuleField, rules: Rules): Message | undefined {
  const value = valueIn(rules, field.name);
  const times = field.counted_per ? Number(valueIn(rules, field.counted_per)) : 1;
  const phrase = choiceOf(field, value)?.phrase ?? field.phrase ?? undefined;
  return phrase && typeof value === "number"
    ? { ...phrase, args: { count: value * times } }
    : phrase;
}
