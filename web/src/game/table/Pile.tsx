// The pile, which spreads and rises as it grows, with its count. The cards of the open claim lie
// fanned on top, and a card that was led face up lies at its side.

import type { LeadLine } from "../../protocol";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import { Card, CardBack } from "../cards/Card";
import { PileCount } from "./PileCount";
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
  lead?: LeadLine | null;
}

export function Pile({ count, claimed = 0, lifted = 0, lead }: Props) {
  const settled = Math.max(0, Math.min(count - claimed - lifted - (lead ? 1 : 0), MAX_DRAWN));
  const open = Math.min(claimed, MAX_FANNED);
  return (
    <div class={classes("pile", lifted && "beneath")}>
      {lead && (
        <span class="pile-card led" role="img" aria-label={t("table-led", { card: lead.card })}>
          <Card card={lead.card} />
        </span>
      )}
      {Array.from({ length: settled + open }, (_, index) => (
        <span
          key={index}
          class={classes("pile-card", index >= settled && "claimed")}
          style={{ transform: index < settled ? lying(index) : fanned(index - settled, open) }}
        >
          <CardBack />
        </span>
      ))}
      <span class="pile-count">
        <PileCount count={count} />
      </span>
    </div>
  );
}
