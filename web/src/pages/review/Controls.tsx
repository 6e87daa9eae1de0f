// The buttons and keys that move through a review.

import type { ComponentChildren } from "preact";
import { type Message, message, say, t } from "../../text";
import { Icon, type IconName } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useKeys } from "../../ui/keyboard";
import { MarkSign } from "./marks";
import { type AtStep, progress } from "./position";

interface ControlProps {
  icon: IconName;
  label: Message;
  keyName: string;
  /** At either end of the game. The button is only marked as disabled, so it keeps the focus. */
  atLimit?: boolean;
  onClick: () => void;
}

function Control({ icon, label, keyName, atLimit, onClick }: ControlProps) {
  return (
    <IconButton
      class="button"
      icon={icon}
      label={label}
      title={t("replay-shortcut", { label, key: keyName })}
      aria-disabled={atLimit}
      onClick={onClick}
    />
  );
}

interface JumpProps {
  to: "bluff" | "highlight";
  keyName: string;
  onClick: () => void;
  children: ComponentChildren;
}

function Jump({ to, keyName, onClick, children }: JumpProps) {
  const label = message(`replay-next-${to}`);
  return (
    <button
      type="button"
      class="button jump"
      aria-label={say(label)}
      title={t("replay-shortcut", { label, key: keyName })}
      onClick={onClick}
    >
      {children}
      <span class="wide-only">{say(label)}</span>
      <span class="narrow-only">{t(`replay-short-${to}`)}</span>
    </button>
  );
}

export function Controls({ review, position }: AtStep) {
  const { index, last, playing, bluffs, highlights, go, goToNext, togglePlaying } = position;
  const back = () => go(index - 1);
  const forward = () => go(index + 1);
  const nextBluff = () => goToNext(bluffs);
  const nextHighlight = () => goToNext(highlights);
  useKeys({
    arrowleft: back,
    arrowright: forward,
    home: () => go(0),
    end: () => go(last),
    b: nextBluff,
    h: nextHighlight,
    p: togglePlaying,
  });

  return (
    <div class="replay-controls">
      <Control
        icon="back"
        label={message("replay-back")}
        keyName="←"
        atLimit={index === 0}
        onClick={back}
      />
      <Control
        icon={playing ? "pause" : "play"}
        label={message(playing ? "play-pause" : "replay-play")}
        keyName="P"
        onClick={togglePlaying}
      />
      <Control
        icon="next"
        label={message("replay-on")}
        keyName="→"
        atLimit={index === last}
        onClick={forward}
      />
      <span class="replay-turn">
        <span class="with-room">{progress({ review, position })}</span>
        <span class="without-room">{progress({ review, position }, "short")}</span>
      </span>
      {bluffs.length > 0 && (
        <Jump to="bluff" keyName="B" onClick={nextBluff}>
          <MarkSign mark="bluff" />
        </Jump>
      )}
      {highlights.length > 0 && (
        <Jump to="highlight" keyName="H" onClick={nextHighlight}>
          <Icon name="star" />
        </Jump>
      )}
    </div>
  );
}
