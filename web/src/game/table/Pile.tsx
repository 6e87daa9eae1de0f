// The pile, which spreads and rises as it grows, with its count. The cards of the open claim lie
// fanned on top.

import { rich, t } from "../../text";
import { CardBack } from "../cards/Card";
import "./table-centre.css";

const MAX_DRAWN = 40;
const MAX_FANNED = 8;

/** A scatter between -1 and 1 that is the same on every draw. */
const jitter = (index: number, salt: number) => Math.sin(index * index * 12.99 + salt * 78.23);

function lying(index: number): string {
  const spread = Math.min(46, 12 + index * 2);
  const [x, y] = [jitter(index, 1) * spread, jitter(index, 2) * spread * 0.3 - index * 0.3];
  return `translate(${x}%, ${y}%) rotate(${jitter(index, 3) * (10 + spread * 0.7)}deg)`;
}

function fanned(index: number, of: number): string {
  const turn = (index - (of - 1) / 2) * Math.min(1, 4 / of);
  return `translate(${turn * 34}%, ${turn * turn * 2.5 - 6}%) rotate(${turn * 9}deg) scale(1.06)`;
}

interface Props {
  count: number;
  /** How many of them belong to the open claim. */
  claimed?: number;
  /** How many of them have been lifted off to be shown. */
  lifted?: number;
}

export function Pile({ count, claimed = 0, lifted = 0 }: Props) {
  const settled = Math.max(0, Math.min(count - claimed - lifted, MAX_DRAWN));
  const open = Math.min(claimed, MAX_FANNED);
  return (
    <div class={`pile ${lifted ? "beneath" : ""}`}>
      {Array.from({ length: settled + open }, (_, index) => (
        <span
          key={index}
          class={`pile-card ${index >= settled ? "claimed" : ""}`}
          style={{ transform: index < settled ? lying(index) : fanned(index - settled, open) }}
        >
          <CardBack />
        </span>
      ))}
      <span class="pile-count">
        {rich("table-pile", { number: <b>{t("table-number", { count })}</b> })}
      </span>
    </div>
  );
}
