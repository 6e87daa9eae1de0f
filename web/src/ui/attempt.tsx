// A form's request to the backend: runs one at a time, and holds the reason if it is refused.

import { useSignal } from "@preact/signals";
import { Refused } from "../backend";
import { say, type Text } from "../text";

export function useAttempt() {
  const busy = useSignal(false);
  const problem = useSignal<Text | null>(null);

  async function run(task: () => Promise<void>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    problem.value = null;
    try {
      await task();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      problem.value = error.text;
    } finally {
      busy.value = false;
    }
  }

  return { busy, problem, run };
}

export function Problem({ text }: { text: Text | null | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      {asSentence(say(text))}
    </p>
  ) : null;
}

function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** A form's `onSubmit` that stays on the page. */
export function submitting(action: () => void) {
  return (event: Event) => {
    event.preventDefault();
    action();
  };
}
