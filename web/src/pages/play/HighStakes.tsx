// A call on a big pile, a last play or a last life: the table darkens round the cards, and the call
// is shouted over them with what is at stake.

import { answerWord } from "../../game/state/call-word";
import type { TableState } from "../../game/state/table-state";
import { say, t } from "../../text";
import { classes } from "../../ui/classes";
import "./high-stakes.css";

export function HighStakes({ table: { room, game, revealStage } }: { table: TableState }) {
  const { high_stakes, reveal } = game;
  if (!high_stakes || reveal?.type !== "reveal") return null;
  const word = say(answerWord(reveal, room.setup.options));
  return (
    <>
      <div class={`stakes-shade ${revealStage}`} />
      {revealStage === "called" && (
        <p class={classes("stakes", reveal.believed && "trusting")}>
          <b dir="auto" style={{ "--letters": word.length }}>
            {word}
          </b>
          <span>
            {high_stakes === "big-pile"
              ? t("stakes-big-pile", { count: reveal.pile })
              : t(`stakes-${high_stakes}`)}
          </span>
        </p>
      )}
    </>
  );
}
