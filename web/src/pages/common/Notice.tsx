// Whole pages that say one thing: that something is loading, or why it cannot be shown.

import type { ComponentChildren } from "preact";
import { CardBack } from "../../game/cards/Card";
import { say, type Text, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { usePageHeading } from "../../ui/Page";
import "./notice.css";

interface Props {
  title: Text;
  text?: Text | null;
  /** Buttons to show besides the link to the start page. */
  children?: ComponentChildren;
}

export function Notice({ title, text, children }: Props) {
  return (
    <main class="notice">
      <FaceDownFan />
      <h1 ref={usePageHeading(title)} tabIndex={-1}>
        {say(title)}
      </h1>
      {text && <p>{say(text)}</p>}
      {children}
      <a class={`button ${children ? "quiet" : "primary"}`} href={addressOf("/")}>
        {t("button-to-start-page")}
      </a>
    </main>
  );
}

/** Blank at first, so that a short wait does not flash. */
export function Waiting({ title, text }: Props) {
  return (
    <main class="notice waiting" aria-busy="true">
      <FaceDownFan />
      <h1>{say(title)}</h1>
      <p role="status">{text && say(text)}</p>
      {text && (
        <a class="button quiet" href={addressOf("/")}>
          {t("button-to-start-page")}
        </a>
      )}
    </main>
  );
}

export function FaceDownFan() {
  return (
    <div class="face-down-fan">
      <CardBack />
      <CardBack />
      <CardBack />
    </div>
  );
}
