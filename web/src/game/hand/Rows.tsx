// A hand as overlapping cards, in a fan or in rows.

import { message, t } from "../../text";
import { Card } from "../cards/Card";
import type { Choice } from "./choice";
import type { Group, HeldCard } from "./groups";
import { Gap, HeldButton, type Marks } from "./HeldButton";
import { type HandLayout, PLAIN_BELOW_PX, type Spot } from "./layout";

/** What takes one card's place in a row. The divider comes before cards whose turn never comes. */
type Slot = { group: Group; holds: HeldCard | "gap" | "divider" };

export function slotsOf(groups: Group[]): Slot[] {
  const firstNever = groups.find(({ turn }) => turn === "never");
  return groups.flatMap((group) => {
    const contents: Slot["holds"][] = group.cards.length > 0 ? [...group.cards] : ["gap"];
    if (group === firstNever) contents.unshift("divider");
    return contents.map((holds) => ({ group, holds }));
  });
}

const styleOf = (spot: Spot) => ({
  left: `${spot.x}px`,
  top: `${spot.y}px`,
  width: `${spot.width}px`,
  height: `${spot.height}px`,
  "--lift": `${spot.lift}px`,
  "--lean": `${spot.lean}deg`,
});

interface Props {
  slots: Slot[];
  layout: HandLayout;
  choice: Choice;
  marks: Marks;
}

export function Rows({ slots, layout, choice, marks }: Props) {
  const styles = layout.spots.map(styleOf);
  return slots.map(({ group, holds }, index) => {
    const style = styles[index];
    if (holds === "gap") return <Gap key={group.claim} claim={group.claim} style={style} />;
    if (holds === "divider") {
      return (
        <span key={holds} class="never-divider" style={style}>
          <span>{t("hand-never")}</span>
        </span>
      );
    }
    return (
      <HeldButton
        key={holds.id}
        group={group}
        cards={[holds]}
        marks={marks}
        name={[message("card", { card: holds.card })]}
        pressed={choice.picked.includes(holds)}
        style={style}
        inLowerRow={layout.spots[index]?.row !== 0}
        drags={holds}
        onPress={() => choice.toggle(holds.id)}
      >
        <Card card={holds.card} plain={layout.cardWidth < PLAIN_BELOW_PX} />
      </HeldButton>
    );
  });
}
