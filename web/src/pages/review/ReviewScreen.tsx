// A review: the table with every card face up, the timeline and buttons that move through it, and
// beside or beneath them the highlights, the figures, and what the computer players were thinking.

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { usePackFor } from "../../game/cards/pack";
import { useNamesApart } from "../../game/seats/typed-names";
import type { Review } from "../../protocol";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import { Page } from "../../ui/Page";
import { bookmarkOf, keepBookmark } from "./bookmarks";
import { Caption } from "./Caption";
import { Chapters } from "./Chapters";
import { ComputerDecisions } from "./ComputerDecisions";
import { Controls } from "./Controls";
import { FaceUpTable } from "./FaceUpTable";
import { FigureList } from "./FigureList";
import { HabitList } from "./HabitList";
import { Highlights } from "./Highlights";
import { PlayThisDeal } from "./PlayThisDeal";
import { usePosition } from "./position";
import { SetAside } from "./SetAside";
import { lanesFor, Timeline } from "./Timeline";
import "./findings.css";
import "./review.css";

/** From so many seats, a short screen has no room for a lane each. */
const MANY_SEATS = 6;

const PANELS = ["highlights", "figures", "computers"] as const;
type Panel = (typeof PANELS)[number];

interface Props {
  review: Review;
  /** Tells this review from others, for remembering the step. */
  name: string;
  /** The seat that this browser played, if it did. */
  yours: number | null;
  notice?: ComponentChildren;
  /** Buttons for the heading. */
  children: ComponentChildren;
}

export function ReviewScreen({ review, name, yours, notice, children }: Props) {
  const position = usePosition(review, name);
  usePackFor(review.rules);
  useNamesApart(review.seats);
  const replay = useRef<HTMLElement>(null);
  const findings = useRef<HTMLDivElement>(null);

  const hasDecisions = useMemo(() => review.steps.some((step) => step.minds.length), [review]);
  const panels = PANELS.filter((each) => hasDecisions || each !== "computers");
  const panel = panels.find((each) => each === bookmarkOf(name).panel) ?? "highlights";
  const players = review.seats.length;
  const firstPerson = review.seats.findIndex(({ level }) => level === null);
  const bottomSeat = yours ?? Math.max(firstPerson, 0);

  function show(step: number) {
    position.go(step);
    replay.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** On a phone the findings start at the foot of the screen, where a change would not be seen. */
  function open(wanted: Panel) {
    keepBookmark(name, { panel: wanted });
    requestAnimationFrame(() => findings.current?.scrollIntoView({ block: "nearest" }));
  }

  return (
    <Page
      title={t("result-review")}
      class="review"
      action={<div class="review-actions">{children}</div>}
    >
      {notice}
      <section
        ref={replay}
        class={classes("replay", players >= MANY_SEATS && "many-seats")}
        style={{ "--lanes": lanesFor(players) }}
        aria-label={t("replay-table")}
      >
        <FaceUpTable review={review} position={position} bottomSeat={bottomSeat} yours={yours} />
        <Timeline review={review} position={position} />
        <Controls review={review} position={position} />
        <Caption review={review} position={position} onNotes={() => open("highlights")} />
      </section>
      <div ref={findings} class="findings">
        {/* Buttons, not tabs or radios: the arrow keys must go on stepping through the game. */}
        <div class="panel-choice">
          {panels.map((each) => (
            <button
              key={each}
              type="button"
              class="button"
              aria-pressed={each === panel}
              onClick={() => open(each)}
            >
              {t(`panel-${each}`)}
            </button>
          ))}
        </div>
        <PlayThisDeal review={review} seat={bottomSeat} />
        {panel === "highlights" && (
          <>
            <Chapters review={review} position={position} onShow={show} />
            <SetAside review={review} position={position} />
            <HabitList review={review} name={name} current={position.index} onShow={show} />
            <Highlights review={review} first={bottomSeat} current={position.index} onShow={show} />
          </>
        )}
        {panel === "figures" && <FigureList review={review} />}
        {panel === "computers" && <ComputerDecisions review={review} step={position.step} />}
      </div>
    </Page>
  );
}
