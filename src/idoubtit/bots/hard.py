"""The Hard level: Medium with a memory of its cards in the pile, a longer plan and more bluffs.

Where players choose what to claim, it also looks ahead to what it will be able to play truly, and
in a round it counts what each rival has claimed.
"""

from idoubtit.bots.doubt import Doubt
from idoubtit.bots.hand import groups, moves_up_or_down, steps_to_claim
from idoubtit.bots.hunch import Hunches
from idoubtit.bots.lives.character import Character
from idoubtit.bots.medium import Medium
from idoubtit.bots.pile_memory import PileMemory
from idoubtit.bots.rounds import is_one_by_one, is_one_or_pass, round_exceeds_pack
from idoubtit.engine.cards import Card, Claimable
from idoubtit.engine.snapshot import NEARLY_OUT
from idoubtit.engine.view import Claim, View
from idoubtit.text import Text, message

_BLUFFS_UNDER = 3
"""The size of pile from which it bluffs only if it must."""
_CALLS_A_RIVAL_AHEAD = 0.75
"""The chance of a bluff from which it calls in a round. Catching one who is behind gains little."""
_CALLS_WITH_NONE = 0.6
"""The same when it has no true card, and so would like the round to end, unless a lead would
shed just one card and it can pass meanwhile."""


class Hard(Medium):
    remembers = PileMemory
    plans_from = 7
    false_leads = 0.5
    threat_from = NEARLY_OUT
    in_lives = Character(
        remembers="own cards", plans_from=7, plays_safe=0, pads=0.05, whim=0, doubt=2
    )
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
        if moves_up_or_down(view):
            cards.sort(key=lambda card: -steps_to_claim(view, rank, card.rank))
        return cards

    def holds_back(self, view: View, rank: Claimable) -> bool:
        """One card a play leaves no room to pad, so the false card goes first, by itself."""
        is_early = is_one_by_one(view.rules) and 0 < view.pile < _BLUFFS_UNDER
        return is_early or super().holds_back(view, rank)

    def padding(self, view: View, rank: Claimable, true: int) -> int:
        if view.pile and round_exceeds_pack(view, true + 2):
            return 0
        if true == 1 and view.pile < _BLUFFS_UNDER:
            return 1
        return super().padding(view, rank, true)

    def would_pass(self, view: View, rank: Claimable) -> bool:
        return round_exceeds_pack(view, 2) or super().would_pass(view, rank)

    def suspicion(self, view: View, claim: Claim, doubts: Doubt) -> Text | None:
        if self.puts_off_calling(view, claim):
            return None
        if view.rules.sequence == "same" and doubts.bluff > self._odds_needed(view, claim):
            return message("reason-counted", rank=claim.rank.code, count=claim.count)
        return super().suspicion(view, claim, doubts)

    def good_odds(self, view: View, claim: Claim, doubts: Doubt) -> Text | None:
        """In a round it has counted the claims, and needs no rougher guide."""
        return None if view.rules.sequence == "same" else super().good_odds(view, claim, doubts)

    def would_call(self, doubts: Doubt) -> bool:
        return doubts.bluff > 1 / 2

    def _odds_needed(self, view: View, claim: Claim) -> float:
        if not self.memory.held(claim.rank) and not is_one_or_pass(view.rules):
            return _CALLS_WITH_NONE
        return _CALLS_A_RIVAL_AHEAD if view.counts[claim.seat] < len(view.hand) else 1
