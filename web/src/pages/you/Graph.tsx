// A line over games. Its words are HTML, so that they keep their size at any width, and in a
// right-to-left language time runs from the right.

import { t } from "../../text";
import "./graph.css";

export interface Point {
  /** The number of its game. */
  game: number;
  value: number;
  /** How far either side of `value` to shade. */
  margin?: number;
}

interface Props {
  /** What a screen reader is given instead. */
  description: string;
  points: Point[];
  /** The first and last game, and the lowest and highest value. */
  across: [number, number];
  up: [number, number];
  /** Lines across, each with its label, from the lowest. */
  marks: { value: number; label: string }[];
}

/** With more points than this, only the last has a dot. */
const MOST_DOTS = 15;
/** A label moves down to be so far below the next, in hundredths of the graph's height. */
const LABEL_GAP = 7.5;

export function Graph({
  description,
  points,
  across: [first, last],
  up: [low, high],
  marks,
}: Props) {
  const x = (game: number) => (first === last ? 50 : (100 * (game - first)) / (last - first));
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const edge = (side: number) =>
    points.map(({ game, value, margin = 0 }) => `${x(game)} ${y(value + side * margin)}`);
  const labelTops = marks
    .map(({ value }) => y(value))
    .map((top, index, all) => Math.max(top, (all[index + 1] ?? -Infinity) + LABEL_GAP));
  const dotted = points.length > MOST_DOTS ? points.slice(-1) : points;
  return (
    <div class="graph" role="img" aria-label={description}>
      <div class="graph-labels">
        {marks.map(({ label }, index) => (
          <span key={label} style={{ top: `${labelTops[index]}%` }}>
            {label}
          </span>
        ))}
      </div>
      <div class="graph-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="graph-band" d={`M${[...edge(1), ...edge(-1).reverse()].join("L")}z`} />
          <path class="graph-marks" d={marks.map(({ value }) => `M0 ${y(value)}H100`).join("")} />
          <path class="graph-line" d={`M${edge(0).join("L")}`} />
        </svg>
        {dotted.map(({ game, value }) => (
          <i key={game} style={{ insetInlineStart: `${x(game)}%`, top: `${y(value)}%` }} />
        ))}
      </div>
      <div class="graph-ends">
        {[...new Set([first, last])].map((number) => (
          <span key={number}>{t("games-graph-game", { number })}</span>
        ))}
      </div>
    </div>
  );
}
