// Full sets, face up in the middle of the table before they leave the game.

import type { SetLine } from "../../protocol";
import { t } from "../../text";
import { Card } from "../cards/Card";
import { SeatMark } from "../seats/SeatMark";
import "./sets.css";

export function Sets({ sets }: { sets: SetLine[] }) {
  const rows = Math.ceil(Math.sqrt(sets.length / 3));
  return (
    <div class="sets" style={{ "--rows": rows, "--columns": Math.ceil(sets.length / rows) }}>
      {sets.map(({ seat, rank, cards }) => (
        <div key={rank} class="set" role="img" aria-label={t("table-set", { rank })}>
          {[...new Set(cards)].map((card) => (
            <Card key={card} card={card} />
          ))}
          <SeatMark seat={seat} />
        </div>
      ))}
    </div>
  );
}
