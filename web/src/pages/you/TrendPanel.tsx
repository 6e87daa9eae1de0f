// How a player's bluffs and calls have fared over time.

import type { KeptGame } from "../../game/saved/games";
import { t } from "../../text";
import { percent } from "../../text/percent";
import { Graph, type Point } from "./Graph";
import { FEWEST_FOR_A_TREND, trendsOf } from "./trends";

function Trend({ what, points }: { what: string; points: Point[] }) {
  const [first, last] = [points[0], points.at(-1)];
  const shares = points.map(({ value }) => percent(value));
  return (
    <div class="trend">
      <h3>
        {what} <b>{last ? percent(last.value) : t("games-none-yet")}</b>
      </h3>
      {first && last && (
        <Graph
          description={t("games-trend-graph", { what, shares })}
          points={points}
          across={[first.game, last.game]}
          up={[0, 1]}
          marks={[0, 0.5, 1].map((value) => ({ value, label: percent(value) }))}
        />
      )}
    </div>
  );
}

export function TrendPanel({ own }: { own: KeptGame[] }) {
  const trends = trendsOf(own);
  if (!trends) return <p class="aside">{t("games-trend-early", { count: FEWEST_FOR_A_TREND })}</p>;
  return (
    <section class="panel stack">
      <h2>{t("games-trend")}</h2>
      <div class="trends">
        <Trend what={t("games-bluffs-passed")} points={trends.bluffs} />
        <Trend what={t("games-calls-right")} points={trends.calls} />
      </div>
      <p class="aside">{t("games-trend-points", { count: trends.run })}</p>
    </section>
  );
}
