// What the parts of a table's screen are drawn from, and the questions that they ask of it.

import type { Connection } from "../../backend/connection";
import type { GameShown, MemberShown, RoomShown, Seating } from "../../protocol";
import { type Text, YOU } from "../../text";
import type { RevealStage } from "./reveal-stages";

export interface TableState {
  connection: Connection;
  room: RoomShown;
  seating: Seating;
  /** During a reveal, the game as it was until the pile is swept away. */
  game: GameShown;
  revealStage: RevealStage | null;
}

/** Several people are passing this device round. */
export const isShared = (seating: Seating) => seating.mine.length > 1;

/** The seat that the screen addresses as "you": none for a watcher, or on a shared device. */
export const yourSeat = (seating: Seating) =>
  seating.mine.length === 1 ? seating.mine[0] : undefined;

export const seatName = (seating: Seating, seat: number): Text => seating.seats[seat]?.name ?? "";

/** A seat as an argument of a message: `YOU` for the reader's own, and otherwise its name. */
export const seatOrYou = (seating: Seating, seat: number): Text =>
  seat === yourSeat(seating) ? YOU : seatName(seating, seat);

export const memberById = (
  room: RoomShown,
  id: number | null | undefined,
): MemberShown | undefined => room.members.find((member) => member.id === id);

/** One of this device's seats may play now. */
export const mayPlay = (game: GameShown) => game.phase === "turn" && game.to_act.length > 0;

/** One of this device's seats may answer the open claim now. */
export const mayAnswer = (game: GameShown) => game.phase === "window" && game.to_act.length > 0;

/** This device alone may call the open claim, and may play its own cards instead. */
export const mayPlayOver = (game: GameShown) => mayAnswer(game) && game.answerer !== null;

/** Answering a play is how this turn begins, and the table waits for it. */
export const mustAnswer = (seating: Seating, game: GameShown) =>
  (seating.rules.believe && mayAnswer(game)) || (mayPlayOver(game) && !game.timer);

/** The call or belief whose cards are being turned over, if there is one. */
export const callOnShow = ({ game: { reveal }, revealStage }: TableState) =>
  revealStage && reveal?.type === "reveal" ? reveal : null;

/** Each person has a device of their own: in a room, or at a public table. */
export const isOnline = ({ kind }: RoomShown) => kind === "room" || kind === "public";
