// Schemas for values that several stored lists hold.

import * as v from "valibot";
import type { Text } from "../../text";

export const Whole = v.pipe(v.number(), v.integer());

/** Milliseconds of Unix time that a `Date` can hold. */
export const Time = v.pipe(
  v.number(),
  v.check((time) => !Number.isNaN(new Date(time).getTime())),
);

/** A date in the calendar, such as 2026-12-25. */
export const Day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => new Date(day).getUTCDate() === Number(day.slice(-2))),
);

/** Literal text, or a message as this client stores it: its arguments are counts or more text. */
export const StoredText: v.GenericSchema<Text> = v.union([
  v.string(),
  v.object({
    id: v.string(),
    args: v.optional(v.record(v.string(), v.union([v.number(), v.lazy(() => StoredText)]))),
  }),
]);
