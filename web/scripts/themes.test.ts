import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const source = readFileSync("src/ui/themes.css", "utf8");
const [dark = "", light = ""] = source.split('[data-theme="light"]');

const WORDS = ["text", "soft", "muted", "accent", "emphasis", "good", "bad", "calm"];
const SURFACES = ["night", "glow", "panel", "raised", "note", "problem"];
const WORDS_ON_FELT = ["text", "soft", "muted", "accent", "emphasis"];
const FELTS = ["felt-lit", "felt", "felt-deep"];

/** WCAG's relative luminance of a token, as `css` last sets it. */
function luminance(css: string, token: string): number {
  const settings = [...css.matchAll(new RegExp(`--${token}: (?:#(\\w{6})|var\\(--(.+)\\));`, "g"))];
  const [, hex = "", alias] = settings.at(-1) ?? [];
  if (alias) return luminance(css, alias);
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(hex.slice(2 * index, 2 * index + 2), 16) / 255;
    return (
      sum + weight * (channel > 0.04045 ? ((channel + 0.055) / 1.055) ** 2.4 : channel / 12.92)
    );
  }, 0);
}

test.each([
  ["dark", dark],
  ["light", dark + light],
])("words in the %s theme have a contrast of 4.5 to 1", (_, css) => {
  const pairs = [
    ...WORDS.flatMap((word) => SURFACES.map((surface) => [word, surface])),
    ...WORDS_ON_FELT.flatMap((word) => FELTS.map((felt) => [word, felt])),
    ...["night", "panel"].map((surface) => ["faint", surface]),
  ];
  const weak = pairs.filter((pair) => {
    const levels = pair.map((token) => luminance(css, token) + 0.05);
    return !(Math.max(...levels) / Math.min(...levels) >= 4.5);
  });
  expect(weak).toEqual([]);
});
