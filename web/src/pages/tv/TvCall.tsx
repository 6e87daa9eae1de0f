// A call on a big screen: the word itself, and then the two players face to face under the cards.

import { expressionOf } from "../../game/faces/expression";
import { Portrait } from "../../game/faces/Portrait";
import { LivesOf } from "../../game/seats/Lives";
import { answerWord } from "../../game/state/call-word";
import { headline } from "../../game/state/narration";
import { showsVerdict } from "../../game/state/reveal-stages";
import { seatName, type TableState } from "../../game/state/table-state";
import type { RevealLine, RoomShown } from "../../protocol";
import { Say, say, t } from "../../text";
import { classes } from "../../ui/classes";
import "./tv-call.css";

export function CallWord({ room, call }: { room: RoomShown; call: RevealLine }) {
  const word = say(answerWord(call, room.setup.options));
  return (
    <p
      class={classes("tv-call-word", call.believed && "trusting")}
      dir="auto"
      style={{ "--letters": word.length }}
    >
      {word}
    </p>
  );
}

export function CallerAndPlayer({ table, call }: { table: TableState; call: RevealLine }) {
  const { seating, game, revealStage } = table;
  const judged = showsVerdict(revealStage);
  const words = headline(table);
  const side = (seat: number) => (
    <div class={classes("tv-call-seat", judged && seat === call.taker && "taker")}>
      <Portrait
        seat={seat}
        level={seating.seats[seat]?.level}
        expression={expressionOf(seat, game, revealStage)}
      />
      <bdi class="tv-name">{say(seatName(seating, seat))}</bdi>
      <LivesOf table={table} seat={seat} />
      {judged && seat === call.taker && !game.deal && (
        <b class="tv-taken">{t("tv-cards-taken", { count: call.pile })}</b>
      )}
    </div>
  );
  return (
    <div class="tv-call">
      {side(call.by)}
      <p
        key={judged}
        class={classes("tv-call-text", !judged && "called")}
        style={{ "--letters": judged ? say(words).length : 1 }}
      >
        {judged ? (
          <Say text={words} />
        ) : (
          t(call.believed ? "tv-believes" : "tv-calls", { rank: call.rank, count: call.count })
        )}
      </p>
      {side(call.player)}
    </div>
  );
}
