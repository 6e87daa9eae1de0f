// The props that every part of a room takes, and the questions that they ask of them.

import type { Connection } from "../../backend/connection";
import { memberById } from "../../game/state/table-state";
import type { RoomShown, SeatShown } from "../../protocol";
import type { Text } from "../../text";

export interface RoomProps {
  connection: Connection;
  room: RoomShown;
}

export const isHosting = (room: RoomShown) => room.you === room.host;

export function isPlaying(connection: Connection): boolean {
  const game = connection.game.value;
  return game !== null && game.phase !== "over";
}

/** The seats of the game in play, or between games those of the next. */
export function seatsNow({ connection, room }: RoomProps) {
  return (isPlaying(connection) && room.seating?.seats) || room.next_seats;
}

export const sitsNext = (room: RoomShown, id: number) =>
  room.next_seats.some(({ member }) => member === id);

export const memberName = (room: RoomShown, id: number): Text => memberById(room, id)?.name ?? "";

/** One of the next game's seats, which a computer player will fill unless a person comes. */
export const isOpen = ({ member, plan }: SeatShown) => member === null && plan === null;
