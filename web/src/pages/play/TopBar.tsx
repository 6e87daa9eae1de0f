import type { ComponentChildren } from "preact";
import { muted } from "../../game/saved/preferences";
import { t } from "../../text";
import { isCutShort, useShrinkToFit } from "../../ui/fitting";
import { IconButton } from "../../ui/IconButton";
import type { TableDialog } from "./dialog-state";

const SMALLEST_TYPE_PX = 12;

const isNotOneLine = (name: Element) =>
  isCutShort(name) || name.clientHeight > 2 * Number.parseFloat(getComputedStyle(name).fontSize);

interface Props {
  /** A room's own Pause button. */
  pause?: ComponentChildren;
  open: (dialog: TableDialog) => void;
  children?: ComponentChildren;
}

export function TopBar({ pause, open, children }: Props) {
  const name = useShrinkToFit<HTMLHeadingElement>(isNotOneLine, SMALLEST_TYPE_PX);
  const toggleSound = () => {
    muted.value = !muted.value;
  };
  return (
    <div class="top-bar">
      <IconButton icon="menu" label={t("play-menu")} onClick={() => open("menu")} />
      <h1 ref={name} translate={false}>
        {t("app-name")}
      </h1>
      {children}
      <IconButton icon="history" label={t("play-history")} onClick={() => open("history")} />
      <IconButton
        icon={muted.value ? "muted" : "sound"}
        label={t("play-mute")}
        aria-pressed={muted.value}
        onClick={toggleSound}
      />
      {pause ?? <IconButton icon="pause" label={t("play-pause")} onClick={() => open("pause")} />}
    </div>
  );
}
