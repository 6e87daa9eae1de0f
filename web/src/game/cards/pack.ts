// Which pack the cards are drawn and named as. It is only a look: a card's code never changes.

import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { catalog } from "../../backend/catalog";
import type { Rules } from "../../protocol";
import { packNamed } from "../../text/format";
import { packChoice } from "../saved/preferences";

/** The rules of the game on the screen, if there is one. */
const shownRules = signal<Rules | undefined>(undefined);
const failedToLoad = signal(false);

/** The Spanish pack's drawings, once they have been fetched. */
export const spanishDrawings = signal<typeof import("./spanish/Face") | undefined>(undefined);

const callsForSpanish = (rules?: Rules) =>
  Object.entries(catalog.spanish_pack).every(
    ([name, value]) => rules?.[name as keyof Rules] === value,
  );

export const isSpanish = computed(() => {
  if (failedToLoad.value) return false;
  return packChoice.value === "automatic"
    ? callsForSpanish(shownRules.value)
    : packChoice.value === "spanish";
});

// The Spanish figures are numbered from 10, unless the game has 10s of its own.
effect(() => {
  const hasTens = shownRules.value?.pack_size !== 40;
  const spanish = hasTens ? "spanish-lettered" : "spanish";
  packNamed.value = isSpanish.value ? spanish : "standard";
});

effect(() => {
  if (!isSpanish.value) return;
  import("./spanish/Face").then(
    (drawings) => {
      spanishDrawings.value = drawings;
    },
    () => {
      failedToLoad.value = true;
    },
  );
});

/** Makes the pack suit these rules, for as long as the calling screen is shown. */
export function usePackFor(rules: Rules | undefined): void {
  useLayoutEffect(() => {
    shownRules.value = rules;
    return () => {
      shownRules.value = undefined;
    };
  }, [JSON.stringify(rules)]);
}
