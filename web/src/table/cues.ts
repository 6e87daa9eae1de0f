// What the table tells people besides drawing it: sounds, announcements for screen readers, and
// in a room a buzz and the tab's title when it is their turn.

import { useEffect } from "preact/hooks";
import { cardCount, rankOf } from "../cards/words";
import type { HandShown, Line } from "../protocol";
import { announce, toast } from "../ui/notices";
import { tell, whoseTurn } from "./narration";
import { mayAnswer, mayPlay, type Scene, seatName } from "./scene";
import { sound } from "./sound";

const BUZZ_MS = [70, 60, 70];

function soundFor(line: Line): void {
  if (line.type === "claim") sound(line.last ? "last" : "play");
  if (line.type === "reveal") sound("call");
}

/** What a glance at the hand would show of another's claim; there is no time to hear it read. */
function evidence(line: Line | undefined, hand: HandShown | null | undefined): string[] {
  if (line?.type !== "claim" || !hand || hand.seat === line.seat) return [];
  const held = hand.cards.filter((card) => rankOf(card) === line.rank);
  return [`You hold ${held.length || "none"}`];
}

function useLineCues({ connection, seating }: Scene): void {
  useEffect(
    () =>
      connection.onLines((lines) => {
        lines.forEach(soundFor);
        const told = lines.map((line) => tell(seating, line));
        announce([...told, ...evidence(lines.at(-1), connection.game.peek()?.hand)].join(". "));
        const sneak = lines.find((line) => line.type === "sneak");
        if (sneak) toast(tell(seating, sneak));
      }),
    [connection, seating],
  );
}

function useRevealCues({ room, seating, game: { reveal }, beat }: Scene): void {
  useEffect(() => {
    if (beat === "sweep") sound("sweep");
    if (beat !== "verdict" || reveal?.type !== "reveal") return;
    sound(reveal.bluff ? "bluff" : "truth");
    const { forfeit } = room.setup.options;
    if (forfeit && reveal.taker !== null) {
      toast(`Forfeit (${seatName(seating, reveal.taker)}): ${forfeit}`);
    }
  }, [beat]);
}

function useTurnCues({ room, seating, game }: Scene): void {
  // With believing, answering a play is how a turn begins.
  const yourTurn = mayPlay(game) || (seating.rules.believe && mayAnswer(game));
  const online = room.kind === "room";

  useEffect(() => {
    if (game.phase === "dealing") sound("deal");
    if (mayPlay(game)) announce(`${whoseTurn(seating, game)}. ${cardCount(game.pile)} in the pile`);
  }, [game.phase, game.play]);

  useEffect(() => {
    if (!yourTurn) return;
    sound("turn");
    if (!online) return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    const { title } = document;
    document.title = `Your turn! · ${title}`;
    return () => {
      if (document.title.endsWith(title)) document.title = title;
    };
  }, [yourTurn, online]);
}

/** Keep the screen on while a game runs. The browser drops the lock when the page is hidden. */
function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}

export function useCues(scene: Scene): void {
  useLineCues(scene);
  useRevealCues(scene);
  useTurnCues(scene);
  useWakeLock(scene.game.phase !== "over" && !scene.game.paused);
}
