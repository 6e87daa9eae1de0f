// Words of guidance over the table: a step of the guided game, or a hint.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { say, type Text, t } from "../../text";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import "./coach.css";

interface Props {
  heading?: string;
  text: Text;
  /** Kept out of the announcements, which outlast a cover on a shared device. */
  unspoken?: boolean;
  dismissal: string;
  onDismiss: () => void;
  children?: ComponentChildren;
}

export function Coach({ heading, text, unspoken, dismissal, onDismiss, children }: Props) {
  const words = say(text);
  useEffect(() => {
    if (!unspoken) announce(words);
  }, [words]);
  return (
    <section class={classes("coach", !heading && "brief")} aria-label={t("coach")}>
      {heading && (
        <h2>
          <Icon name="hint" />
          {heading}
        </h2>
      )}
      <p role={unspoken ? "alert" : undefined}>{words}</p>
      <button type="button" class="button quiet" onClick={onDismiss}>
        {dismissal}
      </button>
      {children}
    </section>
  );
}
