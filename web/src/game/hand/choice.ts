// The play being put together: which cards are picked, and what they will be claimed as. Until the
// player chooses a rank, the claim is the most truthful one for the picked cards.

import * as v from "valibot";
import type { Advice, GameShown, HandShown, Seating } from "../../protocol";
import { message } from "../../text";
import { toast } from "../../ui/notices";
import { useCarriedState } from "../../ui/reloading";
import { JOKER, rankOf } from "../cards/codes";
import { inRankOrder } from "../cards/order";
import { isTrueAs, type TrueAs } from "../cards/truth";
import { sound } from "../sound";
import { MAX_LISTED_RANKS } from "../state/narration";
import { mayPlay } from "../state/table-state";

/** A card in the hand. Its `id` distinguishes it from copies in other packs. */
export interface HeldCard {
  id: string;
  card: string;
}

export interface Choice {
  held: HeldCard[];
  picked: HeldCard[];
  /** The ranks that may be claimed, where they are known yet. */
  ranks: string[];
  rank: string | null;
  /** The cards that are ringed, as true for a rank on offer. */
  due: HeldCard[];
  /** The numbers that may be claimed for the picked cards, lowest first. */
  counts: number[];
  count: number | undefined;
  /** Whether the picked cards are just what is claimed. */
  honest: boolean;
  /** The cards of the rank to be claimed or, until there is one, of the best rank on offer. */
  ofDueRank: HeldCard[];
  toggle(id: string): void;
  /** Picks as many of `ofDueRank` as may be played, and nothing else. */
  pickDueRank(): void;
  chooseRank(rank: string): void;
  chooseCount(count: number): void;
  follow(advice: Advice): void;
  clear(): void;
}

export function identify(cards: string[]): HeldCard[] {
  const seen = new Map<string, number>();
  return cards.map((card) => {
    const copy = seen.get(card) ?? 0;
    seen.set(card, copy + 1);
    return { id: `${card}${copy}`, card };
  });
}

/** The rank that most of the picked cards are true as; on a tie, that most of the hand is. */
function suggestedRank(
  trueAs: TrueAs,
  ranks: string[],
  picked: HeldCard[],
  held: HeldCard[],
): string | null {
  const among = (cards: HeldCard[], rank: string) =>
    cards.filter(({ card }) => isTrueAs(trueAs, card, rank)).length;
  const best = (a: string, b: string) =>
    among(picked, b) - among(picked, a) || among(held, b) - among(held, a);
  return [...ranks].sort(best)[0] ?? null;
}

function claimableRanks(game: GameShown, hand: HandShown | null): string[] {
  if (mayPlay(game)) return game.ranks;
  return hand?.next_rank ? [hand.next_rank] : [];
}

interface Picks {
  ids: string[];
  rank?: string | null;
  count?: number | null;
}

const NO_PICKS: Picks = { ids: [] };
const OwnedPicks = v.fallback(
  v.object({
    owner: v.string(),
    ids: v.array(v.string()),
    rank: v.nullish(v.string()),
    count: v.nullish(v.number()),
  }),
  { ...NO_PICKS, owner: "" },
);

export function useChoice(game: GameShown, seating: Seating): Choice {
  const trueAs = seating.true_as;
  const { hand } = game;
  const [state, setState] = useCarriedState("picks", OwnedPicks);
  // Picks belong to one seat in one game, and are never shown to the next holder of the device.
  const owner = `${game.number} ${hand?.seat}`;
  const picks = state.owner === owner ? state : NO_PICKS;
  const update = (changes: Partial<Picks>) => setState({ ...picks, ...changes, owner });

  const held = identify(inRankOrder(hand?.cards ?? [], seating.ranks));
  const picked = held.filter(({ id }) => picks.ids.includes(id));
  const ranks = claimableRanks(game, hand);
  const chosen = ranks.find((each) => each === picks.rank);
  const best = chosen ?? suggestedRank(trueAs, ranks, picked, held);
  const rank = chosen || ranks.length === 1 || picked.length > 0 ? best : null;
  const ofDueRank = held.filter(({ card }) => rankOf(card) === best);
  const counts = hand?.claims[picked.length - 1] ?? [];
  const count = counts.find((each) => each === picks.count) ?? counts.at(-1);
  const dueRanks = ranks.length > MAX_LISTED_RANKS ? [rank] : ranks;
  const isDue = ({ card }: HeldCard) =>
    card === JOKER ? ranks.length > 0 : dueRanks.some((each) => isTrueAs(trueAs, card, each));
  const limit = hand?.claims.length ?? 0;

  function toggle(id: string): void {
    const ids = picked.map((each) => each.id);
    sound("pick");
    if (ids.includes(id)) update({ ids: ids.filter((other) => other !== id), count: null });
    else if (ids.length < limit) update({ ids: [...ids, id], count: null });
    else if (limit === 1) update({ ids: [id] });
    else toast(message("hand-too-many", { count: limit }));
  }

  function pickDueRank(): void {
    if (ofDueRank.length === 0) return;
    sound("pick");
    update({ ids: ofDueRank.slice(0, limit).map(({ id }) => id), count: null });
  }

  return {
    held,
    picked,
    ranks,
    rank,
    due: held.filter(isDue),
    counts,
    count,
    honest: count === picked.length && picked.every(({ card }) => isTrueAs(trueAs, card, rank)),
    ofDueRank,
    toggle,
    pickDueRank,
    chooseRank: (wanted) => update({ rank: wanted }),
    chooseCount: (wanted) => counts.includes(wanted) && update({ count: wanted }),
    follow: (advice) =>
      update({
        ids: identify(advice.cards).map(({ id }) => id),
        rank: advice.rank,
        count: advice.count,
      }),
    clear: () => setState({ ...NO_PICKS, owner }),
  };
}
