"""Master's moves as messages, for the review.

A network has no reasons to give, so these sentences keep to what it knew and what it did.
"""

from functools import cache

from idoubtit.bots.master.memory import MasterMemory
from idoubtit.bots.master.moves import ACCEPT, CALL, FALSE_CARDS, TRUE_CARDS
from idoubtit.bots.proof import find_proof
from idoubtit.engine.cards import Claimable, Rank
from idoubtit.engine.view import Claim
from idoubtit.text import Message, message


@cache
def move_name(move: int, rank: Rank) -> Message:
    if move in (ACCEPT, CALL):
        return message("odds-call" if move == CALL else "odds-let-go")
    return play_name(rank, TRUE_CARDS[move], FALSE_CARDS[move])


def play_name(rank: Claimable, true: int, false: int) -> Message:
    if not false:
        return message("odds-true", rank=rank.code, count=true)
    if not true:
        return message("odds-false", false=false)
    return message("odds-mixed", rank=rank.code, count=true, false=false)


def reason_for(move: int, memory: MasterMemory, rank: Rank) -> Message:
    view = memory.view
    if view.claim:
        return _answer_reason(move, view.claim, memory)
    true, false, code = TRUE_CARDS[move], FALSE_CARDS[move], rank.code
    if not false:
        if true == len(view.hand):
            return message("reason-goes-out", rank=code, count=true, jokers=0)
        return message("reason-true-on", rank=code, count=true, pile=view.pile)
    if true:
        return message("reason-pads-on", rank=code, count=true, false=false, pile=view.pile)
    if memory.held(rank):
        return message("reason-keeps-back-on", rank=code, false=false, pile=view.pile)
    return message("reason-bluffs-on", rank=code, false=false, pile=view.pile)


def _answer_reason(move: int, claim: Claim, memory: MasterMemory) -> Message:
    if claim.last:
        return message("reason-always-last")
    answer, rank = "lets-go" if move == ACCEPT else "calls", claim.rank.code
    if find_proof(memory, claim):
        return message(f"reason-knows-{answer}", rank=rank, count=claim.count)
    return message(f"reason-unsure-{answer}", rank=rank, count=claim.count, pile=memory.view.pile)
