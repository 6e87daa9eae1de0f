// Schemas for values that several stored lists hold.

import * as v from "valibot";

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
