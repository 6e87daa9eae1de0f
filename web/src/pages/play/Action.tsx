// The buttons that make moves. One that cannot be used stays focusable, so that the focus is not
// dropped when the moment for it passes.

import type { ComponentChildren } from "preact";
import { callWord } from "../../game/state/call-word";
import { mayAnswer, type TableState } from "../../game/state/table-state";
import { say } from "../../text";
import { TimerBar } from "../../ui/Countdown";
import { answer } from "./commands";
import { costOfPlayingOn } from "./playing-on";

interface Props {
  class?: string;
  label?: string;
  /** A second, smaller line that says what comes of pressing it. */
  note?: string;
  /** The key that does the same. */
  shortcut?: string;
  enabled?: boolean;
  /** The guided game is asking for this one. */
  prompted?: boolean;
  /** A dialog opens with the focus here. */
  autofocus?: boolean;
  /** Changes when the button stays but will do something else. */
  does?: string;
  onPress: () => void;
  children: ComponentChildren;
}

export function Action({ enabled = true, ...props }: Props) {
  return (
    <button
      type="button"
      class={`button ${props.class ?? ""} ${enabled && props.prompted ? "prompted" : ""}`}
      aria-label={props.label}
      aria-description={props.note}
      aria-keyshortcuts={props.shortcut}
      aria-disabled={!enabled}
      data-autofocus={props.autofocus || undefined}
      data-does={props.does}
      onClick={() => enabled && props.onPress()}
    >
      {props.children}
      {props.note && <span class="button-note" aria-hidden="true" data-note={props.note} />}
      {props.shortcut && <span class="key-cap" aria-hidden="true" data-key={props.shortcut} />}
    </button>
  );
}

interface CallProps {
  table: TableState;
  seat: number;
  /** Whose button it is, where several people each have one. */
  owner?: string;
  shortcut?: string;
}

export function CallButton({ table, seat, owner, shortcut = "C" }: CallProps) {
  const { game, room } = table;
  const word = say(callWord(room.setup.options));
  const open = mayAnswer(game) && game.to_act.includes(seat);
  return (
    <Action
      class="danger call"
      label={owner && `${word} (${owner})`}
      shortcut={shortcut}
      enabled={open}
      prompted={game.lesson?.action === "call"}
      onPress={() => answer(table, "call", seat)}
    >
      {word}
      {open && game.timer && <TimerBar timer={game.timer} />}
    </Action>
  );
}

export function PlayOnButton({ table, seat }: { table: TableState; seat: number }) {
  return (
    <Action
      shortcut="N"
      note={costOfPlayingOn(table)}
      prompted={table.game.lesson?.action === "let-go"}
      onPress={() => answer(table, "let-go", seat)}
    >
      Play on
    </Action>
  );
}

export function BelieveButton({ table, seat }: { table: TableState; seat: number }) {
  return (
    <Action class="believe" shortcut="V" onPress={() => answer(table, "believe", seat)}>
      I believe
    </Action>
  );
}
