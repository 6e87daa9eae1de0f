// Asks the backend about a set-up: the rules in words and any advice, or why it cannot be played.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../../backend";
import type { CheckResult, Setup } from "../../protocol";
import { message } from "../../text";
import type { Mode } from "./modes";
import { levelsIn, peopleIn } from "./seats";

const RETRY_MS = 3_000;

export async function checkSetup({ rules, seats }: Setup, mode: Mode): Promise<CheckResult> {
  if (mode !== "online" && peopleIn(seats).length === 0) {
    return { problem: message("setup-no-person"), paragraphs: [], notes: [], facts: null };
  }
  return backend.check(rules, levelsIn(seats));
}

/** Null at first. After a change, the last result stands until the next arrives. */
export function useSetupCheck(setup: Setup, mode: Mode): CheckResult | null {
  const result = useSignal<CheckResult | null>(null);
  useEffect(() => {
    let wanted = true;
    async function ask() {
      if (!wanted) return;
      const latest = await checkSetup(setup, mode).catch(() => null);
      if (wanted) result.value = latest;
      if (!latest) setTimeout(ask, RETRY_MS);
    }
    ask();
    return () => {
      wanted = false;
    };
  }, [JSON.stringify([setup.rules, setup.seats.map((seat) => seat.level)])]);
  return result.value;
}
