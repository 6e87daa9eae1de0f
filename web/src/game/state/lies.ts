// A few words on the lies told in a finished game, for its result and the opening of its review.

import type { Figures } from "../../protocol";
import { type Message, message } from "../../text";

function ownLies({ bluffs: lies, caught, missed }: Figures): Message {
  if (lies === 0) return message("lies-none", { missed });
  if (caught === lies) return message("lies-all-caught", { lies, missed });
  if (caught === 0) return message("lies-all-through", { lies, missed });
  return message("lies-some-through", { lies, through: lies - caught, missed });
}

/** `yours` is the seat to address, if there is one. */
export function liesTold(seats: Figures[], yours: number | null): Message {
  const total = (count: "plays" | "bluffs" | "caught") =>
    seats.reduce((sum, seat) => sum + seat[count], 0);
  const lies = total("bluffs");
  if (lies === 0) return message("lies-nobody");
  const own = yours === null ? undefined : seats[yours];
  if (own) return ownLies(own);
  return message("lies-table", { lies, plays: total("plays"), through: lies - total("caught") });
}
