// Everything that a player reads comes through here. Call these while drawing, not when a module
// loads: the catalogue arrives later, and whatever has read it is drawn again if it changes.

import { isValidElement, type VNode } from "preact";
import type { Message } from "../protocol";
import type { Argument, Text } from "./format";
import type { ArgumentNames } from "./ids";
import { language } from "./language";

export type { Message, Text };
export { language };

type MessageId = keyof ArgumentNames;

/** The arguments that the catalogue's entry needs, which the compiler holds each use to. */
type Arguments<Id extends MessageId, Value = Argument> = [ArgumentNames[Id]] extends [never]
  ? []
  : [Record<ArgumentNames[Id], Value>];

const ISOLATED = /\u2068([^\u2068\u2069]*)\u2069/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** A message to keep, or to pass as an argument of another. */
export function message<Id extends MessageId>(id: Id, ...[args]: Arguments<Id>): Message {
  return { id, args };
}

/** Stands for the reader's own seat, in place of its name. */
export const YOU = message("you");

/** Whole sentences, one after another. Those that are false or missing are left out. */
export function sentences(...parts: (Text | false | null | undefined)[]): Message {
  return message("sentences", { parts: parts.filter((part): part is Text => !!part) });
}

/** A message as a string. Literal text in it stays isolated where it could reorder the rest. */
export function say(text: Text): string {
  if (typeof text === "string") return language().literal(text);
  const { format, direction } = language();
  return format(text).replace(ISOLATED, (isolated, literal) =>
    direction === "rtl" || RIGHT_TO_LEFT.test(literal) ? isolated : literal,
  );
}

/** The catalogue's entry as a string. */
export function t<Id extends MessageId>(id: Id, ...args: Arguments<Id>): string {
  return say(message(id, ...args));
}

/** A message to draw. Literal text in it is marked, so that a browser does not translate it. */
export function Say({ text }: { text: Text }) {
  return drawn(text, new Map());
}

/** The catalogue's entry to draw, like `Say`. An argument may also be an element, such as a link. */
export function rich<Id extends MessageId>(id: Id, ...[given]: Arguments<Id, Argument | VNode>) {
  const elements = new Map<string, VNode>();
  const args: Record<string, Argument> = {};
  for (const [name, value] of Object.entries<Argument | VNode>(given ?? {})) {
    if (isValidElement(value)) elements.set(`\0${name}`, value);
    args[name] = isValidElement(value) ? `\0${name}` : value;
  }
  return drawn({ id, args }, elements);
}

function drawn(text: Text, elements: Map<string, VNode>): VNode {
  // The split gives the catalogue's words and literal text in turn.
  const parts = language().format(text).split(ISOLATED);
  const literal = (part: string) => elements.get(part) ?? <bdi>{part}</bdi>;
  return <>{parts.map((part, index) => (index % 2 ? literal(part) : part || null))}</>;
}
