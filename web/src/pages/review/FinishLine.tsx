// The finish that a person could have planned: its turns as cards, and a way to try it.

import type { MissedFinish, Review } from "../../protocol";
import { Say, say, t } from "../../text";
import { Problem, useAttempt } from "../../ui/attempt";
import { Icon } from "../../ui/Icon";
import { openPractice } from "../setup/open-table";
import { PlannedLine } from "./PlannedLine";
import { setupAs } from "./PlayThisDeal";
import "./finish-line.css";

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
      <PlannedLine line={line} />
      {deal && (
        <div class="finish-try">
          <p class="aside">{t("findings-finish-practice")}</p>
          <button
            type="button"
            class="button primary"
            aria-busy={busy.value}
            onClick={() => run(() => openPractice(setupAs(review, seat), finish))}
          >
            {t("findings-finish-try")}
          </button>
        </div>
      )}
      <Problem text={problem.value} />
    </div>
  );
}
