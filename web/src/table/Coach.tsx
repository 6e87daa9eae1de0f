// Words of guidance over the table: a step of the guided game, or a hint.

import { useEffect } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";

interface Props {
  heading: string;
  text: string;
  /** Lie over the pile instead of taking room from the felt. */
  floating?: boolean;
  dismissal: string;
  onDismiss: () => void;
}

export function Coach({ heading, text, floating, dismissal, onDismiss }: Props) {
  useEffect(() => announce(text), [text]);
  return (
    <section class={`coach ${floating ? "floating" : ""}`} aria-label="Coach">
      <h2>
        <Icon name="hint" />
        {heading}
      </h2>
      <p>{text}</p>
      <button type="button" class="button quiet" onClick={onDismiss}>
        {dismissal}
      </button>
    </section>
  );
}
