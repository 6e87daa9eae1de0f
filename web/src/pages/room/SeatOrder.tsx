// The host's dialog for putting the seats in order: by dragging, by buttons, or by a shuffle.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { levelTitle } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import type { SeatShown } from "../../protocol";
import { message, say, t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { announce } from "../../ui/notices";
import { sendCommand } from "../play/commands";
import { isOpen, type RoomProps } from "./room-props";
import { moved, shuffled } from "./seat-order";
import "./seat-order.css";

const keyOf = ({ key = "" }: SeatShown) => key;
const nameOf = (shown: SeatShown) => (isOpen(shown) ? message("room-open-seat") : shown.name);

export function SeatOrder({ connection, room, onClose }: RoomProps & { onClose: () => void }) {
  /** Shown ahead of the room's answer, and while a seat is being dragged. */
  const asked = useSignal<string[] | null>(null);
  const dragged = useSignal<string | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef<HTMLElement | null>(null);
  const place = (shown: SeatShown) => asked.value?.indexOf(keyOf(shown)) ?? 0;
  const seats = [...room.next_seats].sort((a, b) => place(a) - place(b));
  const order = seats.map(keyOf);

  // A browser drops the focus of an element that is moved.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = null;
  });

  async function arrange(chosen: string[]) {
    asked.value = chosen;
    await sendCommand(connection, { type: "arrange", order: chosen });
    if (asked.value === chosen) asked.value = null;
  }

  const step = (shown: SeatShown, to: number) => (event: { currentTarget: HTMLElement }) => {
    if (to < 0 || to >= seats.length) return;
    pressed.current = event.currentTarget;
    arrange(moved(order, keyOf(shown), to));
    announce(t("room-order-moved", { name: nameOf(shown), number: to + 1, count: seats.length }));
  };

  function shuffle() {
    const chosen = shuffled(seats);
    arrange(chosen.map(keyOf));
    announce(t("room-order-now", { names: chosen.map(nameOf) }));
  }

  const grab = (key: string) => (event: PointerEvent) => {
    list.current?.setPointerCapture(event.pointerId);
    dragged.value = key;
  };

  function drag({ clientY }: PointerEvent) {
    const box = list.current?.getBoundingClientRect();
    if (!box || dragged.value === null) return;
    const to = Math.floor(((clientY - box.top) / box.height) * seats.length);
    asked.value = moved(order, dragged.value, to);
  }

  function drop() {
    if (dragged.value !== null && asked.value) arrange(asked.value);
    dragged.value = null;
  }

  return (
    <Dialog title={t("room-order")} onClose={onClose}>
      <p class="aside">{t("room-order-text")}</p>
      <ol
        ref={list}
        class="people seat-order"
        aria-label={t("setup-seat-list")}
        onPointerMove={drag}
        onPointerUp={drop}
        onPointerCancel={drop}
      >
        {seats.map((shown, seat) => (
          <li key={shown.key} class={dragged.value === shown.key ? "dragged" : undefined}>
            <span class="grip" onPointerDown={grab(keyOf(shown))}>
              <Icon name="grip" />
              <Portrait seat={seat} level={shown.level} />
            </span>
            <div class="person">
              <bdi>{say(nameOf(shown))}</bdi>
              {shown.level && <span class="aside">{levelTitle(shown.level)}</span>}
            </div>
            <IconButton
              icon="up"
              label={t("room-order-up", { name: nameOf(shown) })}
              aria-disabled={seat === 0}
              onClick={step(shown, seat - 1)}
            />
            <IconButton
              icon="down"
              label={t("room-order-down", { name: nameOf(shown) })}
              aria-disabled={seat === seats.length - 1}
              onClick={step(shown, seat + 1)}
            />
          </li>
        ))}
      </ol>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={shuffle}>
          <Icon name="shuffle" />
          {t("room-order-shuffle")}
        </button>
        <button type="button" class="button primary" onClick={onClose}>
          {t("button-done")}
        </button>
      </div>
    </Dialog>
  );
}
