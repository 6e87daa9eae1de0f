// Turns messages into sentences, by one language's catalogue. `en.ftl` describes the functions that
// a catalogue may call; Python has the same ones, in `idoubtit/text/catalogue.py`.

import {
  FluentBundle,
  type FluentFunction,
  FluentResource,
  FluentType,
  type FluentVariable,
} from "@fluent/bundle";
import { signal } from "@preact/signals";
import type { Message } from "../protocol";

/** A message, or literal text that is the same in every language: a name, or a family's words. */
export type Text = string | Message;
export type Argument = NonNullable<Message["args"]>[string];

export interface Language {
  /** The name of its file: "pt". */
  code: string;
  /** For `Intl`: "pt-BR". */
  tag: string;
  direction: "ltr" | "rtl";
  /** Each piece of literal text in the result stands between Unicode's isolates. */
  format(text: Text): string;
  /** A user's own text, as it is shown. */
  literal(text: string): string;
  /** Adds the entries that the catalogue's first part left out. */
  complete(rest: string): void;
}

const RANK_CODES = "A23456789TJQKX";
const RANKS = "ace two three four five six seven eight nine ten jack queen king joker".split(" ");
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** The pack that cards are named after. Where there are 10s, Spanish figures carry letters. */
export const packNamed = signal<"standard" | "spanish" | "spanish-lettered">("standard");

/** The names that people have typed, at the table that is shown. */
export const namesTyped = signal<string[]>([]);

const IN_SPANISH_PACK: Record<string, string> = {
  jack: "sota",
  queen: "caballo",
  king: "rey",
  diamonds: "coins",
  hearts: "cups",
  spades: "swords",
  clubs: "batons",
};

/** A phrase's variables, with the rank and the suit as the pack in use has them. */
function inPack(variables: Record<string, FluentVariable>): Record<string, FluentVariable> {
  const pack = packNamed.value;
  const named = Object.entries(variables).map(([name, value]) => [
    name,
    (pack !== "standard" && IN_SPANISH_PACK[String(value)]) || value,
  ]);
  return { ...Object.fromEntries(named), pack };
}

/** In a sentence a seat's colour is its name, and is set apart as a typed name is. */
const isColour = (text: Text): text is Message =>
  typeof text !== "string" && text.id.startsWith("colour-");

/** A lone player who gave no name is called "You", and so is the reader too. */
const isReader = ({ id }: Message) => id === "you" || id === "seat-you";

const is = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

const isPhrase = (id: string) => id === id.toUpperCase();

/** The text of each entry, by its id. */
const entriesOf = (source: string) =>
  new Map(source.split(/^(?=[a-z])/im).map((entry) => [entry.split(/ *=/, 1)[0], entry]));

/** `whenMissing` is for a part of a catalogue. An entry that the part lacks is then left blank. */
export function readCatalogue(code: string, source: string, whenMissing?: () => void): Language {
  const setting = (id: string) => new RegExp(`^${id} = (.+)`, "m").exec(source)?.[1] ?? "";
  const tag = setting("language");
  const unread = entriesOf(source);
  const listFormats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
  let isPart = whenMissing !== undefined;

  /** An argument that is text or a list, kept whole until the catalogue prints it. */
  class Wording extends FluentType<Text | Text[]> {
    items = () => [this.value].flat().map((each) => format(isColour(each) ? colour(each) : each));
    toString = () => listed(this.items(), "conjunction");
  }

  /** One item is not put through `Intl.ListFormat`, whose first use is slow. */
  function listed(items: string[], type: Intl.ListFormatType): string {
    if (items.length < 2) return items.join();
    listFormats[type] ??= new Intl.ListFormat(tag, { type });
    return listFormats[type].format(items);
  }

  /** Parses an entry, and any that it may include, when it is first wanted. */
  function read(id: string): void {
    const written = unread.get(id);
    if (!written) return;
    unread.delete(id);
    bundle.addResource(new FluentResource(written));
    for (const word of written.match(/[\w-]+/g) ?? []) read(word);
  }

  /** The table keeps names apart in English. One that matches a typed name only here is numbered. */
  function colour({ id }: Message, number = 1): string {
    const name = entry(id, {});
    const shown = number > 1 ? entry("seat-numbered", { name, number }) : name;
    const isTaken = namesTyped.value.some(
      (typed) => is(typed, shown) && !is(`colour-${typed}`, id),
    );
    return isTaken ? colour({ id }, number + 1) : shown;
  }

  /** The table refuses the name "You" in English. One that reads so only here is quoted. */
  function literal(text: string): string {
    const readsAsYou =
      code !== "en" && namesTyped.value.includes(text) && is(text, entry("seat-you", {}));
    return readsAsYou ? entry("seat-quoted", { name: text }) : text;
  }

  function format(text: Text): string {
    if (typeof text === "string") return `\u2068${literal(text)}\u2069`;
    if (text.id.startsWith("colour-")) return colour(text);
    const variables = Object.entries(text.args ?? {}).map(([name, each]) => [name, variable(each)]);
    return entry(text.id, Object.fromEntries(variables));
  }

  function variable(value: Argument): FluentVariable {
    if (typeof value === "boolean") return value ? "yes" : "no";
    return typeof value === "number" ? value : new Wording(value);
  }

  /** An id that is not in the catalogue, as an edited record may have, is shown as it is. */
  function entry(id: string, variables: Record<string, FluentVariable>): string {
    read(id);
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern && isPart) {
      whenMissing?.();
      return "";
    }
    const errors: Error[] = [];
    const words = pattern ? bundle.formatPattern(pattern, variables, errors) : id;
    // A phrase that is not given an option, such as a case, takes its default.
    const faults = errors.filter((error) => !(isPhrase(id) && error instanceof ReferenceError));
    if (!pattern || faults.length) console.error(`The message ${id} is faulty`, ...faults);
    return words;
  }

  const phrase =
    (id: string): FluentFunction =>
    (values, options) =>
      entry(id, inPack(Object.assign({}, options, ...values.map(phraseVariables))));

  function phraseVariables(value: FluentVariable): Record<string, FluentVariable> {
    if (!(value instanceof Wording)) return { count: value };
    const [rank = "", suit = ""] = String(value.value);
    return { rank: RANKS[RANK_CODES.indexOf(rank)] ?? SUITS[rank] ?? "", suit: SUITS[suit] ?? "" };
  }

  const functions: Record<string, FluentFunction> = {
    WHO: ([seat]) => (isReader((seat as Wording).value as Message) ? "you" : "other"),
    CAP: ([words]) => String(words).replace(/^./, (first) => first.toLocaleUpperCase(tag)),
    OR: ([list]) => listed((list as Wording).items(), "disjunction"),
    JOIN: ([list, separator]) => (list as Wording).items().join(separator as string),
  };
  for (const id of source.match(/^[A-Z]+(?= =)/gm) ?? []) functions[id] = phrase(id);

  const bundle = new FluentBundle(tag, { functions, useIsolating: false });

  function complete(rest: string): void {
    for (const [id, written] of entriesOf(rest)) unread.set(id, written);
    isPart = false;
  }

  const direction = setting("direction") === "rtl" ? "rtl" : "ltr";
  return { code, tag, direction, format, literal, complete };
}
