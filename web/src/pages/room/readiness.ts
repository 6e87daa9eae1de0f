// Who has said that they are ready for the next deal.

import type { RoomShown } from "../../protocol";
import { type Message, message } from "../../text";
import { sitsNext } from "./room-props";

/** The guests who would be dealt in. The host shows that they are ready by dealing. */
export const seatedGuests = (room: RoomShown) =>
  room.members.filter(({ id }) => id !== room.host && sitsNext(room, id));

/** "2 of 3 ready", or null while nobody is. */
export function readyCount(room: RoomShown): Message | null {
  const guests = seatedGuests(room);
  const count = guests.filter((guest) => guest.ready).length;
  if (count === 0) return null;
  if (count === guests.length) return message("room-ready-all");
  return message("room-ready-count", { count, guests: guests.length });
}
