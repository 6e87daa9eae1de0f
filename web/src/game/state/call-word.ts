import type { Options } from "../../protocol";
import { message, type Text } from "../../text";

/** What this table says to call a play. */
export const callWord = ({ call_word, own_call }: Options): Text =>
  own_call.trim() || message(`call-${call_word}`);
