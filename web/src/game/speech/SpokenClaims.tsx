// Says claims, calls and verdicts aloud. Anyone nearby can hear, so the words are made from the
// table's public history alone, as a watcher would read it.

import { useEffect, useRef } from "preact/hooks";
import type { Line, RevealLine } from "../../protocol";
import { type Message, message, say } from "../../text";
import { callWord } from "../state/call-word";
import { describeLine, inSequence, outcome } from "../state/narration";
import { showsVerdict } from "../state/reveal-stages";
import { seatName, type TableState } from "../state/table-state";
import { speak, stopSpeaking } from "./voice";

export function SpokenClaims({ table }: { table: TableState }) {
  const { connection, room, revealStage } = table;
  const seating = { ...table.seating, mine: [] };
  /** What follows a call is held back until the screen shows it. */
  const held = useRef<Message[]>([]);

  function speakAll(sentences: Message[]): void {
    if (sentences.length > 0) speak(say(inSequence(...sentences)));
  }

  function inBrief(line: Line): Message {
    if (line.type !== "claim") return describeLine(seating, line);
    const { seat, rank, count, last } = line;
    const claim = message("aloud-claim", { player: seatName(seating, seat), rank, count });
    return last ? inSequence(claim, message("aloud-last", { count })) : claim;
  }

  function challenge({ by, believed }: RevealLine): Message {
    const player = seatName(seating, by);
    if (believed) return message("aloud-believe", { player });
    return message("aloud-call", { player, word: callWord(room.setup.options) });
  }

  function hear(lines: Line[]): void {
    const at = lines.findIndex((line) => line.type === "reveal");
    const reveal = lines[at];
    if (reveal?.type !== "reveal") {
      speakAll([...held.current.splice(0), ...lines.map(inBrief)]);
      return;
    }
    stopSpeaking();
    speakAll([...lines.slice(0, at).map(inBrief), challenge(reveal)]);
    held.current = [
      message(reveal.bluff ? "aloud-bluff" : "aloud-true"),
      outcome(seating, reveal),
      ...lines.slice(at + 1).map(inBrief),
    ];
  }

  useEffect(() => connection.onLines(hear), [connection, room]);
  useEffect(() => {
    if (revealStage === null || showsVerdict(revealStage)) speakAll(held.current.splice(0));
  }, [revealStage]);
  return null;
}
