import type { ComponentChildren } from "preact";
import { muted } from "../preferences";
import { Icon, type IconName } from "../ui/Icon";
import type { Sheet } from "./Sheets";

interface ToolProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  onClick: () => void;
}

function Tool({ icon, label, pressed, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface Props {
  mayPause: boolean;
  open: (sheet: Sheet) => void;
  children?: ComponentChildren;
}

export function TopBar({ mayPause, open, children }: Props) {
  const toggleSound = () => {
    muted.value = !muted.value;
  };
  return (
    <div class="top-bar">
      <Tool icon="menu" label="Menu" onClick={() => open("menu")} />
      <h1>Cheat</h1>
      {children}
      <Tool icon="history" label="History" onClick={() => open("history")} />
      <Tool
        icon={muted.value ? "muted" : "sound"}
        label="Mute"
        pressed={muted.value}
        onClick={toggleSound}
      />
      {mayPause && <Tool icon="pause" label="Pause" onClick={() => open("pause")} />}
    </div>
  );
}
