// Each seat's figures, in order of finishing, with its plays as one bar: true, passed and caught.

import { levelTitle } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { Lives } from "../../game/seats/Lives";
import type { Figures, Review, Rules } from "../../protocol";
import { rich, say, t } from "../../text";
import { classes } from "../../ui/classes";
import { MarkSign } from "./marks";

const figure = (count: number) => t("table-number", { count });
const outOf = (part: number, whole: number) =>
  whole ? t("games-part", { part, whole }) : t("figure-none");

function Plays({ figures: { plays, bluffs, caught } }: { figures: Figures }) {
  const parts = [
    { mark: "true", count: plays - bluffs },
    { mark: "bluff", count: bluffs - caught },
    { mark: "caught", count: caught },
  ] as const;
  return (
    <>
      <div class="plays-bar">
        {parts.map(({ mark, count }) =>
          count ? <span key={mark} class={`mark-${mark}`} style={{ flex: count }} /> : null,
        )}
      </div>
      <ul class="legend" aria-label={t("figure-plays")}>
        {parts.map(({ mark, count }) => (
          <li key={mark}>
            <MarkSign mark={mark} />{" "}
            {rich(`figure-plays-${mark}`, { count, number: <b>{figure(count)}</b> })}
          </li>
        ))}
      </ul>
    </>
  );
}

function SeatFigures({ seat, figures, rules }: { seat: number; figures: Figures; rules: Rules }) {
  const { name, level, place, cards_left } = figures;
  const rows = [
    [t("figure-unforced"), outOf(figures.unforced, figures.bluffs)],
    [t("games-calls-right"), outOf(figures.right_calls, figures.calls)],
    rules.believe && [t("figure-beliefs-right"), outOf(figures.right_beliefs, figures.beliefs)],
    rules.passing && [t("figure-passes"), figure(figures.passes)],
    [t("figure-missed"), figure(figures.missed)],
    rules.lives
      ? [t("figure-left-holding"), figure(figures.left_holding)]
      : [t("figure-picked-up"), figure(figures.picked_up)],
  ].filter((row) => row !== false);
  return (
    <li class="seat-card">
      <h3>
        <Portrait seat={seat} level={figures.level} /> <bdi>{say(name)}</bdi>{" "}
        {level && level !== name && <span class="aside">{levelTitle(level)}</span>}{" "}
        {rules.lives > 0 && <Lives left={figures.lives_left} of={rules.lives} />}{" "}
        <span class={classes("seat-finish", place === 1 && "won")}>
          {place ? t("place", { place }) : t("result-cards-left", { count: cards_left })}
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
      <h2>{t("figure-title")}</h2>
      <ol class="highlights">
        {ranked.map(([seat, figures]) => (
          <SeatFigures key={seat} seat={seat} figures={figures} rules={rules} />
        ))}
      </ol>
    </section>
  );
}
