// Three dials: the shares of games won, of bluffs that passed and of calls that were right.

import type { KeptGame } from "../../game/saved/games";
import { t } from "../../text";
import { percent } from "../../text/percent";
import { tallyOf, totalCounts } from "./tallies";

function Rate({ label, part, whole }: { label: string; part: number; whole: number }) {
  const share = whole ? part / whole : 0;
  return (
    <div class="rate" style={{ "--percent": Math.round(100 * share) }}>
      <dt>{label}</dt>
      <dd class="rate-dial">{whole ? percent(share) : "–"}</dd>
      <dd class="aside">{whole ? t("games-part", { part, whole }) : t("games-none-yet")}</dd>
    </div>
  );
}

export function Totals({ own }: { own: KeptGame[] }) {
  const { played, won } = tallyOf(own);
  const { bluffs, caught, calls, right_calls } = totalCounts(own);
  return (
    <dl class="panel rates">
      <Rate label={t("games-won")} part={won} whole={played} />
      <Rate label={t("games-bluffs-passed")} part={bluffs - caught} whole={bluffs} />
      <Rate label={t("games-calls-right")} part={right_calls} whole={calls} />
    </dl>
  );
}
