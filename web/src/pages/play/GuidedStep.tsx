// A step of the guided game. A line that asks for no move stays until Next is pressed.

import { leaveTable } from "../../game/state/connect";
import { showsVerdict } from "../../game/state/reveal-stages";
import type { TableState } from "../../game/state/table-state";
import type { LessonStep } from "../../protocol";
import { t } from "../../text";
import { useKeys } from "../../ui/keyboard";
import { Action } from "./Action";
import { Coach } from "./Coach";
import { sendCommand } from "./commands";

export function GuidedStep({ table, step }: { table: TableState; step: LessonStep }) {
  const { connection, game, revealStage } = table;
  const { play, phase } = game;
  // Until a reveal's verdict, the line on the screen is still the one before.
  const waits = !!step.waits && (!revealStage || showsVerdict(revealStage));

  function readOn() {
    if (phase === "dealing" || phase === "discard" || phase === "over") return;
    sendCommand(connection, { type: "read-on", play, phase });
  }
  useKeys({ n: waits && readOn });

  return (
    <Coach
      heading={t("coach-step", { number: step.number, count: step.of })}
      text={step.text}
      dismissal={t("coach-skip")}
      onDismiss={() => leaveTable(connection)}
    >
      <Action
        class="primary read-on"
        shortcut="N"
        does={`${play} ${phase}`}
        enabled={waits}
        prompted
        onPress={readOn}
      >
        {t("coach-next")}
      </Action>
    </Coach>
  );
}
