// Cutting a deal, a reveal or a discard short. The button lies over the table top, well away from
// Play and the call, so that a tap for one cannot land on the other.

import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../backend/connection";
import { showsVerdict, useRevealStage } from "../../game/state/reveal-stages";
import type { GameShown } from "../../protocol";
import { t } from "../../text";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keyboard";
import "./move-on.css";

const GLIMPSE_MS = 700;

/** The reveal's stage, and what a tap does. Before the verdict, a tap shows that briefly first. */
export function useMoveOn(connection: Connection, game: GameShown) {
  const { play, phase, paused } = game;
  const timedStage = useRevealStage(game);
  const [hurriedPlay, hurry] = useState<number>();
  const hurried = phase === "reveal" && hurriedPlay === play;
  const revealStage = hurried && !showsVerdict(timedStage) ? "verdict" : timedStage;

  function send() {
    if (phase === "dealing" || phase === "reveal" || phase === "discard")
      connection.send({ type: "move-on", play, phase });
  }

  useEffect(() => {
    if (!hurried || paused) return;
    const wait = setTimeout(send, GLIMPSE_MS);
    return () => clearTimeout(wait);
  }, [hurried, paused]);

  const verdictToCome = game.reveal?.type === "reveal" && !showsVerdict(revealStage);
  return { revealStage, moveOn: verdictToCome ? () => hurry(play) : send };
}

export function MoveOn({ onPress }: { onPress: () => void }) {
  useKeys({ escape: onPress });
  return (
    <button
      type="button"
      class="move-on"
      aria-label={t("table-move-on")}
      aria-keyshortcuts="Escape"
      onClick={onPress}
    >
      <span>
        <span>{t("table-move-on")}</span>
        <Icon name="next" />
      </span>
    </button>
  );
}
