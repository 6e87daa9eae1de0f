// What is happening now, in a line, and under it the ranks or the rank of the deal.

import { Say, say } from "../../text";
import type { Choice } from "../hand/choice";
import { headline } from "../state/narration";
import { callOnShow, mayPlay, mustAnswer, type TableState } from "../state/table-state";
import { DealRank } from "./DealOfLives";
import { RankRow } from "./RankRow";
import "./headline.css";

export function Headline({ table }: { table: TableState }) {
  const { seating, game } = table;
  const words = headline(table);
  const yours = mayPlay(game) || mustAnswer(seating, game);
  const tone = game.claim?.last ? "last" : yours ? "yours" : "";
  return (
    <p class={`headline ${tone}`} style={{ "--letters": say(words).length }}>
      <Say text={words} />
    </p>
  );
}

/** With a `choice`, a player who may claim more than one rank chooses here. */
export function RanksDue({ table, choice }: { table: TableState; choice?: Choice }) {
  const { seating, game } = table;
  if (game.deal) return <DealRank deal={game.deal} />;
  const claim = game.claim ?? callOnShow(table);
  const choosing = choice && mayPlay(game) && game.hand !== null && game.ranks.length > 1;
  return (
    <RankRow
      ranks={seating.ranks}
      struck={game.discarded_ranks}
      lit={claim ? [claim.rank] : choosing ? choice.ranks : game.ranks}
      chosen={choice?.rank}
      onChoose={choosing ? choice.chooseRank : undefined}
    />
  );
}
