// A player's record against each regular that they have met.

import { catalog } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import type { KeptGame } from "../../game/saved/games";
import { say, t } from "../../text";
import { tallyOf } from "./tallies";

export function RegularRecords({ own }: { own: KeptGame[] }) {
  const met = catalog.regulars
    .map(({ key, title }, index) => ({
      key,
      title,
      colour: index % catalog.seats.most,
      ...tallyOf(own.filter(({ levels }) => levels.includes(key))),
    }))
    .filter(({ played }) => played > 0);
  if (met.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("regulars-title")}</h2>
      <ul class="regular-records">
        {met.map(({ key, title, colour, played, won }) => (
          <li key={key}>
            <Portrait seat={colour} level={key} />
            <b>{say(title)}</b>{" "}
            <span class="aside">{t("games-won-of", { part: won, whole: played })}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
