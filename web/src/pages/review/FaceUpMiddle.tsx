// The middle of the review's table: the result at the first step, and after that the play and pile.

import { ClaimSign } from "../../game/cards/ClaimSign";
import { SeatMark } from "../../game/seats/SeatMark";
import { liesTold } from "../../game/state/lies";
import { PileCount } from "../../game/table/PileCount";
import { Reveal } from "../../game/table/Reveal";
import type { Review, Step } from "../../protocol";
import { rich, Say, say, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { FaceUpCards } from "./FaceUpCards";
import { type AtStep, chapterAt } from "./position";
import "./face-up-middle.css";

/** In a game with lives: the deal and its rank, or who has just lost a life. */
function DealNote({ review, position: { index, step } }: AtStep) {
  const chapter = chapterAt(review, index);
  if (!chapter) return null;
  const { rank, number } = chapter;
  const player = step.loser === null ? undefined : review.seats[step.loser]?.name;
  return (
    <div class="deal-note">
      <ClaimSign claim={rank} />
      <p>
        <b>{t("replay-chapter", { number, rank })}</b>
        {player && <span>{rich("replay-lost-life", { player })}</span>}
      </p>
    </div>
  );
}

/** The pile beneath the play, if there is one, or where it has just gone. */
function FaceUpPile({ review, step }: { review: Review; step: Step }) {
  if (step.taker !== null) {
    const player = review.seats[step.taker]?.name ?? "";
    const cards = <b>{t("cards", { count: step.taken.length })}</b>;
    return (
      <p class="pile-gone">
        <SeatMark seat={step.taker} />
        <span>{rich("replay-took", { player, cards })}</span>
      </p>
    );
  }
  const count = step.pile.length;
  const beneath = step.pile.slice(0, Math.max(0, count - step.cards.length));
  if (beneath.length === 0 && step.cards.length > 0) return null;
  return (
    <div class="face-up-pile">
      <p>
        <PileCount count={count} />
      </p>
      <FaceUpCards review={review} cards={beneath} claim={step.rank} />
    </div>
  );
}

export function FaceUpMiddle({ review, position, yours }: AtStep & { yours: number | null }) {
  const { index, step } = position;
  if (index === 0) {
    return (
      <div class="face-up-middle verdict">
        <h2 style={{ "--letters": say(review.result).length }}>
          <Icon name="crown" /> <Say text={review.result} />
        </h2>
        <p>{say(liesTold(review.seats, yours, review.rules.lives))}</p>
      </div>
    );
  }
  return (
    <div class="face-up-middle">
      {review.rules.lives ? (
        <DealNote review={review} position={position} />
      ) : (
        <FaceUpPile review={review} step={step} />
      )}
      <div class="face-up-play">
        {step.cards.length > 0 && <Reveal key={step.turn} cards={step.cards} stage="verdict" />}
      </div>
    </div>
  );
}
