"""Planning a deal: the chance of losing the life after a play, looking ahead to one's last card."""

from functools import lru_cache
from typing import NamedTuple

from idoubtit.bots.lives.deal import Hand, Move, plays_from

_CALL_GOES_WRONG = 0.45
"""The risk of a call on a later turn, which is the way out of a bad hand."""
_PLAY_GOES_ON = 0.55
"""The chance that a rival's claim is not called by the next rival."""
_MUST_CALL = 0.25
"""The chance that the only rival goes out, so that the seat has to call."""


class Outlook(NamedTuple):
    """What a seat expects of the table."""

    holders: int
    """How many seats hold cards."""
    called: tuple[float, ...] = (0.3, 0.45, 0.65)
    """The chance that its claim is called, from one card up."""
    last_called: float = 0.85


@lru_cache(maxsize=8192)
def risk_of(move: Move, hand: Hand, outlook: Outlook) -> float:
    """The chance of losing the life in this deal, by playing `move` and then as well as it can."""
    left, one_rival = hand.after(move), outlook.holders == 2
    if not left.true and not left.false:
        return (1 if one_rival else outlook.last_called) if move.false else 0
    later = min(_CALL_GOES_WRONG, *(risk_of(each, left, outlook) for each in plays_from(left)))
    if one_rival:
        later += _MUST_CALL * (_CALL_GOES_WRONG - later)
    called = outlook.called[move.size - 1]
    comes_round = (1 - called) * _PLAY_GOES_ON ** (outlook.holders - 2)
    return (called if move.false else 0) + comes_round * later
