// One call from claim to pick-up, in cards, sized to the limit on a play.

import { catalog } from "../../backend/catalog";
import { Card, CardBack } from "../../game/cards/Card";
import { JOKER } from "../../game/cards/codes";
import { SeatMark } from "../../game/seats/SeatMark";
import { callWord } from "../../game/state/call-word";
import type { RuleFacts, Setup } from "../../protocol";
import { say, t } from "../../text";

const PURPLE = 1;
const FALSE_CARD = "QC";
/** What is claimed, and cards that are true as it. Every pack has them. */
const EXAMPLES = {
  rank: { rank: "7", cards: ["7S", "7H", "7C", "7D"] },
  suit: { rank: "H", cards: ["7H", "JH", "KH", "AH"] },
  lives: { rank: "A", cards: ["AS", "AH", "AC", JOKER, "AD"] },
};

interface Props {
  setup: Setup;
  facts?: RuleFacts | null;
}

export function WorkedCall({ setup: { rules, options }, facts }: Props) {
  const { rank, cards } = EXAMPLES[rules.lives ? "lives" : rules.claims];
  const trueCards = rules.max_cards === 1 ? [] : cards.slice(-1);
  const played = [...trueCards, FALSE_CARD];
  const held = cards.filter((card) => !trueCards.includes(card));
  const claim = { rank, count: played.length };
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
          <b>{t("help-call")}</b> {t("help-call-text", { rank, count: held.length })}{" "}
          {facts && reasonToCall(facts.per_claim + facts.wild - held.length, played.length)}
        </p>
      </li>
      <li>
        <div class="worked-cards turned" aria-hidden="true">
          {played.map((card) => (
            <Card key={card} card={card} />
          ))}
          <span class="worked-speech loud">{t("help-not-as-claimed", { rank })}</span>
        </div>
        <p>
          <b>{t("help-proof")}</b>{" "}
          {t(rules.lives ? "help-lives-proof-text" : "help-proof-text", {
            card: FALSE_CARD,
            player,
          })}
        </p>
      </li>
    </ol>
  );
}

/** `left` is how many cards that are true as the claim the reader does not hold. */
function reasonToCall(left: number, claimed: number): string {
  return left < claimed ? t("help-call-sure") : t("help-call-doubt", { count: left });
}
