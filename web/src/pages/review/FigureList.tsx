// Each seat's figures, in order of finishing, with its plays as one bar: true, passed and caught.

import { levelTitle } from "../../backend/catalog";
import { cardCount } from "../../game/cards/words";
import { SeatMark } from "../../game/seats/SeatMark";
import { ordinal } from "../../game/state/narration";
import type { Figures, Review, Rules } from "../../protocol";
import { Say } from "../../text";
import { MarkSign } from "./marks";

const outOf = (part: number, whole: number) => (whole ? `${part} of ${whole}` : "None");

function Plays({ figures: { plays, bluffs, caught } }: { figures: Figures }) {
  const parts = [
    { mark: "true", count: plays - bluffs, words: "true" },
    { mark: "bluff", count: bluffs - caught, words: "got away" },
    { mark: "caught", count: caught, words: "caught" },
  ] as const;
  return (
    <>
      <div class="plays-bar">
        {parts.map(({ mark, count }) =>
          count ? <span key={mark} class={`mark-${mark}`} style={{ flex: count }} /> : null,
        )}
      </div>
      <ul class="legend" aria-label="Plays">
        {parts.map(({ mark, count, words }) => (
          <li key={mark}>
            <MarkSign mark={mark} /> <b>{count}</b> {words}
          </li>
        ))}
      </ul>
    </>
  );
}

function SeatFigures({ seat, figures, rules }: { seat: number; figures: Figures; rules: Rules }) {
  const { name, level, place, cards_left } = figures;
  const rows = Object.entries({
    "Bluffs by choice": outOf(figures.unforced, figures.bluffs),
    "Calls right": outOf(figures.right_calls, figures.calls),
    ...(rules.believe && { "Beliefs right": outOf(figures.right_beliefs, figures.beliefs) }),
    ...(rules.passing && { Passes: figures.passes }),
    "Bluffs missed": figures.missed,
    "Cards picked up": figures.picked_up,
  });
  return (
    <li class="seat-card">
      <h3>
        <SeatMark seat={seat} /> <Say text={name} />{" "}
        {level && level !== name && <span class="aside">{levelTitle(level)}</span>}{" "}
        <span class={`seat-finish ${place === 1 ? "won" : ""}`}>
          {place ? ordinal(place) : `${cardCount(cards_left)} left`}
        </span>
      </h3>
      <Plays figures={figures} />
      <dl class="seat-figures">
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export function FigureList({ review: { seats, rules } }: { review: Review }) {
  const standing = ({ place, cards_left }: Figures) => place ?? seats.length + cards_left;
  const ranked = [...seats.entries()].sort(([, a], [, b]) => standing(a) - standing(b));
  return (
    <section class="finding">
      <h2>Who lied</h2>
      <ol class="highlights">
        {ranked.map(([seat, figures]) => (
          <SeatFigures key={seat} seat={seat} figures={figures} rules={rules} />
        ))}
      </ol>
    </section>
  );
}
