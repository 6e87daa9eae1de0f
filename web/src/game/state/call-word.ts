import type { Options } from "../../protocol";
import { type Message, message } from "../../text";

/** What this table says to call a play. */
export const callWord = ({ call_word }: Options): Message => message(`call-${call_word}`);
