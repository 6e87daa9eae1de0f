// A seat in a game that is being played: what it has just said, and whether its person is there.

import type { ComponentChildren } from "preact";
import { levelTitle, regularListed } from "../../backend/catalog";
import type { Line } from "../../protocol";
import { message, t } from "../../text";
import { useSecondsLeft } from "../../ui/Countdown";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { expressionOf } from "../faces/expression";
import { answerWord } from "../state/call-word";
import { hasNoLife, isLosingLife, isSafe, linesOfDeal } from "../state/lives";
import { callOnShow, isOnline, memberById, seatName, type TableState } from "../state/table-state";
import type { Speech } from "./Bubble";
import { LivesOf } from "./Lives";
import { Seat } from "./Seat";

const SeatRemark = lazy(async () => (await import("../regulars/SeatRemark")).SeatRemark);

const SPOKEN: Line["type"][] = ["claim", "lead", "pass"];

export function speechOf(table: TableState, seat: number): Speech | undefined {
  const { connection, room, seating, game } = table;
  const reveal = callOnShow(table);
  if (reveal?.by === seat) {
    const tone = reveal.believed ? "trusting" : "loud";
    return { text: answerWord(reveal, room.setup.options), tone };
  }
  const lines = linesOfDeal(connection.lines.value);
  const said = lines
    .filter((line) => SPOKEN.includes(line.type) && "seat" in line && line.seat === seat)
    .at(-1);
  const tone = said === lines.at(-1) ? "new" : "old";
  if (game.passed.includes(seat)) return { text: message("speech-passed"), tone };
  // Where passers sit out, a pass from an earlier round would suggest that the seat still does.
  if (said?.type === "pass" && !seating.rules.passers_out) {
    return { text: message("speech-pass"), tone };
  }
  if (said?.type === "lead") return { text: message("claim-label", { rank: said.rank }), tone };
  if (said?.type !== "claim") return undefined;
  const claim = { rank: said.rank, count: said.count };
  const open = game.claim?.seat === seat;
  if (open && said.last) return { text: message("speech-last", claim), tone: "loud" };
  return { text: message("claim", claim), tone: open || reveal?.player === seat ? "new" : "old" };
}

function fateOf(table: TableState, seat: number) {
  if (isLosingLife(table, seat)) return "losing";
  if (hasNoLife(table.game, seat)) return "out";
  return isSafe(table.game, seat) ? "safe" : undefined;
}

interface Props {
  table: TableState;
  seat: number;
  children?: ComponentChildren;
}

export function LiveSeat({ table, seat, children }: Props) {
  const { room, seating, game } = table;
  const { level, plays_as, helped, member: memberId } = seating.seats[seat] ?? {};
  const member = isOnline(room) ? memberById(room, memberId) : undefined;
  const seconds = useSecondsLeft(member?.cover_in);
  const left = isOnline(room) && !level && !member;
  const hasStandIn = left || member?.covered;
  const away = member?.here === false;

  const regular = regularListed(level);
  let note = level && <span class="seat-level">{levelTitle(regular?.level ?? level)}</span>;
  if (plays_as)
    note = <span class="seat-alert">{t("seat-plays-as", { level: levelTitle(plays_as) })}</span>;
  if (hasStandIn) note = <span class="seat-alert">{t("seat-computer-playing")}</span>;
  else if (away) {
    const words = seconds === null ? t("seat-away") : t("seat-away-seconds", { seconds });
    note = <span class="seat-alert away">{words}</span>;
  }

  return (
    <Seat
      seat={seat}
      name={seatName(seating, seat)}
      names={seating.seats.map(({ name }) => name)}
      count={game.counts[seat] ?? 0}
      level={level}
      expression={expressionOf(seat, game, table.revealStage)}
      note={note}
      alert={Boolean(plays_as || hasStandIn || away)}
      place={game.places.indexOf(seat) + 1}
      lives={<LivesOf table={table} seat={seat} />}
      fate={fateOf(table, seat)}
      active={seat === (game.phase === "turn" ? game.turn : (game.answerer ?? game.must_call))}
      absent={hasStandIn || away || game.passed.includes(seat)}
      speech={speechOf(table, seat)}
    >
      {helped && (
        <span
          class="seat-help"
          role="img"
          aria-label={t("seat-has-hints")}
          title={t("seat-has-hints")}
        >
          <Icon name="hint" />
        </span>
      )}
      {regular && <SeatRemark table={table} seat={seat} />}
      {children}
    </Seat>
  );
}
