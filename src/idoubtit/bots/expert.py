"""Expert follows every card it has seen, and weighs each risk against the size of the pile."""

from idoubtit.bots.doubt import Doubt, exposure
from idoubtit.bots.hard import Hard
from idoubtit.bots.memory import Memory
from idoubtit.engine.cards import Rank
from idoubtit.engine.view import Claim, View
from idoubtit.engine.words import claim_words

_PAD_WORTH = 2.0
_GAIN = 0.3
_GAIN_FLAT = 1.0


class Expert(Hard):
    remembers = Memory
    memory: Memory
    plans_from = 10

    def padding(self, view: View, rank: Rank, true: int) -> int:
        return int(self._worth_it(view, rank, true + 1, true + 1))

    def bluff_size(self, view: View, rank: Rank) -> int:
        return 1 if view.pile else 2

    def _worth_it(self, view: View, rank: Rank, claimed: int, put_down: int) -> bool:
        exposed = exposure(self.memory, rank)
        risk = 1 - (1 - exposed[min(claimed, len(exposed) - 1)]) * (
            1 - self.memory.caught.value / 2
        )
        return risk * (view.pile + put_down) < (1 - risk) * _PAD_WORTH

    def suspicion(self, view: View, claim: Claim, doubts: Doubt) -> str | None:
        gain = _GAIN * view.pile / (view.rules.players - 1) + _GAIN_FLAT
        if doubts.bluff * gain > (1 - doubts.bluff) * view.pile:
            return f"Doubts {claim_words(claim.count, claim.rank)} enough to risk the pile."
        return None
