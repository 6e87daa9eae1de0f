// The play being put together: which cards are picked, and what they will be claimed as. Until the
// player chooses a rank, the claim is the most truthful one for the picked cards.

import * as v from "valibot";
import type { Advice, GameShown, HandShown, Seating } from "../../protocol";
import { message } from "../../text";
import { toast } from "../../ui/notices";
import { useCarriedState } from "../../ui/reloading";
import { JOKER } from "../cards/codes";
import { isTrueAs, type TrueAs } from "../cards/truth";
import { aids, sortedByTurn } from "../saved/preferences";
import { sound } from "../sound";
import { MAX_LISTED_RANKS } from "../state/narration";
import { mayPlay } from "../state/table-state";
import { type Group, groupHand, type HeldCard, identify, inTurnOrder } from "./groups";

export interface Choice {
  /** The hand in the order that it is shown, and the same as one list of cards. */
  groups: Group[];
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
  /** The group of the rank to be claimed or, until there is one, of the best rank on offer. */
  dueGroup: Group | undefined;
  /** This and `putBack` return how many cards are then picked. */
  toggle(id: string): number;
  putBack(cards: HeldCard[]): number;
  /** Picks a card unless it is picked. Returns a way to undo that, or nothing if it is refused. */
  include(id: string): (() => void) | undefined;
  /** Picks as many of `dueGroup` as may be played, and nothing else. */
  pickDueRank(): void;
  chooseRank(rank: string): void;
  chooseCount(count: number): void;
  follow(advice: Advice): void;
  clear(): void;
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

  const coming = hand && aids.value && sortedByTurn.value ? hand.coming : [];
  const groups = inTurnOrder(groupHand(hand?.cards ?? [], seating), coming);
  const held = groups.flatMap(({ cards }) => cards);
  const picked = held.filter(({ id }) => picks.ids.includes(id));
  const ranks = claimableRanks(game, hand);
  const chosen = ranks.find((each) => each === picks.rank);
  const best = chosen ?? suggestedRank(trueAs, ranks, picked, held);
  const rank = chosen || ranks.length === 1 || picked.length > 0 ? best : null;
  const dueGroup = groups.find(({ claim, cards }) => claim === best && cards.length > 0);
  const counts = hand?.claims[picked.length - 1] ?? [];
  const count = counts.find((each) => each === picks.count) ?? counts.at(-1);
  const dueRanks = ranks.length > MAX_LISTED_RANKS ? [rank] : ranks;
  const isDue = ({ card }: HeldCard) =>
    card === JOKER ? ranks.length > 0 : dueRanks.some((each) => isTrueAs(trueAs, card, each));
  const limit = hand?.claims.length ?? 0;

  const ids = picked.map(({ id }) => id);

  function pick(wanted: string[]): number {
    sound("pick");
    update({ ids: wanted, count: null });
    return wanted.length;
  }

  function include(id: string): (() => void) | undefined {
    if (ids.includes(id)) return () => {};
    if (ids.length < limit || limit === 1) {
      pick(limit === 1 ? [id] : [...ids, id]);
      return () => setState(state);
    }
    toast(message("hand-too-many", { count: limit }));
  }

  function toggle(id: string): number {
    if (ids.includes(id)) return pick(ids.filter((other) => other !== id));
    include(id);
    return Math.min(limit, ids.length + 1);
  }

  function pickDueRank(): void {
    if (dueGroup) pick(dueGroup.cards.slice(0, limit).map(({ id }) => id));
  }

  return {
    groups,
    held,
    picked,
    ranks,
    rank,
    due: held.filter(isDue),
    counts,
    count,
    honest: count === picked.length && picked.every(({ card }) => isTrueAs(trueAs, card, rank)),
    dueGroup,
    toggle,
    putBack: (cards) => pick(ids.filter((id) => !cards.some((card) => card.id === id))),
    include,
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
