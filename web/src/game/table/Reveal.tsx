// The cards of a play, lifted off the pile, turned over and judged.

import type { ComponentChildren } from "preact";
import type { Timer, TurnedCard } from "../../protocol";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Card, CardBack } from "../cards/Card";
import { type RevealStage, showsVerdict, turnTimes } from "../state/reveal-stages";
import "./reveal.css";

const MAX_SHOWN = 10;

interface Props {
  cards: TurnedCard[];
  stage: RevealStage;
  /** The whole reveal's. Without it the cards turn together. */
  timer?: Timer | null;
  /** What comes of it, beside the cards. */
  children?: ComponentChildren;
}

export function Reveal({ cards, stage, timer, children }: Props) {
  // False cards turn last, and are the ones kept when there are too many to show.
  const shown = [...cards].sort((a, b) => Number(a.false) - Number(b.false)).slice(-MAX_SHOWN);
  const bluff = cards.some((turned) => turned.false);
  const times = turnTimes(shown.length, timer);
  const judged = showsVerdict(stage);
  return (
    <div class={`reveal ${stage}`} style={{ "--cards": shown.length }}>
      <div class="reveal-cards">
        {shown.map((turned, index) => (
          <span
            key={index}
            class={classes("reveal-card", judged && turned.false && "false")}
            style={{ "--wait": `${times[index]}ms` }}
            role="img"
            aria-label={t(turned.false ? "table-false-card" : "card", { card: turned.card })}
          >
            <span class="reveal-flip">
              <CardBack />
              <Card card={turned.card} />
            </span>
            {judged && (
              <span class="reveal-mark">
                <Icon name={turned.false ? "close" : "check"} />
              </span>
            )}
          </span>
        ))}
      </div>
      {children}
      {judged && (
        <p class={classes("stamp", bluff && "bluff")}>
          {t(bluff ? "table-bluff" : "table-true")}
          {cards.length > shown.length && (
            <small> {t("table-more-cards", { count: cards.length - shown.length })}</small>
          )}
        </p>
      )}
    </div>
  );
}
