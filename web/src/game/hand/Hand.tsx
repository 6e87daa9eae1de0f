// The player's cards, as toggle buttons with one stop in the tab order; arrows move along them.
// The stylesheet's `max-height` says how much space they may take. They are in rows, or are tiles
// if the player wants large cards or the hand is too big for rows.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HandShown } from "../../protocol";
import { t } from "../../text";
import { useAfter } from "../../ui/after";
import { classes } from "../../ui/classes";
import { useKeys } from "../../ui/keyboard";
import { lazy } from "../../ui/lazy";
import { pileSpot, slideFrom } from "../cards/motion";
import { largeCards } from "../saved/preferences";
import type { Choice } from "./choice";
import { identify } from "./groups";
import type { Marks } from "./HeldButton";
import { layOut, type Space } from "./layout";
import { Rows, slotsOf } from "./Rows";
import { Tiles } from "./Tiles";
import "./hand.css";

const Dragging = lazy(async () => (await import("./Dragging")).Dragging);

const NEW_CARDS_MS = 900;

type Box = RefObject<HTMLFieldSetElement | null>;

function useSpace(box: Box) {
  const [space, setSpace] = useState<Space>();
  useLayoutEffect(() => {
    const measure = () => {
      if (!box.current) return;
      const height = Number.parseFloat(getComputedStyle(box.current).maxHeight);
      setSpace({ width: box.current.clientWidth, height });
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [largeCards.value]);
  return space;
}

/** Keeps one button as the hand's tab stop: the last focused, or its neighbour if that has gone. */
function useTabStop(box: Box): void {
  const stop = useRef(0);
  const buttons = () => [...(box.current?.querySelectorAll("button") ?? [])];

  function mark(): void {
    const all = buttons();
    const focused = all.indexOf(document.activeElement as HTMLButtonElement);
    stop.current = focused >= 0 ? focused : Math.max(0, Math.min(stop.current, all.length - 1));
    all.forEach((button, index) => {
      button.tabIndex = index === stop.current ? 0 : -1;
      button.toggleAttribute("data-home", index === stop.current);
    });
  }

  function move(step: number): void {
    const all = buttons();
    const inside = box.current?.contains(document.activeElement);
    all.at((stop.current + (inside ? step : 0)) % all.length)?.focus();
  }

  useLayoutEffect(mark);
  useLayoutEffect(() => box.current?.addEventListener("focusin", mark), []);
  useKeys({
    arrowleft: () => move(-1),
    arrowright: () => move(1),
    home: () => buttons().at(0)?.focus(),
    end: () => buttons().at(-1)?.focus(),
  });
}

/** Cards that were not here last time slide in from the pile. */
function useNewCardAnimation(box: Box, fromPile: boolean): void {
  const seen = useRef(new WeakSet<Element>());
  useLayoutEffect(() => {
    const cards = [...(box.current?.querySelectorAll(".held-picture") ?? [])];
    const arrived = cards.filter((card) => !seen.current.has(card));
    if (fromPile) slideFrom(arrived, pileSpot(), NEW_CARDS_MS);
    seen.current = new WeakSet(cards);
  });
}

interface Props {
  hand: HandShown;
  choice: Choice;
  /** Cards that the guided game is asking for. */
  wanted: string[];
  /** Cards that are true as a rival's open claim. */
  matching: string[];
  fromPile: boolean;
  /** The picked cards were dragged to the pile. Resolves to whether they were played. */
  onDrop(): Promise<boolean>;
}

function marksOf({ hand, choice: { held, due }, wanted, matching }: Props): Marks {
  const fresh = identify(hand.fresh).map(({ id }) => id);
  return {
    due,
    new: held.filter(({ id }) => fresh.includes(id)),
    suggested: held.filter(({ card }) => wanted.includes(card)),
    matching: held.filter(({ card }) => matching.includes(card)),
  };
}

export function Hand(props: Props) {
  const { choice } = props;
  const box = useRef<HTMLFieldSetElement>(null);
  const space = useSpace(box);
  const drawn = useAfter(0);
  const marks = marksOf(props);
  const slots = slotsOf(choice.groups);
  const claims = slots.map(({ group }) => group.claim);
  const layout = space && !largeCards.value ? layOut(claims, space.width, space.height) : null;
  useTabStop(box);
  useNewCardAnimation(box, props.fromPile);

  return (
    <fieldset
      ref={box}
      class={classes("hand", layout ? "in-rows" : "in-tiles", largeCards.value && "large")}
      style={
        layout ? { height: `${layout.height}px`, "--card-width": `${layout.cardWidth}px` } : {}
      }
      aria-label={t("hand-name")}
      data-hand={props.hand.seat}
    >
      {layout && <Rows slots={slots} layout={layout} choice={choice} marks={marks} />}
      {space && !layout && <Tiles space={space} choice={choice} marks={marks} />}
      {drawn && <Dragging box={box} choice={choice} onDrop={props.onDrop} />}
    </fieldset>
  );
}
