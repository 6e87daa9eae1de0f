// The turns of a finish, as cards: one row for each, in order of play.

import { Card } from "../../game/cards/Card";
import type { PlannedTurn } from "../../protocol";
import { message, say, t } from "../../text";
import { MarkSign } from "./marks";
import "./planned-line.css";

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

export function PlannedLine({ line }: { line: PlannedTurn[] }) {
  return (
    <ol class="planned-line" aria-label={t("findings-finish-line")}>
      {line.map((planned) => (
        <Planned key={planned.turn} planned={planned} />
      ))}
    </ol>
  );
}
