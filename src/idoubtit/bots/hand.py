"""Sorting a hand for play: its groups of a rank or a suit, its true cards and its spare ones."""

from collections.abc import Sequence
from typing import TypedDict

from idoubtit.engine.actions import Play
from idoubtit.engine.cards import JOKER, RANKS, Card, Claimable, Rank
from idoubtit.engine.rules import MAX_EXTRAS
from idoubtit.engine.sequence import rank_gap, ranks_left
from idoubtit.engine.view import View

_EACH_STEP_AWAY = 0.6
"""What a card counts for, against one that claims could reach a step sooner."""


class Holding(TypedDict):
    """Cards of one rank and any jokers, as the arguments of a message that uses `holding`."""

    rank: str
    count: int
    jokers: int


def groups(view: View) -> dict[Claimable, list[Card]]:
    """The hand's cards by what they are true as. Jokers are left out."""
    grouped: dict[Claimable, list[Card]] = {}
    for card in view.hand:
        grouped.setdefault(view.rules.claim_of(card), []).append(card)
    grouped.pop(JOKER.rank, None)
    return grouped


def claim_limit(view: View) -> int:
    return view.max_cards or len(view.hand)


def unclaimed_limit(view: View) -> int:
    """The most cards that a play may put down beyond those it claims."""
    return MAX_EXTRAS if view.rules.sneaky and not view.face_up else 0


def bluff_limit(view: View) -> int:
    """The most cards a sensible bluff puts down: its claim could be true, and it is not last."""
    claimed = min(claim_limit(view), view.rules.largest_true_claim)
    return min(claimed + unclaimed_limit(view), len(view.hand) - 1)


def true_cards(view: View, rank: Claimable) -> list[Card]:
    """As many cards that are true as `rank` as the hand has and a claim allows, jokers last."""
    return [card for card in view.hand if card.counts_as(rank)][: claim_limit(view)]


def cards_to_shed(view: View, rank: Claimable) -> list[Card]:
    """The same, with any jokers kept back unless nothing else would be left."""
    true = true_cards(view, rank)
    if len(true) == len(view.hand) or view.hand[0] == JOKER:
        return true
    return [card for card in true if card != JOKER]


def is_never_asked_for_some_ranks(view: View) -> bool:
    """Whether some ranks never fall to the seat, as with three seats and nine ranks."""
    return _rank_gap(view) > 1


def leaves_no_true_finish(view: View, rank: Claimable, cards: Sequence[Card]) -> bool:
    """Whether playing these as `rank` would leave only cards that the seat is never asked for."""
    if len(cards) == len(view.hand) or not is_never_asked_for_some_ranks(view):
        return False
    useful = {*_ever_due(view, rank), Rank.JOKER}
    return sum(card.rank in useful for card in view.hand) == len(cards)


def _ever_due(view: View, claimed: Claimable) -> Sequence[Claimable]:
    """The ranks that the seat may be asked for, if this turn's is `claimed`."""
    left, gap = ranks_left(view.rules.pack_size, view.discarded_ranks), _rank_gap(view)
    return left[left.index(claimed) % gap :: gap]


def _rank_gap(view: View) -> int:
    rules = view.rules
    return rank_gap(
        rules.sequence,
        len(rules.ranks) - len(view.discarded_ranks),
        rules.players - len(view.places),
    )


def spare_cards(view: View, claimed: Claimable | None = None) -> list[Card]:
    """The cards that would be false in a claim of `claimed`, the least useful first.

    Where the coming ranks are fixed, that is the rank needed latest, or never: with a short pack
    a seat may be asked for only some ranks. Elsewhere it is the strays, since a group can be shed
    in one true play.
    """
    held = groups(view)
    if claimed in held:
        del held[claimed]
    coming: Sequence[Claimable] = view.coming_ranks(len(RANKS))
    order = [rank for rank in reversed(dict.fromkeys(coming)) if rank in held]
    if len(order) < len(held):
        order[:0] = sorted((r for r in held if r not in order), key=lambda rank: len(held[rank]))
    if not coming and claimed in view.ranks and is_never_asked_for_some_ranks(view):
        order.sort(key=_ever_due(view, claimed).__contains__)
    return [card for rank in order for card in held[rank]]


def moves_up_or_down(view: View) -> bool:
    return view.rules.sequence in ("up-or-down", "same-up-or-down")


def steps_to_claim(view: View, claimed: Claimable, wanted: Claimable) -> int:
    """How far claims must move up or down from `claimed`, before the seat can claim `wanted`.

    If each claim must move and the seats are even, its turn comes only after an even number.
    """
    left = ranks_left(view.rules.pack_size, view.discarded_ranks)
    steps = abs(left.index(claimed) - left.index(wanted))
    ways = [steps, len(left) - steps]
    if view.rules.sequence == "up-or-down" and len(view.in_play) % 2 == 0:
        ways = [way for way in ways if way % 2 == 0]
    return min(ways, default=len(left))


def nearness(view: View, claimed: Claimable) -> float:
    """How many cards the seat may hope to play truly soon, after a claim of `claimed`."""
    return sum(
        len(cards) * _EACH_STEP_AWAY ** steps_to_claim(view, claimed, rank)
        for rank, cards in groups(view).items()
    )


def holding(cards: Sequence[Card], rank: Claimable) -> Holding:
    """Cards that are true as `rank`."""
    jokers = cards.count(JOKER)
    return {"rank": rank.code, "count": len(cards) - jokers, "jokers": jokers}


def make_play(
    view: View, rank: Claimable, true: Sequence[Card], false: Sequence[Card] = ()
) -> Play:
    """Play these cards, sneaking the false ones in unclaimed as far as the rules allow."""
    cards = (*true, *false)
    count = max(len(true), view.rules.claim_counts(len(cards), len(view.hand)).start)
    return Play(cards, rank, None if count == len(cards) else count)
