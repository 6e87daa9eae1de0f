// A playing card, as wide as `--card-width`. It is only a picture: whatever holds it gives the
// name. The corner index is large, so that a card can be read from a narrow strip of its edge.

import { Court } from "./Court";
import { PIP_SPOTS, RANK_STROKES, SUIT_SHAPES } from "./shapes";
import { rankOf, suitOf } from "./words";
import "./card.css";

function Pips({ rank, suit }: { rank: string; suit: string }) {
  const shape = SUIT_SHAPES[suit];
  if (rank === "A") {
    return (
      <>
        <circle class="card-halo" r="27" />
        <circle class="card-halo" r="30.5" stroke-dasharray="0 3.99" stroke-width="1.6" />
        <path d={shape} transform="scale(1.9)" />
      </>
    );
  }
  return (
    <>
      {PIP_SPOTS[rank]?.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={shape}
          transform={`translate(${x} ${y}) scale(${y > 0 ? -0.9 : 0.9})`}
        />
      ))}
    </>
  );
}

/** `card` is a code, such as "7H". */
export function Card({ card }: { card: string }) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  return (
    <svg class={`card suit-${suit}`} viewBox="-50 -70 100 140" aria-hidden="true">
      {[0, 180].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          {"JQK".includes(rank) && <Court rank={rank} suit={suit} />}
          <g class="card-index">
            <path class="card-rank" d={RANK_STROKES[rank]} transform="translate(-35 -61)" />
            <path d={SUIT_SHAPES[suit]} transform="translate(-35.5 -27) scale(.85)" />
          </g>
        </g>
      ))}
      <g class="card-pips">
        <Pips rank={rank} suit={suit} />
      </g>
    </svg>
  );
}

export function CardBack() {
  return <span class="card card-back" />;
}
