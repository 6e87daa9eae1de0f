// The parts that a hand in rows and a hand of tiles share: a card's button, and a gap.

import type { ComponentChildren, CSSProperties } from "preact";
import { type Message, message, t } from "../../text";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { ClaimSign } from "../cards/ClaimSign";
import type { Group, HeldCard } from "./groups";

/** For each mark that a card can have, the cards that have it. */
export type Marks = Record<"due" | "new" | "suggested" | "matching", HeldCard[]>;

const NAMED_MARKS = ["due", "new", "suggested"] as const;

interface Props {
  group: Group;
  /** The cards that it stands for. It has a mark if any of them has. */
  cards: HeldCard[];
  marks: Marks;
  /** The start of its name, which the marks follow. */
  name: Message[];
  pressed: boolean;
  style?: CSSProperties;
  inLowerRow?: boolean;
  onPress(): void;
  /** The card that a drag from here takes, along with any that are picked. */
  drags: HeldCard;
  children: ComponentChildren;
}

function describeTurn({ turn }: Group): Message[] {
  if (turn === undefined) return [];
  return [turn === "never" ? message("held-never") : message("held-turn", { turn })];
}

export function HeldButton({ group, cards, marks, name, ...props }: Props) {
  const has = (mark: keyof Marks) => cards.some((card) => marks[mark].includes(card));
  const named = NAMED_MARKS.filter(has);
  const matching = has("matching");
  const notes = [...(matching ? [message("held-matching")] : []), ...describeTurn(group)];
  return (
    <button
      type="button"
      class={classes("held", ...named, matching && "matching", group.turn === "never" && "never")}
      style={props.style}
      aria-label={t("held-card", {
        parts: [...name, ...named.map((mark) => message(`held-${mark}`))],
      })}
      aria-description={notes.length > 0 ? t("held-card", { parts: notes }) : undefined}
      aria-pressed={props.pressed}
      data-drags={props.drags.id}
      onClick={props.onPress}
    >
      <span class={classes("held-picture", props.inLowerRow && "in-lower-row")}>
        {props.children}
        {matching && <MatchingMark />}
      </span>
    </button>
  );
}

/** On a card that is true as a rival's claim, and beside the words that count such cards. */
export function MatchingMark() {
  return (
    <span class="matching-mark">
      <Icon name="eye" />
    </span>
  );
}

/** The outline of a card that the hand lacks, for a coming turn. */
export function Gap({ claim, style }: { claim: string; style?: CSSProperties }) {
  return (
    <span class="gap" style={style} role="img" aria-label={t("hand-gap", { rank: claim })}>
      <span class="gap-picture">
        <ClaimSign claim={claim} />
      </span>
    </span>
  );
}
