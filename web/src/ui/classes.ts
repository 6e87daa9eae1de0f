/** A `class` attribute: those of `names` that are not false, empty or missing. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");
