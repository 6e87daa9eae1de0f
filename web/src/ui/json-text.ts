// The text of a JSON file that someone has chosen, in the encodings that JSON's standards allow.

/** UTF-8 or UTF-16, with or without a byte order mark. Null for any other: none is guessed at. */
export function decodeJsonText(bytes: Uint8Array): string | null {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.slice(0, 2).includes("\0") ? null : text; // UTF-32 starts so, read as UTF-16
  } catch {
    return null;
  }
}

/** JSON starts with an ASCII character, so in UTF-16 with no mark one of its bytes is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}
