import type { Options, RevealLine } from "../../protocol";
import { message, type Text } from "../../text";

/** What this table says to call a play. */
export const callWord = ({ call_word, own_call }: Options): Text =>
  own_call.trim() || message(`call-${call_word}`);

/** What was said to turn these cards over: the call, or that they were believed. */
export const answerWord = ({ believed }: RevealLine, options: Options): Text =>
  believed ? message("move-believe") : callWord(options);
