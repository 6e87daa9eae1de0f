// The game in sentences: for the line under the pile, the history, and screen readers.

import type { GameShown, HandShown, Line, RevealLine, Seating, SetLine } from "../../protocol";
import { type Message, message, sentences } from "../../text";
import { isSuit, JOKER, rankOf } from "../cards/codes";
import { isTrueAs } from "../cards/truth";
import { showsVerdict } from "./reveal-stages";
import { mustAnswer, seatName, seatOrYou, type TableState } from "./table-state";

/** Past this many, the ranks on offer are not listed one by one. */
export const MAX_LISTED_RANKS = 3;

const MAX_LISTED_SETS = 3;

const spelled = (rank: string) => message("ranks-spelled", { rank });

/** Lines one after another, with a full stop between each two. Those that are false are left out. */
export function inSequence(...lines: (Message | false)[]): Message {
  const said = lines.filter((line) => line !== false);
  const needsStop = (line: Message, index: number) =>
    index < said.length - 1 && line.id !== "line-last-claim";
  return sentences(
    ...said.map((line, index) =>
      needsStop(line, index) ? message("full-stop", { sentence: line }) : line,
    ),
  );
}

function challenge(seating: Seating, line: RevealLine): Message {
  const { believed, by, player, rank, count } = line;
  const seats = { player: seatOrYou(seating, by), claimant: seatOrYou(seating, player) };
  if (line.unasked) return message("line-call-unasked", { ...seats, rank, count });
  return message(believed ? "line-believe" : "line-call", { ...seats, rank, count });
}

export function outcome(seating: Seating, { taker, pile, lives_left = null }: RevealLine): Message {
  if (taker === null) return message("line-pile-leaves", { count: pile });
  const player = seatOrYou(seating, taker);
  if (lives_left !== null) return message("line-lose-life", { player, left: lives_left });
  return message("line-take", { player, count: pile });
}

/** Says so if more cards were put down than claimed, which makes even the right rank a bluff. */
function extraCards({ cards, count }: RevealLine): Message | false {
  return cards.length > count && message("line-extra-cards", { count: cards.length - count });
}

/** "Forfeit (Purple): Sing", if the table had one and somebody took the pile. */
export function describeForfeit(seating: Seating, { forfeit, taker }: RevealLine): Message | false {
  if (!forfeit || taker === null) return false;
  return message("line-forfeit", { name: seatName(seating, taker), forfeit });
}

/** "Purple goes out 2nd". */
export const goesOut = (seating: Seating, seat: number, place: number) =>
  message("line-out", { player: seatOrYou(seating, seat), place });

/** Who has lost a finished game that was played for places. */
export function whoLost(seating: Seating, { loser }: GameShown): Message | false {
  return loser !== null && message("result-loser", { player: seatOrYou(seating, loser) });
}

/** "Purple discards the sevens and queens. You discard the aces". */
export function describeSets(seating: Seating, sets: SetLine[]): Message {
  const discards = (seat: number) =>
    message("line-discard", {
      player: seatOrYou(seating, seat),
      ranks: sets.filter((set) => set.seat === seat).map(({ rank }) => spelled(rank)),
    });
  return inSequence(...[...new Set(sets.map(({ seat }) => seat))].map(discards));
}

function describeReveal(seating: Seating, line: RevealLine): Message {
  const cards = line.cards.map(({ card }) => message("card", { card }));
  return inSequence(
    challenge(seating, line),
    message(line.bluff ? "line-bluff" : "line-true", { cards }),
    extraCards(line),
    outcome(seating, line),
    describeForfeit(seating, line),
  );
}

export function describeLine(seating: Seating, line: Line): Message {
  if (line.type === "reveal") return describeReveal(seating, line);
  if (line.type === "clear") {
    const count = line.pile;
    return inSequence(message("line-all-passed"), message("line-pile-leaves", { count }));
  }
  if (line.type === "new-deal") {
    return inSequence(
      message("line-new-deal", { number: line.number, rank: line.rank }),
      message("line-leads-deal", { player: seatOrYou(seating, line.first) }),
    );
  }
  const player = seatOrYou(seating, line.seat);
  switch (line.type) {
    case "lead":
      if (line.card === JOKER) return message("line-lead-joker", { player, rank: line.rank });
      return message("line-lead", { player, card: line.card });
    case "claim": {
      const { rank, count } = line;
      return message(line.last ? "line-last-claim" : "line-claim", { player, rank, count });
    }
    case "pass":
      return message("line-pass", { player });
    case "sneak":
      return message("line-sneak", { player, count: line.extras });
    case "set":
      return describeSets(seating, [line]);
    case "out":
      if (line.outright) return message("line-win", { player });
      return goesOut(seating, line.seat, line.place);
  }
}

/** "Your turn: sevens". */
function whoseTurn(seating: Seating, game: GameShown): Message {
  const player = seatOrYou(seating, game.turn);
  if (game.face_up) return message("turn-face-up", { player });
  return inSequence(
    game.ranks.length > MAX_LISTED_RANKS
      ? message(game.ranks.some(isSuit) ? "turn-any-suit" : "turn-any-rank", { player })
      : message("turn-ranks", { player, ranks: game.ranks.map(spelled) }),
    game.must_play !== null && message(`must-play-${game.must_play}`, { player }),
  );
}

/** Everyone's number of cards, for a screen reader. */
export function describeCounts(seating: Seating, game: GameShown): Message {
  const undealt = game.deal ? 0 : seating.undealt;
  const passed = game.passed.map((seat) => seatOrYou(seating, seat));
  return inSequence(
    ...game.counts.map((count, seat) =>
      message("spoken-hand", { player: seatOrYou(seating, seat), count }),
    ),
    ...game.lives.map((count, seat) =>
      message("spoken-lives", { player: seatOrYou(seating, seat), count }),
    ),
    message("spoken-pile", { count: game.pile }),
    undealt > 0 && message("spoken-set-aside", { count: undealt }),
    passed.length > 0 && message("spoken-passed", { players: passed }),
  );
}

function holding(seating: Seating, { cards }: HandShown, rank: string): Message {
  const jokers = cards.filter((card) => card === JOKER).length;
  const plain = cards.filter((card) => card !== JOKER && isTrueAs(seating.true_as, card, rank));
  return message("spoken-holding", { rank, count: plain.length, joker: rankOf(JOKER), jokers });
}

/** Facts that bear on another player's claim, read out with it since the call window is short. */
export function evidence(
  seating: Seating,
  line: Line | undefined,
  game: GameShown | null,
): (Message | false)[] {
  if (line?.type !== "claim" || !game?.hand || game.hand.seat === line.seat) return [];
  const left = game.counts[line.seat] ?? 0;
  return [
    holding(seating, game.hand, line.rank),
    message("spoken-pile-briefly", { count: game.pile }),
    left > 0 && left <= seating.nearly_out && message("spoken-cards-left", { count: left }),
  ];
}

export function describeTurn(seating: Seating, game: GameShown): Message {
  const [only] = game.ranks.length === 1 ? game.ranks : [];
  return inSequence(
    whoseTurn(seating, game),
    game.hand !== null && only !== undefined && holding(seating, game.hand, only),
    message("spoken-pile", { count: game.pile }),
  );
}

export const describeAnswers = ({ letting_go, answerer }: GameShown) =>
  answerer === null
    ? message(`play-on-spoken-${letting_go ?? "add"}`)
    : message("line-call-or-play");

export const whyCalled = (seating: Seating, seat: number) =>
  message("line-must-call", { player: seatOrYou(seating, seat) });

/** A computer player's turn is too short to read of, so the claim before it stays until the next. */
function lingeringClaim({ connection, seating, game }: TableState): Message | undefined {
  if (!seating.seats[game.turn]?.level || game.must_play || game.lesson) return undefined;
  const line = connection.lines.value.at(-1);
  return line?.type === "claim" || line?.type === "lead" ? describeLine(seating, line) : undefined;
}

/** What is happening now, in a few words. */
export function headline(table: TableState): Message {
  const { seating, game, revealStage } = table;
  const { phase, claim, reveal, sets } = game;
  switch (phase) {
    case "dealing":
      return game.deal ? describeLine(seating, game.deal) : message("line-dealing");
    case "over":
      return message("line-over");
    case "window":
      if (!claim) break;
      if (game.must_call !== null) return whyCalled(seating, game.must_call);
      return inSequence(
        describeLine(seating, claim),
        mustAnswer(seating, game) && game.answerer === null && message("line-answer"),
      );
    case "reveal":
      if (!reveal) break;
      if (reveal.type === "clear") return describeLine(seating, reveal);
      if (!showsVerdict(revealStage)) return challenge(seating, reveal);
      return inSequence(extraCards(reveal), outcome(seating, reveal));
    case "discard":
      if (sets.length > MAX_LISTED_SETS) return message("line-many-sets", { count: sets.length });
      return describeSets(seating, sets);
    case "turn":
      return lingeringClaim(table) ?? whoseTurn(seating, game);
    default:
      phase satisfies never;
  }
  return whoseTurn(seating, game);
}
