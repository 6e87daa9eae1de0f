// A seat's lives: a filled heart for each that it has, and an outline for each that it has lost.

import { t } from "../../text";
import { isLosingLife } from "../state/lives";
import type { TableState } from "../state/table-state";
import "./lives.css";

const HEART = "M12 21C5 15.5 2 12 2 8.2a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2C22 12 19 15.5 12 21z";
const HALVES = [
  "M12 21C5 15.5 2 12 2 8.2a5.2 5.2 0 0110-2l-2 4 3.5 3-2.5 3.5z",
  "M12 21c7-5.5 10-9 10-12.8a5.2 5.2 0 00-10-2l-2 4 3.5 3-2.5 3.5z",
];

/** A heart whose two halves come apart, as part of a picture 24 units square. */
export const BreakingHeart = () => (
  <g class="breaking-heart">
    {HALVES.map((half) => (
      <path key={half} d={half} />
    ))}
  </g>
);

interface Props {
  left: number;
  of: number;
  /** One more has just been lost. */
  losing?: boolean;
}

export function Lives({ left, of, losing }: Props) {
  return (
    <span class="lives" role="img" aria-label={t("seat-lives-left", { count: left })}>
      {Array.from({ length: of }, (_, life) => (
        <svg
          key={life}
          class={life < left ? undefined : "lost"}
          viewBox="0 0 24 24"
          aria-hidden="true"
        >
          <path d={HEART} />
          {losing && life === left && <BreakingHeart />}
        </svg>
      ))}
    </span>
  );
}

/** Nothing in a game without lives. */
export function LivesOf({ table, seat }: { table: TableState; seat: number }) {
  const left = table.game.lives[seat];
  if (left === undefined) return null;
  return <Lives left={left} of={table.seating.rules.lives} losing={isLosingLife(table, seat)} />;
}
