// A set-up as a link that can be read by eye: /?sequence=down&seat=person:Ann&seat=hard&mode=…
// It lists only what differs from the first set-up. The mode comes last, so a link that was cut
// short is known by the lack of one. Anything else that a messaging app tacks on is ignored.
// A link written by hand may just name a game, as /?rules=menteur or /?lives=2. With no mode, it
// changes only the rules.

import { Refused } from "../../backend";
import { catalog } from "../../backend/catalog";
import type { Rules, SeatPlan, Setup } from "../../protocol";
import { message } from "../../text";
import { addressOf } from "../../ui/addresses";
import { chosen, mode as ownMode } from "./choices";
import { type Field, type Value, valueIn } from "./fields";
import { MODES, type Mode } from "./modes";
import { parseSetup } from "./parse";
import { defaultsUnder, HOUSE_RULES } from "./rules";

const WORDS: Record<string, Value> = { on: true, off: false, none: null };

/** `start` is the address of the start page that should open the set-up. */
export function linkTo(mode: Mode, setup: Setup, start = location.origin + addressOf("/")): string {
  const first = { ...catalog.first_setups[mode], rules: defaultsUnder(setup.rules) };
  const query = new URLSearchParams();
  for (const [part, fields] of [
    ["rules", HOUSE_RULES],
    ["options", catalog.option_fields],
  ] as const) {
    for (const { name } of fields) {
      const value = valueIn(setup[part], name);
      if (value !== valueIn(first[part], name)) query.append(name, writeValue(value));
    }
  }
  for (const { name, level } of setup.seats) {
    query.append("seat", `${level ?? "person"}${name && `:${name}`}`);
  }
  query.append("mode", mode);
  return `${start}?${query}`;
}

/** Null if the query carries no set-up. Throws `Refused` if it carries a damaged one. */
export function readLink(search: string): { mode: Mode; setup: Setup } | null {
  const query = tidyQuery(search);
  const given = [...catalog.rule_fields, ...catalog.option_fields].flatMap((field) => {
    const text = query.get(field.name);
    return text === null ? [] : [[field.name, readValue(field, text)]];
  });
  if (given.length === 0 && !["rules", "seat", "mode"].some((name) => query.has(name))) return null;
  const named = query.get("mode")?.match(/[a-z]+/i)?.[0];
  const mode = MODES.find((each) => each === named?.toLowerCase());
  const values = Object.fromEntries(given);
  const rules = { ...rulesOfPreset(query.get("rules")), ...values };
  const seats = query.getAll("seat").map(readSeat);
  if (mode) return { mode, setup: parseSetup({ rules, options: values, seats }, mode) };
  const namesGame = query.has("rules") || (given.length === 1 && query.has("lives"));
  if (!namesGame || seats.length > 0) throw new Refused(message("link-cut-short"));
  const own = chosen.value;
  const found = { rules, options: { ...own.options, ...values }, seats: own.seats };
  return { mode: ownMode.value, setup: parseSetup(found, ownMode.value) };
}

function rulesOfPreset(written: string | null): Rules | undefined {
  if (written === null) return undefined;
  const wanted = written.trim().toLowerCase().replace(/[ _]/g, "-");
  const preset = catalog.presets.find(({ key }) => key === wanted);
  if (preset) return preset.rules;
  throw new Refused(message("link-bad-value", { field: "rules", value: written.slice(0, 30) }));
}

/** With its names in lower case, and "&amp;" or a second "?" read as "&". */
function tidyQuery(search: string): URLSearchParams {
  const separated = search.replace(/&amp;|\?(?=\w+=)/gi, "&").replace(/(%20|[\s.,!)])+$/, "");
  return new URLSearchParams(separated.replace(/&\w+=/g, (name) => name.toLowerCase()));
}

function writeValue(value: Value): string {
  return Object.keys(WORDS).find((word) => WORDS[word] === value) ?? String(value);
}

function readValue(field: Field, written: string): unknown {
  if (field.control === "text" || field.name === "call_word") return written;
  const text = written.trim().toLowerCase();
  const choice = field.choices?.find(({ value }) => writeValue(value).toLowerCase() === text);
  if (choice) return choice.value;
  if (Object.hasOwn(WORDS, text)) return WORDS[text];
  return /^\d+$/.test(text) ? Number(text) : text;
}

function readSeat(text: string): SeatPlan {
  const [written = "", ...name] = text.split(":");
  const level = written.trim().toLowerCase();
  return { name: name.join(":"), level: level === "person" ? null : level };
}
