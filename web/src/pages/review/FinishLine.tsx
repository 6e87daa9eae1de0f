// The finish that a person could have planned: its turns as cards, and a way to try it.

import { Card } from "../../game/cards/Card";
import type { MissedFinish, PlannedTurn, Review } from "../../protocol";
import { message, Say, say, t } from "../../text";
import { Problem, useAttempt } from "../../ui/attempt";
import { Icon } from "../../ui/Icon";
import { MarkSign } from "./marks";
import { playAs } from "./PlayThisDeal";
import "./finish-line.css";

function Planned({ planned: { turn, mark, said, cards } }: { planned: PlannedTurn }) {
  const claims = cards.map(({ card }) => message("card", { card }));
  return (
    <li class={`planned ${mark}`}>
      <span class="aside">{t("replay-turn", { number: turn })}</span>
      {cards.length > 0 && (
        <span class="planned-cards" role="img" aria-label={t("replay-cards", { claims })}>
          {cards.map(({ card, false: isFalse }, index) => (
            <span key={index} class={isFalse ? "false" : undefined}>
              <Card card={card} plain />
            </span>
          ))}
        </span>
      )}
      <b>{say(said)}</b>{" "}
      {mark !== "pass" && (
        <span>
          <MarkSign mark={mark} /> {t(mark === "bluff" ? "findings-finish-bluff" : "mark-true")}
        </span>
      )}
    </li>
  );
}

interface Props {
  review: Review;
  finish: MissedFinish;
  current: number;
  onShow: (step: number) => void;
}

export function FinishLine({ review, finish, current, onShow }: Props) {
  const { step, seat, title, text, line, deal } = finish;
  const { busy, problem, run } = useAttempt();
  return (
    <div class="finish-line">
      <button
        type="button"
        class="highlight"
        aria-current={step === current && "step"}
        onClick={() => onShow(step)}
      >
        <Icon name="crown" />
        <b>{say(title)}</b>{" "}
        <span class="aside">{t("replay-turn", { number: line[0]?.turn ?? 0 })}</span>{" "}
        <span class="highlight-text">
          <Say text={text} />
        </span>
      </button>
      <ol aria-label={t("findings-finish-line")}>
        {line.map((planned) => (
          <Planned key={planned.turn} planned={planned} />
        ))}
      </ol>
      {deal && (
        <div class="finish-try">
          <p class="aside">{t("findings-finish-practice")}</p>
          <button
            type="button"
            class="button primary"
            aria-busy={busy.value}
            onClick={() => run(() => playAs(review, seat, deal))}
          >
            {t("findings-finish-try")}
          </button>
        </div>
      )}
      <Problem text={problem.value} />
    </div>
  );
}
