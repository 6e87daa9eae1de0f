import { languageChoice } from "../../game/saved/preferences";

/** An address on the server that hosts rooms, which cannot read the language that was chosen here. */
export function withLanguage(address: string): string {
  if (!languageChoice.value) return address;
  return `${address}${address.includes("?") ? "&" : "?"}lang=${languageChoice.value}`;
}
