"""What hints and the coach's notes both need to know of one seat's position, from its memory."""

from itertools import takewhile
from typing import Any, NamedTuple

from idoubtit.bots.hand import Holding, claim_limit, unclaimed_limit
from idoubtit.bots.lives import is_solved
from idoubtit.bots.lives.solution import call_odds
from idoubtit.bots.memory import Memory
from idoubtit.bots.planner import plan_finish
from idoubtit.bots.proof import Proof, find_proof
from idoubtit.engine.actions import Play
from idoubtit.engine.cards import JOKER, RANKS, Claimable, Rank
from idoubtit.engine.events import Cleared, Dealt, Played, Reveal
from idoubtit.engine.snapshot import NEARLY_OUT
from idoubtit.engine.view import Claim, View
from idoubtit.text import Message, message

NEAR_THE_END = 7
"""The size of hand from which a finish is worth talking about."""
SMALL_STAKE = 6
"""The largest pile that is cheap to pick up."""
_DUE_SOON = 5
"""In the seat's own turns."""
_TELLING_SHARE = 1 / 4
"""Holding less of a rank or a suit than this is no reason to doubt a claim of it."""


class Finish(NamedTuple):
    """The cards to keep for a true last play, so many of the seat's turns after this one."""

    rank: Claimable
    size: int
    turns: int
    jokers: int
    """How many of those cards are jokers."""
    holding: Holding

    def is_kept_by(self, play: Play, view: View) -> bool:
        """Whether the play leaves its cards, and others that the turns between can just shed."""
        if any(card.counts_as(self.rank) for card in play.cards if card != JOKER):
            return False
        if view.hand.count(JOKER) - play.cards.count(JOKER) < self.jokers:
            return False
        others, between = len(view.hand) - len(play.cards) - self.size, self.turns - 1
        fewest = 0 if view.rules.passing else between
        return fewest <= others <= between * (claim_limit(view) + unclaimed_limit(view))


class TrueCount(NamedTuple):
    """The cards that are true in this deal of Lives, as one seat can count them."""

    rank: str
    total: int
    dealt: int
    """To this seat."""
    held: int
    claimed: int
    """By the other seats, the open claim included."""


def true_count(view: View) -> TrueCount:
    deal = next(event for event in reversed(view.events) if isinstance(event, Dealt))
    rank, total = deal.rank, view.rules.largest_true_claim
    assert rank, "only a game with lives has a rank for the deal"
    dealt, held = (len(Play(hand, rank).true_cards) for hand in (deal.hand, view.hand))
    return TrueCount(rank.code, total, dealt, held, _claimed_by_rivals(view))


def empties_hand(view: View, play: Play) -> bool:
    return len(play.cards) == len(view.hand)


def call_tenths(view: View) -> int | None:
    """How many times in ten a call of the open claim is right, at a table that is solved."""
    return round(10 * call_odds(view)) if view.claim and is_solved(view.rules) else None


def _claimed_by_rivals(view: View) -> int:
    """How many cards the other seats have claimed since the pile was last empty."""
    since = takewhile(lambda e: not isinstance(e, Dealt | Cleared | Reveal), reversed(view.events))
    return sum(each.count for each in since if isinstance(each, Played) and each.seat != view.seat)


def open_claim_proof(memory: Memory) -> Proof | None:
    """Why the open claim is false, if there is one and that is certain."""
    claim = memory.view.claim
    return find_proof(memory, claim) if claim else None


def support(memory: Memory, claim: Claim) -> tuple[str, dict[str, Any]]:
    """What speaks for a claim that might be true: the end of a message's id, and its arguments."""
    if (known := memory.at_least(claim.seat, claim.rank)) >= claim.count:
        return "known", {"rank": claim.rank.code, "known": known}
    return "possible", {"rank": claim.rank.code, "count": claim.count}


def grounds_to_call(memory: Memory, claim: Claim) -> Message | None:
    """The best reason to call a claim that might be true, if a player could check one."""
    view, rank = memory.view, claim.rank
    if memory.at_least(claim.seat, rank) >= claim.count:
        return None
    if memory.most_true(claim.seat, rank) == claim.count:
        return message("hint-needs-every", rank=rank.code, wild=view.rules.jokers > 0)
    claimed, possible = _claimed_by_rivals(view), view.rules.cards_per_claim + view.rules.wild
    possible -= sum(memory.held(each) + memory.buried(each) for each in (rank, Rank.JOKER))
    if view.rules.sequence == "same" and claimed > possible:
        return message("hint-round-over-claimed", rank=rank.code, count=claimed, most=possible)
    if (left := view.counts[claim.seat]) <= NEARLY_OUT:
        return message("hint-nearly-out", count=left)
    if view.pile > SMALL_STAKE:  # the rest are too weak to stake more on
        return None
    if (held := memory.held(rank)) >= _TELLING_SHARE * view.rules.cards_per_claim:
        return message("hint-you-hold", rank=rank.code, count=held)
    if not held and rank in (coming := view.coming_ranks(_DUE_SOON)):
        return message("hint-you-need", rank=rank.code, turns=coming.index(rank) + 1)
    return None


def finish_in_sight(memory: Memory) -> Finish | None:
    """The true finish that a small hand can plan for, if it lies beyond this turn."""
    plan = plan_finish(memory) if len(memory.view.hand) <= NEAR_THE_END else None
    if not plan or len(plan.steps) < 2 or not memory.view.rules.step:
        return None
    last = plan.finish
    return Finish(last.rank, last.true, len(plan.steps) - 1, last.jokers, last.holding)


def turns_until(view: View, rank: Claimable) -> int | None:
    """In how many of its turns after this one the seat is asked for `rank`, if that is fixed."""
    coming = view.coming_ranks(len(RANKS) + 1)[1:]
    return coming.index(rank) + 1 if rank in coming else None
