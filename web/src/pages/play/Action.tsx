// The buttons that make moves. One that cannot be used stays focusable, so that the focus is not
// dropped when the moment for it passes.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { callWord } from "../../game/state/call-word";
import { mayAnswer, type TableState } from "../../game/state/table-state";
import { say, type Text, t } from "../../text";
import { TimerBar } from "../../ui/Countdown";
import { classes } from "../../ui/classes";
import { spills, useShrinkToFit } from "../../ui/fitting";
import { answer } from "./commands";
import { catchLateCall } from "./late-call";

const SMALLEST_TYPE_PX = 9;

interface Props {
  class?: string;
  label?: string;
  /** A second, smaller line that says what comes of pressing it. */
  note?: string;
  /** The key that does the same. */
  shortcut?: string;
  enabled?: boolean;
  /** For a button that is on or off. */
  pressed?: boolean;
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
  const button = useShrinkToFit<HTMLButtonElement>(spills, SMALLEST_TYPE_PX);
  return (
    <button
      ref={button}
      type="button"
      class={classes("button", props.class, enabled && props.prompted && "prompted")}
      aria-label={props.label}
      aria-description={props.note}
      aria-keyshortcuts={props.shortcut}
      aria-disabled={!enabled}
      aria-pressed={props.pressed}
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
  owner?: Text;
  shortcut?: string;
}

export function CallButton({ table, seat, owner, shortcut = "C" }: CallProps) {
  const { game, room } = table;
  const word = callWord(room.setup.options);
  const open = mayAnswer(game) && game.to_act.includes(seat);
  const label = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = open && label.current?.closest("button")?.getBoundingClientRect();
    if (box) return () => catchLateCall(table, { seat, box, key: shortcut.toLowerCase() });
  }, [open, game.play]);
  return (
    <Action
      class="danger call"
      label={owner && t("shared-call-of", { word, player: owner })}
      shortcut={shortcut}
      enabled={open}
      does={`call ${game.play}`}
      prompted={game.lesson?.action === "call"}
      onPress={() => answer(table, "call", seat)}
    >
      <bdi ref={label}>{say(word)}</bdi>
      {open && game.timer && <TimerBar timer={game.timer} />}
    </Action>
  );
}

interface PlayOnProps {
  table: TableState;
  seat: number;
  /** Cards are picked that can follow the claim at once, so the button plays them too. */
  play?: { label: string; onPress: () => void };
}

export function PlayOnButton({ table, seat, play }: PlayOnProps) {
  const { letting_go, answerer, hand } = table.game;
  const note = answerer !== null && hand?.next_rank ? "pick" : letting_go;
  return (
    <Action
      class={play && "primary play"}
      shortcut={play ? undefined : "N"}
      does={`let-go ${table.game.play}`}
      note={note && !play ? t(`play-on-note-${note}`) : undefined}
      prompted={table.game.lesson?.action === "let-go"}
      onPress={play?.onPress ?? (() => answer(table, "let-go", seat))}
    >
      {play?.label ?? t("move-play-on")}
    </Action>
  );
}

export function BelieveButton({ table, seat }: { table: TableState; seat: number }) {
  return (
    <Action class="believe" shortcut="V" onPress={() => answer(table, "believe", seat)}>
      {t("move-believe")}
    </Action>
  );
}
