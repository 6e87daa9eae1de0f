"""The Easy level: it has no memory and no plan, and often calls at random."""

from idoubtit.bots.doubt import doubt
from idoubtit.bots.hand import cards_to_shed, holding, make_play, true_cards
from idoubtit.bots.player import Choice, Player
from idoubtit.bots.proof import proof_reason
from idoubtit.engine.actions import Accept, Believe, Call, Pass
from idoubtit.engine.view import Claim, View
from idoubtit.text import message

_CALLS_THE_IMPOSSIBLE = 0.55
_CALLS_A_LAST_PLAY = 0.75
_CALLS_AT_RANDOM = 0.07
_CALLS_AT_RANDOM_IF_SLOW = 0.015
_BELIEVES_AT_RANDOM = 0.3
_PASSES = 0.5
_CLAIMS_ANYTHING = 0.15
"""How often it names a rank without looking at its hand, when it has a choice."""
_LETS_GO = Choice(Accept(), message("reason-no-thought"))


class Easy(Player):
    def take_turn(self, view: View) -> Choice:
        held = [rank for rank in view.ranks if self.memory.held(rank)]
        looks = held and (view.face_up or not self.chance(_CLAIMS_ANYTHING))
        rank = self.rng.choice(held if looks else view.ranks)
        true = cards_to_shed(view, rank) or true_cards(view, rank)[:1]
        if true:
            reason = message("reason-true", **holding(true, rank))
            return Choice(make_play(view, rank, true), reason)
        if view.may_pass and self.chance(_PASSES):
            return Choice(Pass(), message("reason-pass", rank=rank.code))
        false = self.rng.sample(view.hand, 1)
        return Choice(make_play(view, rank, (), false), message("reason-any-card", rank=rank.code))

    def answer(self, view: View, claim: Claim) -> Choice:
        proof = doubt(self.memory, claim).disproof
        if proof and self.chance(_CALLS_THE_IMPOSSIBLE):
            return Choice(Call(), proof_reason(proof))
        if claim.last and self.chance(_CALLS_A_LAST_PLAY):
            return Choice(Call(), message("reason-last-play"))
        if self.chance(_whim(view)):
            return Choice(Call(), message("reason-whim"))
        if view.may_believe and self.chance(_BELIEVES_AT_RANDOM):
            return Choice(Believe(), message("reason-believe-whim"))
        return _LETS_GO


def _whim(view: View) -> float:
    """At one card a play, a table that called as often as usual would undo nearly every turn."""
    is_slow = view.rules.max_cards == 1 and view.rules.callers == "anyone" and not view.rules.sneaky
    return _CALLS_AT_RANDOM_IF_SLOW if is_slow else _CALLS_AT_RANDOM
