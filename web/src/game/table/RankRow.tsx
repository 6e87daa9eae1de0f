// Every rank or suit in a row, with those that are due lit and those that have left the game struck
// out. Given `onChoose`, it is also how a player chooses among them.

import { type Message, message, say, t } from "../../text";
import { isSuit } from "../cards/codes";
import { SuitSign } from "../cards/SuitSign";
import { inSequence } from "../state/narration";
import "./rank-row.css";

interface Props {
  ranks: string[];
  lit: string[];
  struck: string[];
  chosen?: string | null;
  onChoose?: (rank: string) => void;
}

function describeRanks(due: string[], gone: string[], suits: boolean): Message {
  const named = (ranks: string[]) => ({ ranks: ranks.map((rank) => message("ranks", { rank })) });
  return inSequence(
    due.length > 0
      ? message("table-ranks-due", { ...named(due), suits })
      : message("table-no-rank-due", { suits }),
    gone.length > 0 && message("table-ranks-gone", named(gone)),
  );
}

function Label({ rank }: { rank: string }) {
  if (!isSuit(rank)) return <>{t("rank-sign", { rank })}</>;
  return (
    <span class="suit-label">
      <SuitSign suit={rank} />
      <span>{t("claim-label", { rank })}</span>
    </span>
  );
}

export function RankRow({ ranks, lit, struck, chosen, onChoose }: Props) {
  const suits = ranks.some(isSuit);
  const row = suits ? "rank-row suits" : "rank-row";
  const isLit = (rank: string) => lit.includes(rank);
  const unlit = (rank: string) => (struck.includes(rank) ? "struck" : "");
  if (!onChoose) {
    return (
      <div class={row} role="img" aria-label={say(describeRanks(lit, struck, suits))}>
        {ranks.map((rank) => (
          <span
            key={rank}
            translate={suits}
            class={`rank ${isLit(rank) ? (lit.length > 1 ? "offered" : "lit") : unlit(rank)}`}
          >
            <Label rank={rank} />
          </span>
        ))}
      </div>
    );
  }
  return (
    <div
      class={`${row} choosing`}
      role="radiogroup"
      aria-label={t("table-rank-to-claim", { suits })}
    >
      {ranks.map((rank) => (
        <label
          key={rank}
          translate={suits}
          class={`rank ${rank === chosen ? "lit" : isLit(rank) ? "offered" : unlit(rank)}`}
        >
          <input
            type="radio"
            class="filling"
            name="rank"
            aria-label={t("ranks", { rank })}
            checked={rank === chosen}
            disabled={!isLit(rank)}
            onClick={() => onChoose(rank)}
          />
          <Label rank={rank} />
        </label>
      ))}
    </div>
  );
}
