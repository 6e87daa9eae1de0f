// The table as it is shown while Python starts: the seats, and a pack being shuffled. It covers the
// page and has the real table's frame, so that nothing moves when that takes its place.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { levelTitle, regularListed } from "../../backend/catalog";
import { CardBack } from "../../game/cards/Card";
import { layOut } from "../../game/hand/layout";
import { Lives } from "../../game/seats/Lives";
import { Seat } from "../../game/seats/Seat";
import { TableTop } from "../../game/table/TableTop";
import type { Setup } from "../../protocol";
import { t } from "../../text";
import { IconButton } from "../../ui/IconButton";
import { MANY_SEATS } from "../play/TableScreen";
import { defaultName, peopleIn } from "../setup/seats";
import "./shuffling-table.css";

const CARDS_SHUFFLED = 4;
const USUAL_HAND = 17;

interface Props {
  setup?: Setup;
  onCancel: () => void;
  /** Goes where the rank row will be. */
  children: ComponentChildren;
}

export function ShufflingTable({ setup, onCancel, children }: Props) {
  const seats = setup?.seats ?? [];
  const names = seats.map(({ name }, seat) => name || defaultName(seats, seat));
  const shared = peopleIn(seats).length > 1;
  const bottomSeat = shared ? 0 : seats.findIndex(({ level }) => level === null);
  const classes = [seats.length >= MANY_SEATS && "many-seats", shared && "shared"];
  const hearts = setup?.rules.lives ?? 0;
  const lives = hearts > 0 && <Lives left={hearts} of={hearts} />;
  useCoveredPage();

  function seat(each: number) {
    const level = seats[each]?.level;
    const note = level && (
      <span class="seat-level">{levelTitle(regularListed(level)?.level ?? level)}</span>
    );
    return (
      <Seat seat={each} name={names[each] ?? ""} count={0} {...{ names, level, note, lives }} />
    );
  }

  return (
    <div class={`table shuffling ${classes.filter(Boolean).join(" ")}`}>
      <div class="top-bar">
        <IconButton icon="close" label={t("button-cancel")} onClick={onCancel} />
        <h1 translate={false}>{t("app-name")}</h1>
      </div>
      <TableTop
        players={seats.length}
        bottomSeat={bottomSeat < 0 ? null : bottomSeat}
        hideBottomSeat={!shared}
        seat={seat}
        foot={
          <>
            <p class="headline" role="status">
              {t("site-loading")}
            </p>
            <div class="rank-row">{children}</div>
          </>
        }
      >
        <div class="pile">
          {Array.from({ length: CARDS_SHUFFLED }, (_, index) => (
            <span key={index} class="pile-card" style={{ "--index": index }}>
              <CardBack />
            </span>
          ))}
        </div>
      </TableTop>
      <div class="player-area">
        {!shared && <RoomForHand cards={setup ? likelyHand(setup) : USUAL_HAND} />}
        <div class="actions" />
      </div>
    </div>
  );
}

/** Near enough to tell how many rows it will take. */
function likelyHand({ rules }: Setup): number {
  return rules.hand_size ?? Math.floor((rules.packs * rules.pack_size) / rules.players);
}

function RoomForHand({ cards }: { cards: number }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    const most = Number.parseFloat(getComputedStyle(box.current).maxHeight);
    const ranks = Array.from({ length: cards }, (_, index) => String(index));
    box.current.style.height = `${layOut(ranks, box.current.clientWidth, most)?.height ?? most}px`;
  }, [cards]);
  return (
    <>
      <div class="hand-label" />
      <div class="hand" ref={box} />
    </>
  );
}

/** Keeps the page beneath from being drawn, focused or read out. */
function useCoveredPage(): void {
  useLayoutEffect(() => {
    const app = document.getElementById("app");
    app?.classList.add("covered");
    return () => app?.classList.remove("covered");
  }, []);
}
