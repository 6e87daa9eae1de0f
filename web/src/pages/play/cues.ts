// Feedback other than the picture: sounds, announcements for screen readers, and in a room a
// vibration and the tab's title on the player's turn.

import { useEffect, useRef } from "preact/hooks";
import { sound } from "../../game/sound";
import {
  describeAnswers,
  describeCounts,
  describeForfeit,
  describeLine,
  describeSets,
  describeTurn,
  evidence,
  goesOut,
  inSequence,
  whyCalled,
} from "../../game/state/narration";
import { turnTimes } from "../../game/state/reveal-stages";
import { isOnline, mayPlay, mustAnswer, type TableState } from "../../game/state/table-state";
import type { Line } from "../../protocol";
import { message, say } from "../../text";
import { useKeys } from "../../ui/keyboard";
import { announce, toast } from "../../ui/notices";
import { tabShowsTurn } from "../../ui/tab-title";
import { keepScreenOn } from "./wake-lock";

const BUZZ_MS = [70, 60, 70];

function soundFor(line: Line): void {
  switch (line.type) {
    case "claim":
      sound(line.last ? "last" : "play");
      break;
    case "lead":
      sound("play");
      break;
    case "reveal":
      sound("call");
      break;
    case "new-deal":
    case "pass":
    case "sneak":
    case "clear":
    case "set":
    case "out":
      break;
    default:
      line satisfies never;
  }
}

function useLineCues({ connection, seating }: TableState): void {
  useEffect(
    () =>
      connection.onLines((lines) => {
        lines.forEach(soundFor);
        // Sets are announced in their own phase.
        const told = lines.map((line) => line.type !== "set" && describeLine(seating, line));
        const facts = evidence(seating, lines.at(-1), connection.game.peek());
        announce(inSequence(...told, ...facts));
        const sneak = lines.find((line) => line.type === "sneak");
        if (sneak) toast(describeLine(seating, sneak));
      }),
    [connection, seating],
  );
}

function useRevealCues({ seating, game: { reveal }, revealStage }: TableState): void {
  useEffect(() => {
    const left = reveal?.type === "reveal" ? (reveal.lives_left ?? null) : null;
    if (revealStage === "sweep") sound(left === null ? "sweep" : left > 0 ? "life" : "out");
    if (revealStage !== "verdict" || reveal?.type !== "reveal") return;
    sound(reveal.bluff ? "bluff" : "truth");
    const forfeit = describeForfeit(seating, reveal);
    if (forfeit) toast(forfeit);
  }, [revealStage]);
}

/** A drum roll after a call, and then a sound for each card as it turns. */
function useDrumRoll({ game: { reveal, timer }, revealStage }: TableState, wanted: boolean): void {
  useEffect(() => {
    if (!wanted || reveal?.type !== "reveal" || !timer?.running) return;
    if (revealStage === "called") sound("roll");
    if (revealStage !== "turning") return;
    const turns = turnTimes(reveal.cards.length, timer).map((ms) => setTimeout(sound, ms, "play"));
    return () => turns.forEach(clearTimeout);
  }, [revealStage]);
}

/** In a game for places, says who has gone out, once any reveal that decided it has been shown. */
function usePlaceCues({ seating, game: { phase, places } }: TableState): void {
  const told = useRef(places.length);
  useEffect(() => {
    if ((phase !== "turn" && phase !== "window") || told.current === places.length) return;
    const news = places.map((seat, index) => goesOut(seating, seat, index + 1)).slice(told.current);
    toast(inSequence(...news, message("line-rest-play-on")));
    told.current = places.length;
  }, [phase, places.length]);
}

function useTurnCues({ room, seating, game }: TableState): void {
  const yourTurn = mayPlay(game) || mustAnswer(seating, game);
  const online = isOnline(room);

  useEffect(() => {
    if (game.phase === "dealing") sound("deal");
    if (game.phase === "discard") announce(describeSets(seating, game.sets));
    if (game.must_call !== null) announce(whyCalled(seating, game.must_call));
    if (mayPlay(game)) announce(describeTurn(seating, game));
    if (mustAnswer(seating, game)) announce(describeAnswers(game));
  }, [game.phase, game.play]);

  useEffect(() => {
    if (!yourTurn) return;
    sound("turn");
    if (!online) return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    tabShowsTurn.value = true;
    return () => {
      tabShowsTurn.value = false;
    };
  }, [yourTurn, online]);
}

export function useCues(table: TableState, { alwaysDrumRoll = false } = {}): void {
  useLineCues(table);
  useRevealCues(table);
  useDrumRoll(table, alwaysDrumRoll || table.game.high_stakes !== null);
  usePlaceCues(table);
  useTurnCues(table);
  useKeys({ t: () => announce(say(describeCounts(table.seating, table.game))) });
  const running = table.game.phase !== "over" && !table.game.paused;
  useEffect(() => (running ? keepScreenOn() : undefined), [running]);
}
