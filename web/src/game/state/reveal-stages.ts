// A reveal arrives with its outcome already applied. The screen shows it in four stages, timed as
// fractions of the reveal's length, and holds back the new counts and hand until the last. A page
// that opens in mid-reveal starts at the right stage.

import { useEffect, useRef, useState } from "preact/hooks";
import { timeLeft } from "../../backend/timers";
import type { GameShown, Timer } from "../../protocol";

const STAGES = [
  { stage: "called", from: 0 },
  { stage: "turning", from: 0.2 },
  { stage: "verdict", from: 0.42 },
  { stage: "sweep", from: 0.82 },
] as const;

/** With lives no pile is swept away. The last stage shows the life being lost, and is longer. */
const STAGES_FOR_A_LIFE = [...STAGES.slice(0, -1), { stage: "sweep", from: 0.64 }] as const;

/** How long one card takes to turn over. */
const TURN_MS = 360;

export type RevealStage = (typeof STAGES)[number]["stage"];

/** Whether the cards are marked as true or false by this stage. */
export const showsVerdict = (revealStage: RevealStage | null) =>
  revealStage === "verdict" || revealStage === "sweep";

/** When each card starts to turn, from the start of that stage. The last is over by the verdict. */
export function turnTimes(cards: number, timer: Timer | null | undefined): number[] {
  const [, turning, verdict] = STAGES;
  const spare = Math.max(0, (verdict.from - turning.from) * (timer?.total_ms ?? 0) - TURN_MS);
  return Array.from({ length: cards }, (_, card) => (spare * card) / Math.max(1, cards - 1));
}

export function useRevealStage({ phase, timer, deal }: GameShown): RevealStage | null {
  const stages = deal ? STAGES_FOR_A_LIFE : STAGES;
  const [, redraw] = useState({});
  const done = timer?.total_ms ? 1 - timeLeft(timer) / timer.total_ms : 1;

  useEffect(() => {
    const next = stages.find(({ from }) => from > done);
    if (phase !== "reveal" || !timer?.running || !next) return;
    const wait = setTimeout(() => redraw({}), (next.from - done) * timer.total_ms);
    return () => clearTimeout(wait);
  });

  if (phase !== "reveal") return null;
  return stages.filter(({ from }) => from <= done).at(-1)?.stage ?? "called";
}

/** The game before the sets that it is about to show have left their hands. */
function beforeDiscards(game: GameShown): GameShown {
  const { sets, hand } = game;
  if (game.phase === "discard" || sets.length === 0) return game;
  const cardsOf = (seat: number) => sets.flatMap((set) => (set.seat === seat ? set.cards : []));
  const counts = game.counts.map((count, seat) => count + cardsOf(seat).length);
  return {
    ...game,
    counts,
    places: game.places.filter((seat) => counts[seat] === 0),
    hand: hand && { ...hand, cards: [...hand.cards, ...cardsOf(hand.seat)] },
    discarded_ranks: game.discarded_ranks.slice(0, -sets.length),
  };
}

/** The game without the outcome of a deal or a reveal that is still being played out. */
export function useGameBeforeOutcome(sent: GameShown, revealStage: RevealStage | null): GameShown {
  const game = beforeDiscards(sent);
  const before = useRef(game);
  const { reveal } = game;
  if (!revealStage || !reveal) {
    before.current = game;
    return game;
  }
  if (revealStage === "sweep") return { ...game, pile: reveal.pile, lead: before.current.lead };
  const taker = reveal.type === "reveal" ? reveal.taker : null;
  const judged = showsVerdict(revealStage);
  const shown = {
    ...game,
    pile: reveal.pile,
    lesson: judged ? game.lesson : before.current.lesson,
  };
  if (game.deal) {
    const lives = game.lives.map((left, seat) => (seat === taker && !judged ? left + 1 : left));
    return { ...shown, lives };
  }
  return {
    ...shown,
    counts: game.counts.map((count, seat) => (seat === taker ? count - reveal.pile : count)),
    places: before.current.places,
    lead: before.current.lead,
    hand: game.hand && before.current.hand,
  };
}
