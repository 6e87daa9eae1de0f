"""The Expert level: it follows every card it has seen, and weighs each risk against the pile."""

from idoubtit.bots.doubt import Doubt, exposure
from idoubtit.bots.hand import groups, moves_up_or_down, nearness, unclaimed_limit
from idoubtit.bots.hard import Hard
from idoubtit.bots.lives.character import Character
from idoubtit.bots.medium import rival_factor
from idoubtit.bots.memory import Memory
from idoubtit.bots.rounds import is_one_by_one, is_threat, only_a_call_ends_rounds, rounds_run_long
from idoubtit.engine.cards import Claimable
from idoubtit.engine.view import Claim, View
from idoubtit.text import Text, message

# Worth is counted in cards picked up. Shedding a stray saves a whole turn, so it is worth several.
_PADDING_WORTH = 5
_BLUFF_WORTH = 4
_CATCH_WORTH = 2
"""What a caught bluffer loses besides the pile."""
_MISTAKE_COST = 1
"""What a wrong caller loses besides the pile."""
_CAUTION = 4
"""How much more a card in its own hand matters than one in a rival's."""
_CAUTION_WITH_ANY_RANK = 1.5
"""Lower, since cards picked up join groups that it can shed at will, or when it leads."""
_HAND_OFFSET = 4
"""Added to both hands when comparing them, since even one card can take turns to shed."""
_OWN_BLUFF_WEIGHT = 0.7
"""How far the risk of the bluff that it would have to make next offsets the risk of a call."""
_CALLED_TOO_OFTEN = 0.5
_CALLED_HALF_THE_TIME = 0.25
"""Both are values of `Memory.call_chance_without_proof`."""
_HOLDS_BACK_UNDER = 5
"""The size of pile from which it plays its true cards in a round."""
_HOLDS_BACK_SHARE = 0.75
"""The same where cards go one by one, as a share of all that are true."""
_NEARLY_OUT = 7
"""Sooner than Hard, as a rival with fewer cards may have only true ones left."""


class Expert(Hard):
    remembers = Memory
    memory: Memory
    plans_from = 10
    in_lives = Character(remembers="everything", plans_from=10, mixes=True, plays_safe=0.8)

    def is_planning(self, view: View) -> bool:
        """In a round, a plan sneaks cards on every turn, so it waits while they are called."""
        sneaks = view.rules.sneaky and view.rules.sequence == "same"
        return super().is_planning(view) and (not sneaks or self._bluffs_mostly_stand())

    def choose_rank(self, view: View) -> Claimable:
        """It starts with small groups, which are the safest to add strays to, under some rules.

        Those are where any rank may be claimed, and where a lead is turned over at once or a large
        group may yet leave as a set. Where claims move up or down, its true plays steer them too.
        """
        rules, held = view.rules, groups(view)
        if held and len(view.ranks) > 1:
            if rules.believe and self._bluffs_mostly_stand():
                return min(held, key=lambda rank: len(held[rank]))
            if rules.sequence == "any" or (rules.sequence == "same" and rules.discard_sets):
                return min(held, key=lambda rank: (len(held[rank]) == 1, len(held[rank])))
        if moves_up_or_down(view) and (true := [rank for rank in view.ranks if rank in held]):
            return max(true, key=lambda rank: nearness(view, rank))
        return super().choose_rank(view)

    def holds_back(self, view: View, rank: Claimable) -> bool:
        """Early claims are believed and late ones are called, so the false cards go first."""
        if view.face_up or view.rules.sneaky or not only_a_call_ends_rounds(view.rules):
            return False
        if is_one_by_one(view.rules):
            return 0 < view.pile < view.rules.cards_per_claim * _HOLDS_BACK_SHARE
        return view.pile < _HOLDS_BACK_UNDER and not self._is_called_too_often()

    def padding(self, view: View, rank: Claimable, true: int) -> int:
        if extras := unclaimed_limit(view):  # no hand can disprove cards that go unclaimed
            risk = self.memory.call_chance_without_proof
            return extras * _is_worth(risk, view.pile + true + 1, _PADDING_WORTH)
        if view.rules.believe and not view.pile:  # a believer takes it, and misses a turn
            return int(true == 1 and self._bluffs_mostly_stand())
        if self.memory.saw_collected(rank):
            return 0
        risk = exposure(self.memory, rank)[true + 1]
        return int(_is_worth(risk, view.pile + true + 1, _PADDING_WORTH))

    def bluff_size(self, view: View) -> int:
        return 1 if view.pile or self._is_called_too_often() else 2

    def would_pass(self, view: View, rank: Claimable) -> bool:
        return not _is_worth(exposure(self.memory, rank)[1], view.pile, _BLUFF_WORTH)

    def suspicion(self, view: View, claim: Claim, doubts: Doubt) -> Text | None:
        """Call when the likely gain beats the likely loss. Cards hurt most in a small hand."""
        if rounds_run_long(view.rules) and not is_threat(view, claim, _NEARLY_OUT):
            return None
        threat = (len(view.hand) + _HAND_OFFSET) / (view.counts[claim.seat] + _HAND_OFFSET)
        gain = (view.pile + _CATCH_WORTH) * threat / rival_factor(view)
        sheds_groups = view.rules.sequence in ("any", "same") and not is_one_by_one(view.rules)
        caution = _CAUTION_WITH_ANY_RANK if sheds_groups else _CAUTION
        risk = 1 - doubts.bluff
        if is_one_by_one(view.rules) and not self.memory.held(claim.rank):
            risk -= _OWN_BLUFF_WEIGHT * exposure(self.memory, claim.rank)[1]
        if not _is_worth(risk, (view.pile + _MISTAKE_COST) * caution, gain):
            return None
        return message("reason-doubts", rank=claim.rank.code, count=claim.count, pile=view.pile)

    def _is_called_too_often(self) -> bool:
        return self.memory.call_chance_without_proof > _CALLED_TOO_OFTEN

    def _bluffs_mostly_stand(self) -> bool:
        return self.memory.call_chance_without_proof < _CALLED_HALF_THE_TIME


def _is_worth(risk: float, loss: float, gain: float) -> bool:
    return risk * loss < (1 - risk) * gain
