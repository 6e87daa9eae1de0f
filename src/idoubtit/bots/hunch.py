"""Hunches: calls that Medium and Hard make without proof or good odds, as a person does."""

from collections.abc import Sequence
from typing import NamedTuple

from idoubtit.engine.events import Called
from idoubtit.engine.view import View

_GRUDGE = 2
"""What the chance is multiplied by, against a player whom the seat has caught."""
_FULL_TABLE = 3
"""With more rivals than this, each seat has fewer hunches, so that the table has no more."""


class PastCalls(NamedTuple):
    """How a seat's own calls in this game bear on one rival."""

    caught: bool
    """Whether it has caught that rival bluffing."""
    wrong: int
    """Its wrong calls, on anyone, since it last did so or else since the deal."""


def past_calls(own_calls: Sequence[Called], rival: int) -> PastCalls:
    wrong = 0
    for call in reversed(own_calls):
        if call.bluff and call.player == rival:
            return PastCalls(True, wrong)
        wrong += not call.bluff
    return PastCalls(False, wrong)


class Hunches(NamedTuple):
    """How readily a level calls on a hunch.

    Hunches fade with each wrong call, so nearly every game has some and no game is all calls.
    Catching a player renews them against that player.
    """

    whim: float
    """The chance of one against a claim that looks true."""
    doubt: float
    """The further chance against a claim that looks false."""
    halving_pile: int
    """The size of pile that halves them."""
    wrong_call_weight: float
    """After n wrong calls they are divided by 1 + n times this."""

    def chance(self, view: View, past: PastCalls, bluff: float) -> float:
        """The chance of calling the open claim, which is false with the chance `bluff`."""
        whim = self.whim * view.rules.copies / view.rules.cards_per_claim  # less, for a suit
        base = (whim + self.doubt * bluff) * (_GRUDGE if past.caught else 1)
        for_pile = 1 / (1 + (view.pile / self.halving_pile) ** 2)
        damping = for_pile / (1 + self.wrong_call_weight * past.wrong)
        rivals = len(view.in_play) - 1
        return base * damping * min(_FULL_TABLE / rivals, 1)
