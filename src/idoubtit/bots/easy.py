"""The Easy level: it has no memory and no plan, and often calls at random."""

from idoubtit.bots.doubt import doubt
from idoubtit.bots.hand import cards_to_shed, make_play, true_cards, true_words
from idoubtit.bots.player import Choice, Player
from idoubtit.engine.actions import Accept, Believe, Call, Pass
from idoubtit.engine.view import Claim, View
from idoubtit.engine.words import plural

_CALLS_THE_IMPOSSIBLE = 0.55
_CALLS_A_LAST_PLAY = 0.75
_CALLS_AT_RANDOM = 0.07
_BELIEVES_AT_RANDOM = 0.3
_PASSES = 0.5
_CLAIMS_ANYTHING = 0.15
"""How often it names a rank without looking at its hand, when it has a choice."""


class Easy(Player):
    def take_turn(self, view: View) -> Choice:
        held = [rank for rank in view.ranks if self.memory.held(rank)]
        rank = self.rng.choice(held if held and not self.chance(_CLAIMS_ANYTHING) else view.ranks)
        true = cards_to_shed(view, rank) or true_cards(view, rank)[:1]
        if true:
            return Choice(make_play(view, rank, true), f"Plays {true_words(true, rank)} truly.")
        if view.may_pass and self.chance(_PASSES):
            return Choice(Pass(), f"Has no {plural(rank)}, so passes.")
        false = self.rng.sample(view.hand, 1)
        return Choice(
            make_play(view, rank, (), false), f"Has no {plural(rank)}, so plays any card."
        )

    def answer(self, view: View, claim: Claim) -> Choice:
        proof = doubt(self.memory, claim).proof
        if proof and self.chance(_CALLS_THE_IMPOSSIBLE):
            return Choice(Call(), proof)
        if claim.last and self.chance(_CALLS_A_LAST_PLAY):
            return Choice(Call(), "Calls because it is a last play.")
        if self.chance(_CALLS_AT_RANDOM):
            return Choice(Call(), "Calls on a whim.")
        if view.may_believe and self.chance(_BELIEVES_AT_RANDOM):
            return Choice(Believe(), "Believes it on a whim.")
        return Choice(Accept(), "Lets it go without much thought.")
