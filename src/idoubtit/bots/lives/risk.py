"""Planning a deal: the chance of losing the life after a play, looking ahead to one's last card."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from idoubtit.bots.lives.deal import Hand, Move, plays_from
from idoubtit.engine.events import Called, Dealt, Played
from idoubtit.engine.view import View

_LAST_PLAY_CALLED = 0.85
_LATER_CALL = 0.45
"""The risk of calling on a later turn, which is the way out of a bad hand."""
_PLAY_GOES_ON = 0.55
"""The chance that a rival's claim is not called by the next rival."""
_MUST_CALL = 0.25
"""The chance that the only rival goes out, so that the seat has to call."""
_USUAL_CALLS, _USUAL_LETS_GO = 1.6, 2.4
"""What is expected of a stranger, as if so many answers had been seen."""


class Outlook(NamedTuple):
    """What a seat expects of the table."""

    holders: int
    """How many seats hold cards."""
    called: tuple[float, ...] = (0.3, 0.45, 0.65)
    """The chance that its claim is called, from one card up."""

    def after(self, calls: Sequence[bool]) -> "Outlook":
        """The same, having seen whether each of some claims was called."""
        keenness = (1 + calls.count(True) / _USUAL_CALLS) / (
            1 + calls.count(False) / _USUAL_LETS_GO
        )
        odds = (keenness * chance / (1 - chance) for chance in self.called)
        return self._replace(called=tuple(round(each / (1 + each), 2) for each in odds))


@lru_cache(maxsize=8192)
def risk_of(move: Move, hand: Hand, outlook: Outlook) -> float:
    """The chance of losing the life in this deal, by playing `move` and then as well as it can."""
    left, one_rival = hand.after(move), outlook.holders == 2
    if not left.true and not left.false:
        return (1 if one_rival else _LAST_PLAY_CALLED) if move.false else 0
    later = min(_LATER_CALL, *(risk_of(each, left, outlook) for each in plays_from(left)))
    if one_rival:
        later += _MUST_CALL * (_LATER_CALL - later)
    called = outlook.called[move.size - 1]
    comes_round = (1 - called) * _PLAY_GOES_ON ** (outlook.holders - 2)
    return (called if move.false else 0) + comes_round * later


def own_claims_called(view: View) -> list[bool]:
    """Whether each of the seat's claims was called, last plays apart."""
    calls = []
    moves = (event for event in view.events if isinstance(event, Dealt | Played | Called))
    for event, following in pairwise(moves):
        if isinstance(event, Dealt):
            held = list(event.counts)
        elif isinstance(event, Played) and not isinstance(following, Dealt):
            held[event.seat] -= event.count
            if held[event.seat] and event.seat == view.seat:
                calls.append(isinstance(following, Called))
    return calls
