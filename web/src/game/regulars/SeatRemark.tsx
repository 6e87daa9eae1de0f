// What a regular says at its seat, for a moment. A screen reader is also told of its tell.

import { say, type Text, t } from "../../text";
import { useAfter } from "../../ui/after";
import { showsVerdict } from "../state/reveal-stages";
import { seatName, type TableState } from "../state/table-state";
import { remarkAfter, wordsOf } from "./remarks";
import "./regulars.css";

const SHOWN_MS = 3_500;

function Briefly({ words }: { words: Text }) {
  return useAfter(SHOWN_MS) ? null : <span class="remark">{say(words)}</span>;
}

export function SeatRemark({ table, seat }: { table: TableState; seat: number }) {
  const { connection, seating, game, revealStage } = table;
  const isUndecided = game.claim !== null || (revealStage !== null && !showsVerdict(revealStage));
  const remark = isUndecided
    ? undefined
    : remarkAfter(connection.lines.value, seating.seats, game.number);
  const tell = game.claim?.seat === seat && game.tell;
  return (
    <>
      {remark?.seat === seat && (
        <Briefly key={remark.occasion} words={wordsOf(remark, seating.seats)} />
      )}
      <span class="visually-hidden" aria-live="polite">
        {tell && t(`regulars-tell-${tell}`, { player: seatName(seating, seat) })}
      </span>
    </>
  );
}
