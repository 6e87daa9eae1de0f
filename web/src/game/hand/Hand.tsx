// The player's cards, as toggle buttons with one stop in the tab order; arrows move along them.
// The stylesheet's `max-height` says how much space they may take. A hand too big for rows becomes
// a stack for each rank: a tap takes the top card out to a tray, and a tap there puts it back.

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HandShown } from "../../protocol";
import { message, t } from "../../text";
import { useKeys } from "../../ui/keyboard";
import { Card } from "../cards/Card";
import { rankOf } from "../cards/codes";
import { pileSpot, slideFrom } from "../cards/motion";
import { type Choice, type HeldCard, identify } from "./choice";
import { layOut, PLAIN_BELOW_PX, type Spot } from "./layout";
import "./hand.css";

const NEW_CARDS_MS = 900;
const MARKS = ["due", "new", "suggested"] as const;

type Box = RefObject<HTMLFieldSetElement | null>;

function useSpace(box: Box) {
  const [space, setSpace] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const measure = () => {
      if (!box.current) return;
      const height = Number.parseFloat(getComputedStyle(box.current).maxHeight);
      setSpace({ width: box.current.clientWidth, height });
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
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
  fromPile: boolean;
}

interface CardProps extends Pick<Props, "hand" | "choice" | "wanted"> {
  held: HeldCard;
  spot?: Spot;
  plain: boolean;
  /** The stack that this card tops. */
  stack?: HeldCard[];
  children?: ComponentChildren;
}

function CardButton({ hand, choice, wanted, held, spot, plain, stack, children }: CardProps) {
  const { id, card } = held;
  const freshIds = identify(hand.fresh).map((each) => each.id);
  const picked = choice.picked.includes(held);
  const applies = {
    due: choice.due.includes(held),
    new: (stack ?? [held]).some((each) => freshIds.includes(each.id)),
    suggested: wanted.includes(card),
  };
  const marks = MARKS.filter((mark) => applies[mark]);
  const parts = [
    message("card", { card }),
    ...(stack ? [message("held-top", { rank: rankOf(card), count: stack.length })] : []),
    ...marks.map((mark) => message(`held-${mark}`)),
  ];
  return (
    <button
      type="button"
      class={`held ${marks.join(" ")}`}
      style={
        spot && {
          left: `${spot.x}px`,
          top: `${spot.y}px`,
          width: `${spot.width}px`,
          height: `${spot.height}px`,
          "--lift": `${spot.lift}px`,
        }
      }
      aria-label={t("held-card", { parts })}
      aria-pressed={picked}
      onClick={() => choice.toggle(id)}
    >
      <span class="held-picture" style={{ rotate: `${spot?.lean ?? 0}deg` }}>
        <Card card={card} plain={plain} />
        {children}
      </span>
    </button>
  );
}

function Stacks(props: Props) {
  const { held, picked } = props.choice;
  const ranks = [...new Set(held.map(({ card }) => rankOf(card)))];
  return (
    <>
      <div class="tray">
        {picked.length === 0 && <span class="muted">{t("hand-tap-stack")}</span>}
        {picked.map((each) => (
          <CardButton key={each.id} {...props} held={each} plain />
        ))}
      </div>
      <div class="stacks">
        {ranks.map((rank) => {
          const stack = held.filter((each) => rankOf(each.card) === rank && !picked.includes(each));
          const [top] = stack;
          if (!top) return <span key={rank} class="stack-gone" />;
          return (
            <CardButton key={rank} {...props} held={top} stack={stack} plain>
              <span class="stack-count">{t("table-number", { count: stack.length })}</span>
            </CardButton>
          );
        })}
      </div>
    </>
  );
}

export function Hand(props: Props) {
  const { held } = props.choice;
  const box = useRef<HTMLFieldSetElement>(null);
  const space = useSpace(box);
  const ranks = held.map(({ card }) => rankOf(card));
  const layout = space && layOut(ranks, space.width, space.height);
  useTabStop(box);
  useNewCardAnimation(box, props.fromPile);

  return (
    <fieldset
      ref={box}
      class={`hand ${layout ? "in-rows" : "in-stacks"}`}
      style={
        layout ? { height: `${layout.height}px`, "--card-width": `${layout.cardWidth}px` } : {}
      }
      aria-label={t("hand-name")}
      data-hand={props.hand.seat}
    >
      {layout &&
        held.map((each, index) => (
          <CardButton
            key={each.id}
            {...props}
            held={each}
            spot={layout.spots[index]}
            plain={layout.cardWidth < PLAIN_BELOW_PX}
          />
        ))}
      {layout === null && <Stacks {...props} />}
    </fieldset>
  );
}
