// The rating, and its graph against the levels' own.

import { useState } from "preact/hooks";
import { levelTitle, presetTitle } from "../../backend/catalog";
import type { KeptGame } from "../../game/saved/games";
import { language, message, say, sentences, t } from "../../text";
import { Select } from "../../ui/controls";
import { Graph } from "./Graph";
import { levelRatings, presetsRated, ratingsOf } from "./rating";

const MOST_DRAWN = 200;
/** With fewer games the graph leaves room for the rest, and says that it is early. */
const ENOUGH = 10;
const HEADROOM = 60;

/** A rating is written like a year, with no separator. */
const written = (rating: number) =>
  Math.round(rating).toLocaleString(language().tag, { useGrouping: false });

export function RatingPanel({ games }: { games: KeptGame[] }) {
  const [chosen, choose] = useState<string>();
  const presets = presetsRated(games);
  const preset = presets.find((each) => each === chosen) ?? presets[0] ?? "classic";
  const all = ratingsOf(games, preset).map(({ rating, margin }, index) => ({
    game: index + 1,
    value: rating,
    margin,
  }));
  const points = all.slice(-MOST_DRAWN);
  const [first, now] = [points[0], points.at(-1)];
  if (!first || !now) return null;
  const values = points.map(({ value }) => value);
  const levels = Object.entries(levelRatings(preset))
    .sort(([, a], [, b]) => a - b)
    .map(([key, value]) => ({
      value,
      label: levelTitle(key),
    }));
  const shown = [...values, ...levels.map(({ value }) => value)];
  const description = sentences(
    message("games-rating-graph", {
      count: points.length,
      first: written(first.value),
      last: written(now.value),
      low: written(Math.min(...values)),
      high: written(Math.max(...values)),
    }),
    message("games-rating-levels", {
      levels: levels.map(({ label, value }) =>
        message("games-rating-level", { level: label, rating: written(value) }),
      ),
    }),
  );
  const note = sentences(
    message("games-rating-from", { count: all.length }),
    all.length < ENOUGH && message("games-rating-early"),
    message("games-rating-counted"),
  );
  return (
    <section class="panel stack rating">
      <header>
        <h2>{t("games-rating")}</h2>
        <p>
          <b>{written(now.value)}</b>{" "}
          <span class="aside">
            {t("games-rating-margin", { margin: 10 * Math.round(now.margin / 10) })}
          </span>
        </p>
      </header>
      {presets.length > 1 ? (
        <Select
          label={t("games-rating-preset")}
          options={presets.map((value) => ({ value, title: presetTitle(value) }))}
          value={preset}
          onChange={choose}
        />
      ) : (
        preset !== "classic" && <p>{presetTitle(preset)}</p>
      )}
      <Graph
        description={say(description)}
        points={points}
        across={[first.game, Math.max(now.game, ENOUGH)]}
        up={[Math.min(...shown) - HEADROOM, Math.max(...shown) + HEADROOM]}
        marks={levels}
      />
      <p class="aside">{say(note)}</p>
    </section>
  );
}
