"""Why a move is good, said to the player, from facts that their own memory holds.

Nothing here gives a probability: a reason names cards, counts and turns, which can be checked.
"""

from typing import NamedTuple

from idoubtit.bots import master_covers
from idoubtit.bots.memory import Memory
from idoubtit.bots.planner import plan_finish
from idoubtit.engine.actions import Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import RANKS, Card, Rank
from idoubtit.engine.view import Claim, View
from idoubtit.engine.words import claim_words, number, plural
from idoubtit.review.words import counted, to_do, turns_away

NEAR_THE_END = 7
"""The size of hand from which a finish is worth talking about."""
TRIFLING_PILE = 6
_FAR_OFF = 4
"""A rank that is not due for so many of the seat's turns is one that it can spare."""
_NEARLY_OUT = 4


class Tense(NamedTuple):
    """A hint speaks of now, and a note in the review of then."""

    hold: str
    have: str
    are: str
    cannot: str
    know: str
    rules: str


NOW = Tense("hold", "have", "are", "cannot", "know", "rules")
THEN = Tense("held", "had", "were", "could not", "knew", "ruled")


class Finish(NamedTuple):
    """The cards to keep for a true last play, so many of the seat's turns after this one."""

    rank: Rank
    size: int
    turns: int


def is_impossible(memory: Memory) -> bool:
    """Whether the open claim is a bluff for certain."""
    claim = memory.view.claim
    return claim is not None and claim.count > memory.at_most(claim.seat, claim.rank)


def proof(memory: Memory, claim: Claim, tense: Tense) -> str:
    """Why an impossible claim is impossible, by the simplest facts that show it."""
    rank, copies = claim.rank, memory.view.rules.copies
    held, buried = memory.held(rank), memory.buried(rank)
    untrue = f"{tense.cannot} be true"
    if claim.count > copies:
        exist = f"There {tense.are} only {claim_words(copies, rank)} in the game"
        return f"{exist}, so {number(claim.count)} {untrue}."
    if claim.count > copies - held:
        known = f"{tense.hold} {claim_words(held, rank)}"
    elif claim.count <= copies - held - buried:
        elsewhere = copies - held - memory.at_most(claim.seat, rank)
        known = _with_hand(held, rank, tense, f"{tense.have} seen", elsewhere, "go elsewhere")
    else:
        known = _with_hand(held, rank, tense, f"{tense.have} put", buried, "in the pile")
    return f"You {known}, so {number(claim.count)} more {untrue}."


def _with_hand(held: int, rank: Rank, tense: Tense, verb: str, count: int, where: str) -> str:
    if not held:
        return f"{verb} {claim_words(count, rank)} {where}"
    return f"{tense.hold} {claim_words(held, rank)} and {verb} {number(count)} {where}"


def support(memory: Memory, claim: Claim, tense: Tense) -> str:
    """What there is to be said for a claim that might be true, as the start of a sentence."""
    said = claim_words(claim.count, claim.rank)
    if (known := memory.at_least(claim.seat, claim.rank)) >= claim.count:
        return f"You {tense.know} that they had {claim_words(known, claim.rank)}"
    return f"Nothing you {tense.have} seen {tense.rules} out {said}"


def finish_in_sight(memory: Memory) -> Finish | None:
    """The true finish that a small hand can plan for, if it lies beyond this turn."""
    plan = plan_finish(memory) if len(memory.view.hand) <= NEAR_THE_END else None
    if not plan or len(plan.steps) < 2 or not memory.view.rules.step:
        return None
    return Finish(plan.finish.rank, plan.finish.true, len(plan.steps) - 1)


def false_cards(play: Play) -> list[Card]:
    return [card for card in play.cards if card.rank != play.rank]


def wait_for(view: View, rank: Rank) -> int | None:
    """In how many of its turns after this one the seat is asked for `rank`, if that is fixed."""
    coming = view.coming_ranks(len(RANKS) + 1)[1:]
    return coming.index(rank) + 1 if rank in coming else None


def advise(memory: Memory, action: Action) -> str:
    """A move and its reason, as a hint."""
    claim = memory.view.claim
    why = _for_answer(memory, claim, action) if claim else _for_turn(memory, action)
    return f"{to_do(action)}. {why}"


def _for_answer(memory: Memory, claim: Claim, action: Action) -> str:
    view = memory.view
    pile = counted(view.pile, "card")
    if isinstance(action, Believe):
        return f"{support(memory, claim, NOW)}, and if it is true the pile leaves the game."
    if not isinstance(action, Call):
        return f"{support(memory, claim, NOW)}, and a wrong call would cost you {pile}."
    if is_impossible(memory):
        return proof(memory, claim, NOW)
    if claim.last:
        outcome = "win" if not view.places else "are out"
        return f"This is their last play: if it stands they {outcome}, true or not."
    only = "only " * (view.pile <= TRIFLING_PILE)
    cost = f"{_grounds(memory, claim)}. A wrong call would cost you {only}{pile}"
    if master_covers(view.rules) and len(view.hand) > NEAR_THE_END:
        # Master's hunches are often wrong on purpose: it collects cards, and wins by it.
        return f"{cost}, and those are useful: full sets win you true turns and expose bluffs."
    return f"{cost}."


def _grounds(memory: Memory, claim: Claim) -> str:
    """The best reason to suspect a claim that might be true."""
    view = memory.view
    most, left = memory.at_most(claim.seat, claim.rank), view.counts[claim.seat]
    if most == claim.count and memory.at_least(claim.seat, claim.rank) < most:
        return f"It is true only if they had every {claim.rank.word} that you cannot account for"
    if left <= _NEARLY_OUT:
        return f"They are down to {counted(left, 'card')}, so they need stopping"
    if held := memory.held(claim.rank):
        return f"You hold {claim_words(held, claim.rank)} yourself, which leaves fewer for them"
    return "There is no proof, so it is a gamble"


def _for_turn(memory: Memory, action: Action) -> str:
    view = memory.view
    if isinstance(action, Pass):
        if any(memory.held(rank) for rank in view.ranks):
            return "Your cards will do more good on a later turn."
        return f"You would have to bluff, with {counted(view.pile + 1, 'card')} at stake."
    assert isinstance(action, Play)
    if len(action.cards) == len(view.hand):
        if action.bluff:
            return "There is nothing true to play, so hope that nobody calls."
        return "That empties your hand, and no call can stop a true play."
    why = _for_bluff(memory, action) if action.bluff else "Anyone who calls it takes the pile."
    finish = finish_in_sight(memory)
    if finish and all(card.rank != finish.rank for card in action.cards):
        kept = claim_words(finish.size, finish.rank)
        why += f" Keep {kept} for a true finish {turns_away(finish.turns)}."
    return why


def _for_bluff(memory: Memory, play: Play) -> str:
    view = memory.view
    if len(false_cards(play)) < len(play.cards):
        opening = "True cards are good cover for shedding more"
    elif memory.held(play.rank):
        opening = f"Your {plural(play.rank)} can wait"
    else:
        opening = f"You have no {plural(play.rank)}"
    if spare := _spare(memory, play):
        return f"{opening}, and {spare}."
    stake = view.pile + len(play.cards)
    only = "only " * (stake <= TRIFLING_PILE)
    return f"{opening}, and being caught would cost {only}{counted(stake, 'card')}."


def _spare(memory: Memory, play: Play) -> str | None:
    """Why the false cards of a play will not be missed, if they will not."""
    ranks = sorted({card.rank for card in false_cards(play)})
    if not ranks:
        return None
    if memory.view.rules.step:
        wait = min(wait_for(memory.view, rank) or len(RANKS) for rank in ranks)
        those = plural(ranks[0]) if len(ranks) == 1 else "those ranks"
        return (
            f"{those} are not due from you for {number(wait)} turns" if wait >= _FAR_OFF else None
        )
    if all(memory.held(rank) == 1 for rank in ranks):
        return "a stray card is the hardest to shed truly"
    return None
