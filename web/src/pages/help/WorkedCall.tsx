// One call from claim to pick-up, in cards, sized to the limit on a play.

import { catalog } from "../../backend/catalog";
import { Card, CardBack } from "../../game/cards/Card";
import { SeatMark } from "../../game/seats/SeatMark";
import { callWord } from "../../game/state/call-word";
import type { RuleFacts, Setup } from "../../protocol";
import { say, t } from "../../text";

const PURPLE = 1;
const FALSE_CARD = "QC";
const RANK = "7";
const SEVENS = ["7S", "7H", "7C", "7D"];

interface Props {
  setup: Setup;
  facts?: RuleFacts | null;
}

export function WorkedCall({ setup: { rules, options }, facts }: Props) {
  const trueCards = rules.max_cards === 1 ? [] : SEVENS.slice(-1);
  const played = [...trueCards, FALSE_CARD];
  const held = SEVENS.filter((card) => !trueCards.includes(card));
  const claim = { rank: RANK, count: played.length };
  const player = catalog.seats.names[PURPLE] ?? "";

  return (
    <ol class="worked-call">
      <li>
        <div class="worked-cards" aria-hidden="true">
          {played.map((card) => (
            <CardBack key={card} />
          ))}
          <span class="worked-speech">
            <SeatMark seat={PURPLE} /> {t("claim", claim)}
          </span>
        </div>
        <p>
          <b>{t("help-claim")}</b> {t("help-claim-text", { ...claim, player })}
        </p>
      </li>
      <li>
        <div class="worked-cards" aria-hidden="true">
          {held.map((card) => (
            <Card key={card} card={card} />
          ))}
          <span class="worked-speech loud">{say(callWord(options))}</span>
        </div>
        <p>
          <b>{t("help-call")}</b> {t("help-call-text", { rank: RANK, count: held.length })}{" "}
          {facts && reasonToCall(facts.copies - held.length, played.length)}
        </p>
      </li>
      <li>
        <div class="worked-cards turned" aria-hidden="true">
          {played.map((card) => (
            <Card key={card} card={card} />
          ))}
          <span class="worked-speech loud">{t("help-not-a-seven")}</span>
        </div>
        <p>
          <b>{t("help-proof")}</b> {t("help-proof-text", { card: FALSE_CARD, player })}
        </p>
      </li>
    </ol>
  );
}

/** `left` is how many cards of the rank the reader does not hold. */
function reasonToCall(left: number, claimed: number): string {
  return left < claimed ? t("help-call-sure") : t("help-call-doubt", { count: left });
}
