// A hand or a pile, face up, filling whatever space it is given.

import { Card, RankSign, suitClass } from "../../game/cards/Card";
import { rankOf, suitOf } from "../../game/cards/codes";
import { SuitShape } from "../../game/cards/SuitSign";
import { message, t } from "../../text";
import { useSize } from "./size";
import { spreadFor } from "./spread";

/** A card's corner alone; with a `count`, it stands for that many cards of the rank. */
function Corner({ card, count }: { card: string; count?: number }) {
  return (
    <svg
      class={`corner ${count ? "" : suitClass(suitOf(card))}`}
      viewBox="-15 -8 30 55"
      aria-hidden="true"
    >
      <RankSign rank={rankOf(card)} />
      {count ? (
        <>
          <rect class="corner-foot" x="-15" y="24" width="30" height="23" />
          <text y="43">{t("table-number", { count })}</text>
        </>
      ) : (
        <g transform="translate(0 34) scale(.85)">
          <SuitShape suit={suitOf(card)} />
        </g>
      )}
    </svg>
  );
}

function byRank(cards: string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const card of cards) groups.set(rankOf(card), [...(groups.get(rankOf(card)) ?? []), card]);
  return groups;
}

interface Props {
  cards: string[];
  isLit: (card: string) => boolean;
  /** Cards that have just been picked up. */
  fresh?: string[];
}

export function FaceUpCards({ cards, isLit, fresh = [] }: Props) {
  const [space, size] = useSize<HTMLDivElement>();
  const groups = byRank(cards);
  const { form, strip, perRow } = spreadFor(cards.length, groups.size, size);
  const stacks = form === "ranks" ? [...groups.values()] : cards.map((card) => [card]);
  const claims = [...groups].map(([rank, { length }]) => message("claim", { rank, count: length }));
  const label = cards.length > 0 ? t("replay-cards", { claims }) : t("replay-no-cards");

  // Copies from two packs look alike, so each fresh card marks just one of them.
  const unmarked = [...fresh];
  const isFresh = (card: string) =>
    unmarked.includes(card) && unmarked.splice(unmarked.indexOf(card), 1).length > 0;

  return (
    <div ref={space} class="face-up-cards" role="img" aria-label={label}>
      <div class={`spread ${form}`} style={{ "--strip": `${strip}px`, "--per-row": perRow || 1 }}>
        {stacks.map((stack, index) => {
          const [card = ""] = stack;
          const classes = [isLit(card) && "lit", stack.some(isFresh) && "fresh"];
          return (
            <span key={index} class={classes.filter(Boolean).join(" ")}>
              {form === "whole" ? (
                <Card card={card} />
              ) : (
                <Corner card={card} count={form === "ranks" ? stack.length : undefined} />
              )}
            </span>
          );
        })}
      </div>
    </div>
  );
}
