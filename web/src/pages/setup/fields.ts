// The values that a rule or a table option can take, as the catalog describes them.

import * as v from "valibot";
import type { Choice, OptionField, Options, RuleField, Rules } from "../../protocol";
import { message, type Text } from "../../text";
import { including, type Option, range } from "../../ui/controls";

export type Field = RuleField | OptionField;
export type Value = Choice["value"];

export function valueIn(values: Rules | Options, name: string): Value {
  const byName: Record<string, Value> = { ...values };
  return byName[name] ?? null;
}

export function choiceOf(field: Field, value: unknown): Choice | undefined {
  return field.choices?.find((choice) => choice.value === value);
}

/** The choices that `rules` leave of a field, if they leave fewer than usual. */
export function choicesLeft({ variant }: Field, rules: Rules): Choice[] | undefined {
  return variant?.values.includes(valueIn(rules, variant.rule)) ? variant.choices : undefined;
}

/** The fields as a form shows them under `rules`, without those that leave nothing to choose. */
export function fieldsUnder<F extends Field>(rules: Rules, fields: F[]): F[] {
  return fields.flatMap((field) => {
    const choices = choicesLeft(field, rules);
    if (!choices) return field;
    return choices.length > 1
      ? { ...field, choices, label: field.variant?.label ?? field.label }
      : [];
  });
}

export function schemaOf(field: Field): v.GenericSchema<unknown, Value> {
  if ("max_length" in field) return textUpTo(field.max_length ?? 0);
  const choices = (field.choices ?? []).map(({ value }) =>
    value === null ? v.null() : v.literal(value),
  );
  if (!field.numbers) return v.union(choices);
  const { low, high } = field.numbers;
  return v.union([v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high)), ...choices]);
}

export const textUpTo = (length: number) => v.pipe(v.string(), v.maxLength(length));

function titleOf(field: Field, value: Value): Text {
  const title = choiceOf(field, value)?.title;
  if (title || typeof value !== "number") return title ?? String(value);
  if (!field.numbers?.seconds) return message("setup-number", { number: value });
  return value % 60
    ? message("setup-seconds", { count: value })
    : message("setup-minutes", { count: value / 60 });
}

/** What a form lists for the field. That includes `current`, even if it is an unusual number. */
export function optionsOf(field: Field, current: Value): Option<Value>[] {
  const { numbers, choices = [] } = field;
  const usual = numbers ? (numbers.offered ?? range(numbers.low, numbers.high)) : [];
  const listed = including(usual, numbers && typeof current === "number" ? current : null);
  const values = [...listed, ...choices.map(({ value }) => value)];
  return values.map((value) => ({ value, title: titleOf(field, value) }));
}
