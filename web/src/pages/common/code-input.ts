/** The attributes of a field for a room's code. It is long enough for a pasted link. */
export const CODE_INPUT = {
  dir: "ltr",
  autocomplete: "off",
  autocapitalize: "characters",
  spellcheck: false,
  enterkeyhint: "go",
  maxLength: 200,
} as const;
