// A playing card, as wide as `--card-width`. It is only a picture: whatever holds it gives the
// name. The corner index is large, so that a card can be read from a narrow strip of its edge.

import { useId } from "preact/hooks";
import { t } from "../../text";
import { Court } from "./Court";
import { JOKER, rankOf, suitOf } from "./codes";
import { isSpanish, spanishDrawings } from "./pack";
import { JOKER_STROKE, PIP_SPOTS, SIGN_STROKES, SUIT_SHAPES } from "./shapes";
import "./card.css";

interface Face {
  rank: string;
  suit: string;
}

function Pips({ rank, suit }: Face) {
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
          transform={`translate(${x} ${y}) scale(${y > 0 ? -0.86 : 0.86})`}
        />
      ))}
    </>
  );
}

/** A rank as this language's cards show it. A sign that has no strokes is set in type. */
export function RankSign({ rank }: { rank: string }) {
  const sign = t("rank-sign", { rank });
  const strokes = rank === rankOf(JOKER) ? JOKER_STROKE : SIGN_STROKES[sign];
  if (strokes) return <path class="card-rank" d={strokes} />;
  return (
    <text class="card-rank lettered" y="21">
      {sign}
    </text>
  );
}

function Corner({ rank, suit }: Face) {
  return (
    <>
      <g transform="translate(-35 -61)">
        <RankSign rank={rank} />
      </g>
      <path d={SUIT_SHAPES[suit]} transform="translate(-35.5 -27) scale(.85)" />
    </>
  );
}

function FullFace(face: Face) {
  return (
    <>
      {[0, 180].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          {"JQKX".includes(face.rank) && <Court {...face} />}
          <g class={angle ? "card-foot" : undefined}>
            <Corner {...face} />
          </g>
        </g>
      ))}
      <Pips {...face} />
    </>
  );
}

function PlainFace(face: Face) {
  return (
    <>
      <g transform="translate(33 39) scale(1.6)">
        <Corner {...face} />
      </g>
      <path d={SUIT_SHAPES[face.suit]} transform="translate(21 39) scale(2.1)" />
    </>
  );
}

/** Blank for the moment that the drawings take to arrive. */
function SpanishFace(face: Face & { plain?: boolean }) {
  const spanish = spanishDrawings.value;
  if (!spanish) return null;
  return (
    <spanish.Face {...face}>
      <RankSign rank={face.rank} />
    </spanish.Face>
  );
}

/** The class that gives a suit its colour. */
export const suitClass = (suit: string) => `${isSpanish.value ? "spanish" : "suit"}-${suit}`;

/** `card` is a code, such as "7H". A `plain` card has no pips, so it can be read when small. */
export function Card({ card, plain }: { card: string; plain?: boolean }) {
  const face = { rank: rankOf(card), suit: suitOf(card) };
  const ink = useId();
  const StandardFace = plain ? PlainFace : FullFace;
  // Under a light theme no page can opt out of Chromium's darkening of all pages. That blackens a
  // background and whitens a small card's plain ink, but leaves a light shape and a dark gradient.
  return (
    <svg class={`card ${suitClass(face.suit)}`} viewBox="-50 -70 100 140" aria-hidden="true">
      <linearGradient id={ink} gradientUnits="userSpaceOnUse">
        <stop stop-color="currentColor" />
      </linearGradient>
      <rect class="card-paper" x="-50" y="-70" width="100" height="140" rx="9" />
      <g fill={`url(#${ink})`} style={{ "--card-ink": `url(#${ink})` }}>
        {isSpanish.value ? <SpanishFace {...face} plain={plain} /> : <StandardFace {...face} />}
      </g>
    </svg>
  );
}

export function CardBack() {
  return <span class="card card-back" />;
}
