// Which expression a computer player wears. It is worked out from what everyone has seen, and
// never from a card before the table marks it true or false. The one exception is a
// regular's tell, which the table sends.

import type { GameShown } from "../../protocol";
import { type RevealStage, showsVerdict } from "../state/reveal-stages";

export type Mood = "calm" | "thinking" | "calling" | "caught" | "vindicated" | "winning";
export type Tell = NonNullable<GameShown["tell"]>;
export type Expression = Mood | Tell;

export const isTell = (expression: Expression) => expression === "glance" || expression === "grin";

/** The fields that are the same on every screen, a watcher's included. */
type Seen = Pick<
  GameShown,
  "phase" | "turn" | "reveal" | "places" | "deal" | "answerer" | "tell" | "claim"
>;

export function expressionOf(seat: number, seen: Seen, stage: RevealStage | null): Expression {
  const reveal = stage && seen.reveal?.type === "reveal" ? seen.reveal : null;
  if (reveal && (seat === reveal.by || seat === reveal.player)) {
    if (!showsVerdict(stage)) return seat === reveal.by && !reveal.believed ? "calling" : "calm";
    // A player who was believed comes out of it well, whatever the cards were.
    const cameOutWell =
      seat === reveal.by ? reveal.bluff !== reveal.believed : !reveal.bluff || reveal.believed;
    return cameOutWell ? "vindicated" : "caught";
  }
  if (seen.tell && seen.claim?.seat === seat) return seen.tell;
  // With lives every seat is placed, and only the first has won.
  if (seen.deal ? seen.places[0] === seat : seen.places.includes(seat)) return "winning";
  if (seen.answerer === seat) return "thinking";
  return seen.phase === "turn" && seen.turn === seat ? "thinking" : "calm";
}
