// A hand or a pile, face up, filling whatever space it is given.

import { Card, RankSign, suitClass } from "../../game/cards/Card";
import { ClaimShape } from "../../game/cards/ClaimSign";
import { rankOf, suitOf } from "../../game/cards/codes";
import { SuitShape } from "../../game/cards/SuitSign";
import { isTrueAs } from "../../game/cards/truth";
import { groupHand } from "../../game/hand/groups";
import type { Review } from "../../protocol";
import { message, t } from "../../text";
import { classes } from "../../ui/classes";
import { useSize } from "./size";
import { spreadFor } from "./spread";
import "./face-up-cards.css";

function Corner({ card }: { card: string }) {
  return (
    <svg class={`corner ${suitClass(suitOf(card))}`} viewBox="-15 -8 30 55" aria-hidden="true">
      <RankSign rank={rankOf(card)} />
      <g transform="translate(0 34) scale(.85)">
        <SuitShape suit={suitOf(card)} />
      </g>
    </svg>
  );
}

/** Stands for so many cards of one rank or suit. */
function Tally({ claim, count }: { claim: string; count: number }) {
  return (
    <svg class="corner" viewBox="-15 -8 30 55" aria-hidden="true">
      <ClaimShape claim={claim} />
      <rect class="corner-foot" x="-15" y="24" width="30" height="23" />
      <text y="43">{t("table-number", { count })}</text>
    </svg>
  );
}

interface Props {
  review: Review;
  cards: string[];
  /** The cards that are true as this claim are lit. */
  claim: string | null;
  /** Cards that have just been picked up. */
  fresh?: string[];
}

export function FaceUpCards({ review, cards, claim, fresh = [] }: Props) {
  const [space, size] = useSize<HTMLDivElement>();
  const groups = groupHand(cards, { ...review, pack_ranks: review.ranks });
  const { form, strip, perRow } = spreadFor(cards.length, groups.length, size);
  const stacks = groups.flatMap((group) =>
    form === "ranks" ? group : group.cards.map((held) => ({ ...group, cards: [held] })),
  );
  const claims = groups.map((each) =>
    message("claim", { rank: each.claim, count: each.cards.length }),
  );
  const label = cards.length > 0 ? t("replay-cards", { claims }) : t("replay-no-cards");

  // Copies from two packs look alike, so each fresh card marks just one of them.
  const unmarked = [...fresh];
  const isFresh = (card: string) =>
    unmarked.includes(card) && unmarked.splice(unmarked.indexOf(card), 1).length > 0;

  return (
    <div ref={space} class="face-up-cards" role="img" aria-label={label}>
      <div class={`spread ${form}`} style={{ "--strip": `${strip}px`, "--per-row": perRow || 1 }}>
        {stacks.map((stack, index) => {
          const codes = stack.cards.map(({ card }) => card);
          const [card = ""] = codes;
          const lit = isTrueAs(review.true_as, card, claim);
          return (
            <span key={index} class={classes(lit && "lit", codes.some(isFresh) && "fresh")}>
              {form === "whole" && <Card card={card} />}
              {form === "corners" && <Corner card={card} />}
              {form === "ranks" && <Tally claim={stack.claim} count={codes.length} />}
            </span>
          );
        })}
      </div>
    </div>
  );
}
