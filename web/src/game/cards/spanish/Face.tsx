// The face of a Spanish card. This file and those beside it are fetched when the pack is first wanted.

import type { ComponentChildren } from "preact";
import { dot, draw, GREEN, INK, type Part, RED } from "../../drawing";
import { FIGURES, type Figure, SKIN } from "./figures";
import { JOKERS_SUIT, pipsOf, SUITS, type Suit, YELLOW } from "./suits";
import "./spanish.css";

const suitFor = (code: string) => SUITS[code] ?? JOKERS_SUIT;

/** Parts whose outlines are `width` thick before the transform. */
function Outlined({ parts, at, width = 0.8 }: { parts: Part[]; at?: string; width?: number }) {
  return (
    <g
      transform={at}
      stroke={INK}
      stroke-width={width}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {draw(parts)}
    </g>
  );
}

/** A suit in a box 20 units square. A long emblem leans, and is made stout enough to see. */
export function Sign({ suit }: { suit: string }) {
  const { emblem, long } = suitFor(suit);
  return (
    <Outlined parts={emblem} at={long ? "rotate(32) scale(1.15 .66)" : "scale(.95)"} width={0.6} />
  );
}

function frame({ breaks }: Suit): string {
  const gaps = Array.from({ length: breaks }, (_, at) => (at - (breaks - 1) / 2) * 17);
  const edge = (y: number) => `M-46 ${y}${gaps.map((x) => `H${x - 4}m8 0`).join("")}H46`;
  return `${edge(-66)}V66${edge(66)}M-46-66V66`;
}

function Court({ figure, suit }: { figure: Figure; suit: Suit }) {
  const [x, y] = figure.handAt;
  const held = suit.long
    ? "rotate(8) scale(1.1 1.05) translate(0 -14)"
    : "translate(1 -15) scale(1.3)";
  return (
    <>
      <Outlined parts={figure.body} />
      <Outlined parts={figure.head} at={`translate(${figure.headAt})`} />
      <Outlined parts={suit.emblem} at={`translate(${x} ${y}) ${held}`} width={0.6} />
      <Outlined parts={[[SKIN, dot(x, y, 2.8)]]} />
    </>
  );
}

/** What an ace has behind it: a ribbon round a long emblem, or else a crown and two sprays of laurel. */
const RIBBON: Part[] = [[RED, "M-30 16l5-6-6-3C-12-6 10-8 31-26l-2 8 7 1C14 2-10 2-30 16z"]];
const WREATH: Part[] = [
  [YELLOW, "M-11-37l-4-15 8 6 7-11 7 11 8-6-4 15z"],
  [RED, "M-11-39h22v4h-22z"],
  ...[-1, 1].flatMap((side) =>
    [0, 1, 2, 3].map((at): Part => {
      const [x, y] = [side * (2 + at * 7.5), 50 - at * at * 1.4];
      return [
        GREEN,
        `M${x} ${y}q${side * 2} -9 ${side * 10} ${-7 - at}q0 ${7 + at} ${side * -10} ${7 + at}z`,
      ];
    }),
  ),
];

function Picture({ rank, suit }: { rank: string; suit: Suit }) {
  const figure = FIGURES[rank]?.(suit);
  if (figure) return <Court figure={figure} suit={suit} />;
  const pips = pipsOf(rank, suit);
  // The pips stand a little to the right, clear of the index.
  return (
    <g class="card-pips" transform="translate(3)">
      {rank === "A" && <Outlined parts={suit.long ? RIBBON : WREATH} />}
      {pips.map((at) => (
        <Outlined key={at} parts={suit.emblem} at={at} width={pips.length > 3 ? 0.6 : 0.4} />
      ))}
    </g>
  );
}

interface Props {
  rank: string;
  suit: string;
  plain?: boolean;
  /** The rank's sign. */
  children: ComponentChildren;
}

export function Face({ rank, suit: code, plain, children }: Props) {
  const suit = suitFor(code);
  const corner = (
    <>
      <g transform="translate(-34 -60) scale(.92)">{children}</g>
      <g transform="translate(-35 -27) scale(.82)">
        <Sign suit={code} />
      </g>
    </>
  );
  return (
    <>
      <path
        class="card-frame"
        d={frame(suit)}
        fill="none"
        stroke={INK}
        stroke-width={plain ? 1.6 : 1.1}
      />
      {plain ? (
        <>
          <g transform="translate(29 38) scale(1.6)">{corner}</g>
          {rank in FIGURES ? (
            <g transform="translate(15 22) scale(.66)">
              <Picture rank={rank} suit={suit} />
            </g>
          ) : (
            <g transform="translate(17 36) scale(2.2)">
              <Sign suit={code} />
            </g>
          )}
        </>
      ) : (
        <>
          <Picture rank={rank} suit={suit} />
          {corner}
          <g class="card-foot" transform="rotate(180) translate(-38 -62) scale(.52)">
            {children}
          </g>
        </>
      )}
    </>
  );
}
