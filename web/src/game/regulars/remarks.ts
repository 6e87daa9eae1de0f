// When a regular speaks, and which of its lines. Only the public history and the seats' levels are
// given here, so no line can tell of a hidden card.

import { isRegular } from "../../backend/catalog";
import type { Line, Message, SeatShown } from "../../protocol";

type Occasion = "hello" | "catches" | "caught" | "wrong" | "wins" | "loses";
type Seats = Pick<SeatShown, "level">[];

interface Remark {
  seat: number;
  occasion: Occasion;
}

/** A regular speaks the first time that a thing happens to it in a game, and then one time in so many. */
const ONE_IN = 3;
const MOVES: Line["type"][] = ["claim", "lead", "pass", "reveal"];

export const wordsOf = ({ seat, occasion }: Remark, seats: Seats): Message => ({
  id: `remark-${seats[seat]?.level}-${occasion}`,
});

/** The regulars take it in turns, from game to game, to greet and to lose. */
function speakerIn(gameNumber: number, seats: Seats): number | undefined {
  const regulars = [...seats.keys()].filter((seat) => isRegular(seats[seat]?.level));
  return regulars[(gameNumber - 1) % regulars.length];
}

function occasionsOf(line: Line): Remark[] {
  if (line.type !== "reveal" || line.believed) return [];
  if (!line.bluff) return line.unasked ? [] : [{ seat: line.by, occasion: "wrong" }];
  return [
    { seat: line.by, occasion: "catches" },
    { seat: line.player, occasion: "caught" },
  ];
}

/** At most one, and none once a claim has followed, so that it is never in a claim's way. */
export function remarkAfter(lines: Line[], seats: Seats, gameNumber: number): Remark | undefined {
  const moves = lines.filter(({ type }) => MOVES.includes(type));
  const latest = moves.pop();
  if (!latest) {
    const seat = speakerIn(gameNumber, seats);
    return seat === undefined ? undefined : { seat, occasion: "hello" };
  }
  const earlier = moves.flatMap(occasionsOf);
  const timesBefore = ({ seat, occasion }: Remark) =>
    earlier.filter((each) => each.seat === seat && each.occasion === occasion).length;
  return occasionsOf(latest).find(
    (remark) => isRegular(seats[remark.seat]?.level) && timesBefore(remark) % ONE_IN === 0,
  );
}

export function closingRemark(
  winner: number,
  seats: Seats,
  gameNumber: number,
): Remark | undefined {
  if (isRegular(seats[winner]?.level)) return { seat: winner, occasion: "wins" };
  const seat = speakerIn(gameNumber, seats);
  return seat === undefined ? undefined : { seat, occasion: "loses" };
}
