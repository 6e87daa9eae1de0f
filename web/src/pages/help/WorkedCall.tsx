// One call from claim to pick-up, in cards, sized to the limit on a play.

import { Card, CardBack } from "../../game/cards/Card";
import { cardName, claimWords } from "../../game/cards/words";
import { SeatMark } from "../../game/seats/SeatMark";
import { callWord } from "../../game/state/call-word";
import type { Setup } from "../../protocol";
import { say } from "../../text";

const PURPLE = 1;
const FALSE_CARD = "QC";
const SEVENS = ["7S", "7H", "7C", "7D"];

export function WorkedCall({ setup: { rules, options } }: { setup: Setup }) {
  const trueCards = rules.max_cards === 1 ? [] : SEVENS.slice(-1);
  const played = [...trueCards, FALSE_CARD];
  const held = SEVENS.filter((card) => !trueCards.includes(card));
  const claim = claimWords(played.length, "7");
  const reasoning =
    rules.packs === 1
      ? "A pack has only four, so that claim cannot be true."
      : `That leaves only ${4 * rules.packs - held.length} for everyone else, and you are doubtful.`;

  return (
    <ol class="worked-call">
      <li>
        <div class="worked-cards" aria-hidden="true">
          {played.map((card) => (
            <CardBack key={card} />
          ))}
          <span class="worked-speech">
            <SeatMark seat={PURPLE} /> {claim}
          </span>
        </div>
        <p>
          <b>The claim.</b> Purple adds to the pile, face down, and says “{claim}”.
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
          <b>The call.</b> You are holding {claimWords(held.length, "7")} yourself. {reasoning}
        </p>
      </li>
      <li>
        <div class="worked-cards turned" aria-hidden="true">
          {played.map((card) => (
            <Card key={card} card={card} />
          ))}
          <span class="worked-speech loud">Not a 7</span>
        </div>
        <p>
          <b>The proof.</b> Over it goes: the {cardName(FALSE_CARD)}! Purple picks up the whole
          pile. Had the claim been true, you would have.
        </p>
      </li>
    </ol>
  );
}
