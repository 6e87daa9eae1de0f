"""A hint: the move, and why it is good by what the player's own memory holds.

A reason names cards, counts and turns, which can be checked. Only `lives_hints` gives odds.
"""

from typing import Any, assert_never

from idoubtit.bots import master_covers
from idoubtit.bots.memory import Memory
from idoubtit.bots.proof import proof_for_hint
from idoubtit.engine.actions import Accept, Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import JOKER, RANKS, Rank
from idoubtit.engine.view import Claim
from idoubtit.review import lives_hints
from idoubtit.review.moves import told
from idoubtit.review.position import (
    NEAR_THE_END,
    SMALL_STAKE,
    finish_in_sight,
    grounds_to_call,
    open_claim_proof,
    support,
    turns_until,
)
from idoubtit.text import Message, message, sentences

_FAR_OFF = 4
"""A rank that is not due for so many of the seat's turns is one that it can spare."""


def hint_for(memory: Memory, action: Action) -> Message:
    kind, arguments = told(action, memory.view)
    return sentences(message(f"hint-move-{kind}", **arguments), *_reasons(memory, action))


def _reasons(memory: Memory, action: Action) -> list[Message]:
    if memory.view.lives:
        return lives_hints.reasons(memory.view, action)
    match action:
        case Play():
            return _for_play(memory, action)
        case Pass():
            return [_for_pass(memory)]
        case Call():
            return _for_call(memory, _open_claim(memory))
        case Believe():
            kind, arguments = support(memory, _open_claim(memory))
            return [message(f"hint-believe-{kind}", **arguments)]
        case Accept():
            kind, arguments = support(memory, _open_claim(memory))
            return [message(f"hint-let-go-{kind}", pile=memory.view.pile, **arguments)]
        case _:
            assert_never(action)


def _open_claim(memory: Memory) -> Claim:
    assert memory.view.claim, "only an open claim is answered"
    return memory.view.claim


def _for_call(memory: Memory, claim: Claim) -> list[Message]:
    if proof := open_claim_proof(memory):
        return [proof_for_hint(proof)]
    view = memory.view
    if claim.last:
        return [message("hint-last-out" if view.places else "hint-last-wins")]
    grounds = grounds_to_call(memory, claim) or message("hint-gamble")
    if master_covers(view.rules) and len(view.hand) > NEAR_THE_END:
        # Master's hunches are often wrong on purpose: it collects cards, and wins by it.
        return [grounds, message("hint-call-cost-useful", **_stake(view.pile))]
    return [grounds, message("hint-call-cost", **_stake(view.pile))]


def _for_pass(memory: Memory) -> Message:
    view = memory.view
    if any(memory.held(rank) for rank in view.ranks):
        return message("hint-pass-for-later")
    return message("hint-pass-not-bluff", stake=view.pile + 1)


def _for_play(memory: Memory, play: Play) -> list[Message]:
    if len(play.cards) == len(memory.view.hand):
        return [message("hint-false-finish" if play.bluff else "hint-true-finish")]
    if memory.view.face_up:
        left = memory.held(play.rank) - (JOKER not in play.cards)
        return [message("hint-lead", rank=play.rank.code, count=left)]
    why = _for_bluff(memory, play) if play.bluff else message("hint-true")
    finish = finish_in_sight(memory)
    if finish and finish.is_kept_by(play, memory.view):
        return [why, message("hint-keep-finish", turns=finish.turns, **finish.holding)]
    if memory.held(Rank.JOKER) > play.cards.count(JOKER):
        return [why, message("hint-keep-joker")]
    return [why]


def _for_bluff(memory: Memory, play: Play) -> Message:
    why_now = "cover" if play.true_cards else "wait" if memory.held(play.rank) else "none"
    why_these, arguments = _why_these_cards(memory, play)
    return message(f"hint-bluff-{why_now}-{why_these}", rank=play.rank.code, **arguments)


def _why_these_cards(memory: Memory, play: Play) -> tuple[str, dict[str, Any]]:
    """Why the false cards of a play will not be missed, or else what being caught would cost."""
    view = memory.view
    ranks = [*dict.fromkeys(map(view.rules.claim_of, sorted(play.false_cards)))]
    if ranks and view.coming_ranks(1):
        wait = min(turns_until(view, rank) or len(RANKS) for rank in ranks)
        if wait >= _FAR_OFF:
            return "not-due", {"spare": ranks[0].code, "several": len(ranks) > 1, "turns": wait}
    elif ranks and all(memory.held(rank) == 1 for rank in ranks):
        return "stray", {}
    return "cost", _stake(view.pile + len(play.cards))


def _stake(cards: int) -> dict[str, Any]:
    return {"stake": cards, "small": cards <= SMALL_STAKE}
