"""How far to trust a rival's claim, and how likely a claim of one's own is to be disproved."""

from typing import NamedTuple

from idoubtit.bots.hand_memory import HandMemory, dealt_at_random
from idoubtit.bots.proof import Proof, find_proof, proof_reason
from idoubtit.engine.cards import Claimable
from idoubtit.engine.view import Claim

_SPENDS_A_JOKER = 0.4
"""How often a rival is taken to play a joker that they hold, before their last play."""
_LOOKS_UNLIKELY = 0.02
"""A claim is suspected if fewer hands of the claimant's size than this could make it truly."""
_NOTICES_TOO_MANY = 0.6
"""How often a rival calls when a round's claims and its own cards come to more than exist."""


class Doubt(NamedTuple):
    disproof: Proof | None
    """Why the claim cannot be true, if that is certain."""
    could_hold: float
    """The chance that the claimant had the cards, going by where cards lie and nothing else."""
    bluff: float
    """The chance of a bluff, given also that the claimant chose to say this."""

    @property
    def proof(self) -> str | None:
        """The `disproof` as an English sentence about the doubter."""
        return str(proof_reason(self.disproof)) if self.disproof else None


def doubt(memory: HandMemory, claim: Claim) -> Doubt:
    """Weigh a rival's open claim against what `memory` knows."""
    if proof := find_proof(memory, claim):
        return Doubt(proof, 0.0, 1.0)
    holdings = memory.true_holdings(claim.seat, claim.rank, 1 if claim.last else _SPENDS_A_JOKER)
    estimate = memory.bluff_model(claim.seat).estimate(claim.count, holdings)
    return Doubt(None, sum(holdings[claim.count :]), 1 - estimate.truth)


def exposure(memory: HandMemory, rank: Claimable) -> list[float]:
    """The chance that a bluff of `rank` is caught, for each size of claim.

    It is caught if a rival who may call holds enough of the rank to disprove it, or on suspicion.
    The list runs from a claim of none to one larger than any hand can make, which is sure to fail.
    """
    view = memory.view
    copies = memory.copies(rank) + view.rules.wild
    safe = [1 - memory.call_chance_without_proof] * (copies + 1)
    if not view.rules.step:
        dealt = dealt_at_random(copies, len(view.hand), len(view.rules.cards))
        for count in range(len(safe)):
            safe[count] *= min(sum(dealt[count:]) / _LOOKS_UNLIKELY, 1)
    for rival in view.rules.answerers(view.seat, view.in_play):
        holdings = memory.true_holdings(rival, rank)
        if view.rules.sequence == "same" and view.pile:
            for count in range(len(safe)):
                room = copies - view.pile - count
                safe[count] *= 1 - _NOTICES_TOO_MANY * sum(holdings[max(room + 1, 0) :])
        enough = 0.0
        for holds in range(len(holdings) - 1, 0, -1):
            enough += holdings[holds]
            safe[copies - holds + 1] *= 1 - enough
    return [1 - chance for chance in safe[: view.rules.largest_true_claim + 1]] + [1.0]
