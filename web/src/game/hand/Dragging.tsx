// Dragging cards to the pile. A drag picks the card that it starts on, and carries all the picked
// cards. If they are not played they spring back, and the picks are as they were. A very short
// drag only picks.

import { createPortal, type RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { prefersReducedMotion } from "../../ui/reduced-motion";
import { Card } from "../cards/Card";
import { pileSpot } from "../cards/motion";
import type { Choice } from "./choice";
import { distance, hasReached, isSlidTap, lands, type Point, type Sample } from "./throw";
import "./dragging.css";

/** A shorter movement is a tap. */
const DRAG_FROM_PX = 16;
const SPRING_BACK = { duration: 220, easing: "cubic-bezier(0.3, 1.3, 0.5, 1)" };
const MAX_DRAWN = 6;

interface Props {
  /** The hand, in which each thing that can be dragged names a card in its `data-drags`. */
  box: RefObject<HTMLElement | null>;
  choice: Choice;
  /** Plays the picked cards if it may, and resolves to whether it did. */
  onDrop(): Promise<boolean>;
}

interface Drag {
  pointer: number;
  card: string;
  start: Point;
  path: Sample[];
  /** Set once the pointer has gone far enough. It undoes any pick that the drag made. */
  undo?: () => void;
}

const sampleOf = (event: PointerEvent) => ({ x: event.x, y: event.y, at: event.timeStamp });
const translation = ({ x, y }: Point) => `${x}px ${y}px`;

function middleOfPile(): Point {
  const { x, y, width, height } = pileSpot()?.getBoundingClientRect() ?? new DOMRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Marks the hand while the screen is too small for the table, so that a swipe on it can scroll. */
function useScrollingMark(box: Props["box"]): void {
  useLayoutEffect(() => {
    const [hand, screen] = [box.current, box.current?.closest("main")];
    if (!hand || !screen) return;
    const sizes = new ResizeObserver(() =>
      hand.toggleAttribute("data-scrolls", screen.scrollHeight > screen.clientHeight + 1),
    );
    for (const part of [screen, ...screen.children]) sizes.observe(part);
    return () => sizes.disconnect();
  }, []);
}

export function Dragging(props: Props) {
  const latest = useRef(props);
  latest.current = props;
  const cards = useRef<HTMLDivElement>(null);
  const [carried, setCarried] = useState<{ at: Point; overPile: boolean } | null>(null);
  useScrollingMark(props.box);

  useLayoutEffect(() => {
    const hand = props.box.current;
    if (!hand) return;
    let drag: Drag | null = null;
    let wasDragged = false;

    const press = (event: PointerEvent) => {
      const card = (event.target as Element).closest<HTMLElement>("[data-drags]")?.dataset.drags;
      if (!event.isPrimary || event.button !== 0 || hand.hasAttribute("data-dragging")) return;
      wasDragged = false;
      const start = sampleOf(event);
      drag = card ? { pointer: event.pointerId, card, start, path: [start] } : null;
    };

    const move = (event: PointerEvent) => {
      if (drag?.pointer !== event.pointerId) return;
      const at = sampleOf(event);
      drag.path.push(at);
      if (!drag.undo) {
        if (distance(drag.start, at) < DRAG_FROM_PX) return;
        wasDragged = true;
        drag.undo = latest.current.choice.include(drag.card);
        if (!drag.undo) {
          drag = null;
          return;
        }
        hand.toggleAttribute("data-dragging", true);
      }
      setCarried({ at, overPile: hasReached(drag.start, at, middleOfPile()) });
    };

    const release = async (event: PointerEvent) => {
      if (drag?.pointer !== event.pointerId) return;
      const { start, path, undo } = drag;
      drag = null;
      if (!undo) return;
      const isLifted = event.type === "pointerup";
      const isPlayed = () =>
        lands([...path, sampleOf(event)], middleOfPile()) && latest.current.onDrop();
      if (!(isLifted && (isSlidTap(path) || (await isPlayed())))) {
        if (!prefersReducedMotion()) {
          await cards.current?.animate({ translate: translation(start) }, SPRING_BACK).finished;
        }
        undo();
      }
      hand.removeAttribute("data-dragging");
      setCarried(null);
    };

    // A drag that ends on its own card is followed by a click. A key's click has no `detail`.
    const ignoreClick = (event: MouseEvent) => {
      if (wasDragged && event.detail > 0) event.stopPropagation();
      wasDragged = false;
    };

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    hand.addEventListener("pointerdown", press, options);
    hand.addEventListener("click", ignoreClick, options);
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
    hand.toggleAttribute("data-draggable", true);
    return () => listening.abort();
  }, []);

  if (!carried) return null;
  return createPortal(
    <div
      ref={cards}
      class={classes("dragged-cards", carried.overPile && "over-pile")}
      style={{ translate: translation(carried.at) }}
    >
      {props.choice.picked.slice(0, MAX_DRAWN).map(({ id, card }) => (
        <Card key={id} card={card} />
      ))}
    </div>,
    document.body,
  );
}
