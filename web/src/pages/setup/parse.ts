// Turns what was found in storage or in a link into a set-up. Each field is checked on its own
// here; whether the rules go together is the backend's to say.

import * as v from "valibot";
import { Refused } from "../../backend";
import { catalog } from "../../backend/catalog";
import type { Options, Rules, Setup } from "../../protocol";
import { message } from "../../text";
import { choiceOf, type Field, schemaOf, textUpTo, valueIn } from "./fields";
import type { Mode } from "./modes";
import { withFixedValues } from "./rules";
import { PERSON, withSeats } from "./seats";

const AnyObject = v.fallback(v.looseObject({}), {});
const Name = textUpTo(catalog.max_name_code_points);

export const SeatSchema = v.object({
  name: v.optional(Name, PERSON.name),
  level: v.optional(v.nullable(Name), PERSON.level),
});

const Seats = v.pipe(v.fallback(v.array(AnyObject), []), v.array(SeatSchema));

/** Anything that is missing is taken from the mode's first set-up. Throws `Refused`. */
export function parseSetup(found: unknown, mode: Mode): Setup {
  const { rules, options, seats } = v.parse(AnyObject, found);
  const first = catalog.first_setups[mode];
  const setup = {
    rules: withFixedValues(parseFields(rules, catalog.rule_fields, first.rules)),
    options: parseFields(withCallWordKey(options), catalog.option_fields, first.options),
    seats: first.seats,
  };
  if (mode === "online") return setup;
  const given = parse(Seats, seats);
  if (given.length === 0) return withSeats(setup, first.seats);
  const { fewest, most } = catalog.seats;
  if (given.length < fewest || given.length > most) {
    throw new Refused(message("link-bad-seats", { fewest, most, count: given.length }));
  }
  return withSeats(setup, given);
}

/**
 * Older links and stored set-ups have the call word in English: "I doubt it!" for "i-doubt-it".
 * Any other words there, as someone might write in a link, are the table's own call.
 */
function withCallWordKey(options: unknown): unknown {
  const { call_word, ...others } = v.parse(AnyObject, options);
  if (typeof call_word !== "string") return options;
  const key = call_word.trim().toLowerCase().replace(/!$/, "").replace(/ /g, "-");
  const isKey = catalog.option_fields.some(
    (field) => field.name === "call_word" && choiceOf(field, key),
  );
  return isKey ? { ...others, call_word: key } : { own_call: call_word, ...others };
}

function parseFields<T extends Rules | Options>(found: unknown, fields: Field[], defaults: T): T {
  const entries = fields.map(
    (field) => [field.name, v.optional(schemaOf(field), valueIn(defaults, field.name))] as const,
  );
  const given = parse(v.object(Object.fromEntries(entries)), v.parse(AnyObject, found));
  return { ...defaults, ...given };
}

function parse<T>(schema: v.GenericSchema<unknown, T>, found: unknown): T {
  const result = v.safeParse(schema, found, { abortEarly: true });
  if (result.success) return result.output;
  const fault = result.issues[0].path?.at(-1);
  const [field, value] = [String(fault?.key), String(fault?.value).slice(0, 30)];
  throw new Refused(message("link-bad-value", { field, value }));
}
