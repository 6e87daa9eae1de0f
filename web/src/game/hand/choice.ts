// The play being put together: which cards are picked, and what they will be claimed as. Until the
// player chooses a rank, the claim is the most truthful one for the picked cards. Here a rank may
// be a suit. A lead that is made face up is always true: its card and its claim follow each other.

import * as v from "valibot";
import type { Advice, GameShown, Seating } from "../../protocol";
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
  /** The most cards that a true play may have. */
  mostTrue: number;
  /** This and `putBack` return how many cards are then picked. */
  toggle(id: string): number;
  putBack(cards: HeldCard[]): number;
  /** Picks a card unless it is picked. Returns a way to undo that, or nothing if it is refused. */
  include(id: string): (() => void) | undefined;
  /** Picks as many of `dueGroup` as may be played truly, and nothing else. */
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

const leadsFaceUp = (game: GameShown) => mayPlay(game) && game.face_up;

function claimableRanks(game: GameShown, trueAs: TrueAs): string[] {
  const { hand, ranks } = game;
  if (!mayPlay(game)) return hand?.next_rank ? [hand.next_rank] : [];
  if (!game.face_up) return ranks;
  return ranks.filter((rank) => hand?.cards.some((card) => isTrueAs(trueAs, card, rank)));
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
  // Picks belong to one seat in one deal, and are never shown to the next holder of the device.
  const owner = `${game.number} ${game.deal?.number} ${hand?.seat}`;
  const picks = state.owner === owner ? state : NO_PICKS;
  const update = (changes: Partial<Picks>) => setState({ ...picks, ...changes, owner });

  const coming = hand && aids.value && sortedByTurn.value ? hand.coming : [];
  const groups = inTurnOrder(groupHand(hand?.cards ?? [], seating), coming);
  const held = groups.flatMap(({ cards }) => cards);
  const limit = hand?.claims.length ?? 0;
  const picked = held.filter(({ id }) => picks.ids.includes(id)).slice(0, limit);
  const ranks = claimableRanks(game, trueAs);
  const mayClaim = (wanted: string) =>
    !leadsFaceUp(game) || picked.every(({ card }) => isTrueAs(trueAs, card, wanted));
  const chosen = ranks.find((each) => each === picks.rank && mayClaim(each));
  const best = chosen ?? suggestedRank(trueAs, ranks, picked, held);
  const rank = chosen || ranks.length === 1 || picked.length > 0 ? best : null;
  const dueGroup = groups.find(({ claim, cards }) => claim === best && cards.length > 0);
  const counts = hand?.claims[picked.length - 1] ?? [];
  const count = counts.find((each) => each === picks.count) ?? counts.at(-1);
  const dueRanks = ranks.length > MAX_LISTED_RANKS || game.face_up ? [rank] : ranks;
  const isDue = ({ card }: HeldCard) =>
    card === JOKER ? ranks.length > 0 : dueRanks.some((each) => isTrueAs(trueAs, card, each));
  const mostTrue = hand?.claims.filter((each, index) => each.includes(index + 1)).length ?? 0;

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
    if (dueGroup) pick(dueGroup.cards.slice(0, mostTrue).map(({ id }) => id));
  }

  function chooseRank(wanted: string): void {
    const lead = held.find(({ card }) => isTrueAs(trueAs, card, wanted));
    const needsCard = leadsFaceUp(game) && (picked.length === 0 || !mayClaim(wanted));
    update({ rank: wanted, ids: needsCard && lead ? [lead.id] : ids });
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
    mostTrue,
    toggle,
    putBack: (cards) => pick(ids.filter((id) => !cards.some((card) => card.id === id))),
    include,
    pickDueRank,
    chooseRank,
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
