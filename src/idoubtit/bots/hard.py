"""The Hard level: Medium with a memory of its cards in the pile, a longer plan and more bluffs.

Where players choose what to claim, it also looks ahead to what it will be able to play truly, and
in a round it counts what each rival has claimed.
"""

from idoubtit.bots.doubt import Doubt
from idoubtit.bots.hand import groups, ranks_apart
from idoubtit.bots.hunch import Hunches
from idoubtit.bots.medium import Medium, round_exceeds_pack
from idoubtit.bots.memory import PileMemory
from idoubtit.engine.cards import Card, Claimable
from idoubtit.engine.view import Claim, View
from idoubtit.text import Text, message

_PADS_UNDER = 3
"""The size of pile from which it no longer pads a single card."""
_CALLS_IN_A_ROUND = 0.7
"""The chance of a bluff from which it calls in a round."""


class Hard(Medium):
    remembers = PileMemory
    plans_from = 7
    hunches = Hunches(whim=0, doubt=0.23, halving_pile=8, wrong_call_weight=4)

    def choose_rank(self, view: View) -> Claimable:
        """Where any rank may be claimed, every group gets its turn, so the small ones go first.

        They can hide a stray while the pile is small, and the large ones disprove rivals' claims.
        """
        if view.rules.sequence == "any" and (held := groups(view)):
            return min(held, key=lambda rank: len(held[rank]))
        return super().choose_rank(view)

    def spare_cards(self, view: View, rank: Claimable) -> list[Card]:
        """Where claims move a rank up or down, it keeps the ranks that are nearest."""
        cards = super().spare_cards(view, rank)
        if view.rules.sequence in ("up-or-down", "same-up-or-down"):
            cards.sort(
                key=lambda card: (self.memory.held(card.rank), -ranks_apart(view, rank, card.rank))
            )
        return cards

    def padding(self, view: View, rank: Claimable, true: int) -> int:
        if view.pile and round_exceeds_pack(view, true + 2):
            return 0
        if true == 1 and view.pile < _PADS_UNDER:
            return 1
        return super().padding(view, rank, true)

    def would_pass(self, view: View, rank: Claimable) -> bool:
        return round_exceeds_pack(view, 2) or super().would_pass(view, rank)

    def suspicion(self, view: View, claim: Claim, doubts: Doubt) -> Text | None:
        if view.rules.sequence == "same" and doubts.bluff > _CALLS_IN_A_ROUND:
            return message("reason-counted", rank=claim.rank.code, count=claim.count)
        return super().suspicion(view, claim, doubts)

    def good_odds(self, view: View, claim: Claim, doubts: Doubt) -> Text | None:
        """In a round it has counted the claims, and needs no rougher guide."""
        return None if view.rules.sequence == "same" else super().good_odds(view, claim, doubts)

    def would_call(self, doubts: Doubt) -> bool:
        return doubts.bluff > 1 / 2
