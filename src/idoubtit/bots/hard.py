"""The Hard level: Medium with a memory of its cards in the pile, a longer plan and more bluffs."""

from idoubtit.bots.hunch import Hunches
from idoubtit.bots.medium import Medium
from idoubtit.bots.memory import PileMemory
from idoubtit.engine.cards import Rank
from idoubtit.engine.view import View

_PADS_UNDER = 3
"""The size of pile from which it no longer pads a single card."""


class Hard(Medium):
    remembers = PileMemory
    plans_from = 7
    hunches = Hunches(whim=0, doubt=0.23, halving_pile=8, wrong_call_weight=4)

    def padding(self, view: View, rank: Rank, true: int) -> int:
        if true == 1 and view.pile < _PADS_UNDER:
            return 1
        return super().padding(view, rank, true)
