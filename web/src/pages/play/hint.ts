import { useEffect, useState } from "preact/hooks";
import type { Choice } from "../../game/hand/choice";
import {
  isOnline,
  isShared,
  mayAnswer,
  mayPlay,
  type TableState,
} from "../../game/state/table-state";
import type { Advice, GameShown } from "../../protocol";
import { message } from "../../text";
import { dialogIsOpen } from "../../ui/keyboard";
import { toast } from "../../ui/notices";
import type { TableDialogs } from "./dialog-state";
import { lineToPlay } from "./practice";

/**
 * Asks for a hint, and holds it for as long as the decision that it is about stays open. While a
 * finish is being practised, that is the hint, and it is shown unasked at the start.
 */
export function useHint(table: TableState, choice: Choice, dialogs: TableDialogs) {
  const { connection, room, seating, game } = table;
  const [hint, setHint] = useState<{ decision: string; reason: Advice["reason"] }>();
  // With the hand's seat, so that a hint goes when a shared device's cover comes back.
  const decisionIn = (shown: GameShown | null) =>
    `${shown?.number} ${shown?.play} ${shown?.phase} ${shown?.hand?.seat}`;
  const alone = !isOnline(room) && !isShared(seating);
  const helped = alone ? seating.hints : game.hand && seating.seats[game.hand.seat]?.helped;
  const decision = decisionIn(game);

  // The claim can be settled after its advice has opened, before the table has heard of the pause.
  useEffect(() => {
    if (dialogs.dialog !== null && typeof dialogs.dialog !== "string") dialogs.close();
  }, [decision]);

  useEffect(() => {
    if (lineToPlay(table)) dialogs.open("plan");
  }, []);

  async function ask() {
    if (lineToPlay(table)) return dialogs.open("plan");
    const advice = await connection.hint(game.play);
    if (decisionIn(connection.game.peek()) !== decision || dialogIsOpen()) return;
    if (advice.type === "reply") return toast(advice.refusal ?? message("hint-none"));
    if (alone && mayAnswer(game) && game.timer) return dialogs.open(advice);
    if (mayPlay(game)) choice.follow(advice);
    setHint({ decision, reason: advice.reason });
  }

  return {
    ask: helped ? ask : undefined,
    reason: hint?.decision === decision ? hint.reason : undefined,
    dismiss: () => setHint(undefined),
  };
}
