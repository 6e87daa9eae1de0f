// What a seat last said, in a speech bubble.

import { say, type Text } from "../../text";
import { classes } from "../../ui/classes";
import "./bubble.css";

/** `old` is a claim that has been settled, `loud` a call or a last play, `trusting` a belief. */
export interface Speech {
  text: Text;
  tone: "old" | "new" | "loud" | "trusting";
}

export function Bubble({ speech }: { speech?: Speech }) {
  if (!speech) return null;
  const words = say(speech.text);
  return (
    <span
      key={words}
      class={classes("bubble", speech.tone, typeof speech.text === "string" && "typed")}
    >
      {typeof speech.text === "string" ? <bdi>{words}</bdi> : words}
    </span>
  );
}
