// What a result adds for one person against the computer: a word on a known deal, or another level.

import { levelTitle } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { tryOn } from "../../game/saved/dailies";
import { games } from "../../game/saved/games";
import { levelOffer, RUN } from "../../game/saved/level-offer";
import type { TableState } from "../../game/state/table-state";
import { t } from "../../text";
import { remember, setups } from "../setup/choices";
import { COMPUTER, withLevel } from "../setup/seats";
import { ShareLine } from "../today/ShareLine";
import { Action } from "./Action";
import { sendCommand } from "./commands";
import { failedPractice } from "./practice";

export function KnownDealNote({ table }: { table: TableState }) {
  const { connection, seating } = table;
  if (!seating.known_deal) return null;
  if (failedPractice(table)) return <p class="aside">{t("findings-finish-practice")}</p>;
  const first = seating.day ? tryOn(seating.day) : undefined;
  if (first?.table === connection.code) return first.outcome && <ShareLine first={first} />;
  return <p class="aside">{t(seating.day ? "result-later-try" : "result-replayed")}</p>;
}

export function OtherLevel({ table: { connection, room, seating, game } }: { table: TableState }) {
  const offer = levelOffer(game.review, games.value, seating.master_plays_as);
  if (!offer) return null;
  const { level, won } = offer;

  async function accept() {
    const seats = seating.seats.map((_, seat) => room.setup.seats[seat] ?? COMPUTER);
    const setup = withLevel({ ...room.setup, seats }, level);
    if (!(await sendCommand(connection, { type: "setup", setup }))) return;
    remember("computer", withLevel(setups.value.computer, level));
    await sendCommand(connection, { type: "deal", game: room.games });
  }

  return (
    <div class="other-level">
      <Portrait seat={seating.seats.findIndex((seat) => seat.level)} level={level} />
      <span>{t(won ? "result-wins-in-a-row" : "result-losses-in-a-row", { count: RUN })}</span>
      <Action onPress={accept}>{t("result-try-level", { level: levelTitle(level) })}</Action>
    </div>
  );
}
