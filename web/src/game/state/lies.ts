// A few words on the lies told in a finished game, for its result and the opening of its review.

import type { Figures } from "../../protocol";
import { type Message, message } from "../../text";

function ownLies({ bluffs: lies, caught, missed }: Figures): Message {
  if (lies === 0) return message("lies-none", { missed });
  if (caught === lies) return message("lies-all-caught", { lies, missed });
  if (caught === 0) return message("lies-all-through", { lies, missed });
  return message("lies-some-through", { lies, through: lies - caught, missed });
}

/** `yours` is the seat to address, if there is one. With `lives`, its calls may matter more. */
export function liesTold(seats: Figures[], yours: number | null, lives = 0): Message {
  const own = yours === null ? undefined : seats[yours];
  const wrongCalls = own && lives ? own.calls - own.right_calls : 0;
  if (own && wrongCalls > own.caught) return message("lies-wrong-calls", { count: wrongCalls });
  const total = (count: "plays" | "bluffs" | "caught") =>
    seats.reduce((sum, seat) => sum + seat[count], 0);
  const lies = total("bluffs");
  if (lies === 0) return message("lies-nobody");
  if (own) return ownLies(own);
  return message("lies-table", { lies, plays: total("plays"), through: lies - total("caught") });
}
