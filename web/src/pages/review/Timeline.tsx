// The whole game at a glance: a lane of marks for each seat, over a chart of hand sizes or
// lives. Dragging anywhere on it scrubs; for keys and screen readers it is a slider. Where the layout
// leaves it too little height, it is slim: one lane for all, and no chart.

import { useMemo } from "preact/hooks";
import { SeatMark, seatColour } from "../../game/seats/SeatMark";
import type { Review, Step } from "../../protocol";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import { MARKS, type Mark, MarkSign } from "./marks";
import { type AtStep, progress } from "./position";
import { type Size, useSize } from "./size";
import "../common/hidden-input.css";
import "./timeline.css";

const INSET = 7;
const STAR_ROW = 10;
const STAR = "M0-5l1.5 3.2 3.4.4L2.4 1l.7 3.4L0 2.7l-3.1 1.7.7-3.4-2.5-2.4 3.4-.4z";
const MARK_SIZE = 12;
const SMALLEST_MARK = 0.4;
const NARROWEST_LANE = 8;

/** The chart is as tall as so many lanes. */
const chartLanes = (seats: number) => 2 + seats / 4;

/** The timeline's height in lanes, from which the layout sizes it. */
export const lanesFor = (seats: number) => seats + chartLanes(seats);

/** What the chart shows of each seat. */
const charted = ({ hands, lives }: Step) =>
  lives.length ? lives : hands.map((hand) => hand.length);

/** Where things go in a plot of this size. */
function scaleFor({ steps, seats }: Review, { width, height }: Size) {
  const slim = height - STAR_ROW < lanesFor(seats.length) * NARROWEST_LANE;
  const lane = (height - STAR_ROW) / (slim ? 1 : lanesFor(seats.length));
  const stepsApart = slim ? 1.5 : seats.length;
  const pitch = (width - 2 * INSET) / Math.max(steps.length - 1, 1);
  const most = steps.reduce((top, step) => Math.max(top, ...charted(step)), 1);
  const chart = lane * chartLanes(seats.length) - INSET;
  return {
    slim,
    lane,
    most,
    mark: Math.max(SMALLEST_MARK, Math.min(lane, pitch * stepsApart * 1.2, 18) / MARK_SIZE),
    x: (step: number) => INSET + step * pitch,
    stepAt: (x: number) => Math.round((x - INSET) / pitch),
    laneY: (seat: number) => STAR_ROW + ((slim ? 0 : seat) + 0.5) * lane,
    handY: (cards: number) => height - 2 - (cards / most) * chart,
  };
}

interface PlotProps {
  review: Review;
  highlights: number[];
  scale: ReturnType<typeof scaleFor>;
}

function Plot({ review: { seats, steps, chapters }, highlights, scale }: PlotProps) {
  const { x, laneY, handY, lane } = scale;
  const sizes = (seat: number) =>
    steps.map((step, at) => `${x(at)},${handY(charted(step)[seat] ?? 0)}`).join(" ");
  return (
    <svg class="timeline-plot" aria-hidden="true">
      {highlights.map((step) => (
        <path
          key={step}
          class="highlight-star"
          d={STAR}
          transform={`translate(${x(step)} 5) scale(.9)`}
        />
      ))}
      {chapters.slice(1).map(({ step }) => (
        <line key={step} class="deal-start" x1={x(step)} x2={x(step)} y1={STAR_ROW} y2="100%" />
      ))}
      {seats.map((_, seat) => (
        <g key={seat} style={{ color: seatColour(seat) }}>
          <rect
            class="lane"
            y={laneY(seat) - lane / 2 + 0.5}
            width="100%"
            height={lane - 1}
            rx="4"
          />
          <polyline class="hand-size" points={sizes(seat)} />
        </g>
      ))}
      {steps.map(
        ({ mark, seat }, step) =>
          mark && (
            <path
              key={step}
              class={`mark mark-${mark}`}
              d={MARKS[mark].shape}
              transform={`translate(${x(step)} ${laneY(seat ?? 0)}) scale(${scale.mark})`}
            />
          ),
      )}
    </svg>
  );
}

function Legend({ review }: { review: Review }) {
  const used = new Set(review.steps.map(({ mark }) => mark));
  return (
    <ul class="legend" aria-hidden="true">
      {(Object.keys(MARKS) as Mark[])
        .filter((mark) => used.has(mark))
        .map((mark) => (
          <li key={mark}>
            <MarkSign mark={mark} /> {t(`mark-${mark}`)}
          </li>
        ))}
    </ul>
  );
}

export function Timeline({ review, position }: AtStep) {
  const { index, step, last, highlights, go } = position;
  const [track, size] = useSize<HTMLDivElement>();
  const scale = useMemo(() => scaleFor(review, size), [review, size]);
  // Drawn once for each size, so that scrubbing a long game moves only the cursor.
  const plot = useMemo(
    () => <Plot review={review} highlights={highlights} scale={scale} />,
    [scale],
  );
  const legend = useMemo(() => <Legend review={review} />, [review]);

  function scrub(event: PointerEvent) {
    const element = track.current;
    if (!element || !event.buttons) return;
    element.setPointerCapture(event.pointerId);
    go(scale.stepAt(event.clientX - element.getBoundingClientRect().left));
  }

  return (
    <div class={classes("timeline", scale.slim && "slim")}>
      <div class="timeline-seats" aria-hidden="true" style={{ "--mark": `${scale.lane - 1}px` }}>
        {review.seats.map((_, seat) => (
          <span key={seat} style={{ top: `${scale.laneY(seat)}px` }}>
            <SeatMark seat={seat} />
          </span>
        ))}
        <span style={{ top: `${scale.handY(scale.most) + 3}px` }}>
          {t("table-number", { count: scale.most })}
        </span>
        <span style={{ top: `${scale.handY(0) - 3}px` }}>{t("table-number", { count: 0 })}</span>
      </div>
      <div
        ref={track}
        class="timeline-track has-hidden-input"
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        {size.width > 0 && plot}
        <div class="timeline-cursor" style={{ left: `${scale.x(index)}px` }}>
          {charted(step).map((count, seat) => (
            <span key={seat} style={{ top: `${scale.handY(count)}px` }}>
              <SeatMark seat={seat} />
            </span>
          ))}
        </div>
        <input
          type="range"
          class="filling"
          aria-label={t("replay-timeline")}
          aria-valuetext={progress({ review, position })}
          max={last}
          value={index}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      {legend}
    </div>
  );
}
