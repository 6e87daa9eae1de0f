// A hand as a tile for each group, such as "7 ×3". A tap takes one card out to a tray, and a tap on
// it there puts it back. A tap on a tile that has been emptied puts all of its cards back.

import { message, t } from "../../text";
import { announce } from "../../ui/notices";
import { ClaimSign } from "../cards/ClaimSign";
import type { Choice } from "./choice";
import type { Group } from "./groups";
import { Gap, HeldButton, type Marks } from "./HeldButton";
import { type Space, TILE_GAP_PX, TRAY_PX, tileSize } from "./layout";
import "./tiles.css";

interface Props {
  choice: Choice;
  marks: Marks;
}

function Tile({ group, choice, marks }: Props & { group: Group }) {
  const { claim, cards } = group;
  const left = cards.filter((card) => !choice.picked.includes(card));
  const [top] = left;
  const dragged = cards.find((card) => choice.picked.includes(card)) ?? top;
  if (!dragged) return <Gap claim={claim} />;
  const name = top
    ? [
        message("card", { card: top.card }),
        message("held-top", { rank: claim, count: left.length }),
      ]
    : [message("claim", { rank: claim, count: cards.length })];

  function press(): void {
    const picked = top ? choice.toggle(top.id) : choice.putBack(cards);
    announce(message("move-picked", { count: picked }));
  }

  return (
    <HeldButton
      group={group}
      cards={top ? left : cards}
      marks={marks}
      name={name}
      pressed={!top}
      drags={dragged}
      onPress={press}
    >
      <span class="tile">
        <ClaimSign claim={claim} />
        <span class="tile-count">{t("table-number", { count: left.length })}</span>
      </span>
    </HeldButton>
  );
}

function Tray({ choice, marks }: Props) {
  const { groups, picked } = choice;
  return (
    <div class="tray" style={{ height: `${TRAY_PX}px` }}>
      {picked.length === 0 && <span class="tray-hint">{t("hand-tap-tile")}</span>}
      {groups.flatMap((group) =>
        group.cards
          .filter((held) => picked.includes(held))
          .map((held) => (
            <HeldButton
              key={held.id}
              group={group}
              cards={[held]}
              marks={marks}
              name={[message("card", { card: held.card })]}
              pressed
              drags={held}
              onPress={() => announce(message("move-picked", { count: choice.toggle(held.id) }))}
            >
              <span class="tile">
                <ClaimSign claim={group.claim} />
              </span>
            </HeldButton>
          )),
      )}
    </div>
  );
}

export function Tiles({ space, ...props }: Props & { space: Space }) {
  const { groups } = props.choice;
  const { columns, width, height } = tileSize(groups.length, space);
  const grid = {
    gridTemplateColumns: `repeat(${columns}, ${width}px)`,
    gridAutoRows: `${height}px`,
    gap: `${TILE_GAP_PX}px`,
    marginTop: `${TILE_GAP_PX}px`,
  };
  return (
    <>
      <Tray {...props} />
      <div class="tiles" style={grid}>
        {groups.map((group) => (
          <Tile key={group.claim} group={group} {...props} />
        ))}
      </div>
    </>
  );
}
