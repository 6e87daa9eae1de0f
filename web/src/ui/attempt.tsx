// A form's request to the backend: runs one at a time, and holds the reason if it is refused.

import { useSignal } from "@preact/signals";
import { Refused } from "../backend";
import { message, Say, say, type Text } from "../text";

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

/** Some refusals are worded for a toast, with no full stop. */
export function Problem({ text }: { text: Text | null | undefined }) {
  if (!text) return null;
  const isEnded = /\p{Sentence_Terminal}\u2069?$/u.test(say(text));
  return (
    <p class="problem" role="alert">
      <Say text={isEnded ? text : message("full-stop", { sentence: text })} />
    </p>
  );
}

/** A form's `onSubmit` that stays on the page. */
export function submitting(action: () => void) {
  return (event: Event) => {
    event.preventDefault();
    action();
  };
}
