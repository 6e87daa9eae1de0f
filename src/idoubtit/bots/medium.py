"""Medium plays soundly from its hand alone. Hard and Expert refine the same steps."""

from typing import ClassVar

from idoubtit.bots.doubt import Doubt, doubt
from idoubtit.bots.hand import lay, play_limit, spare_cards, true_cards
from idoubtit.bots.planner import Plan, plan_finish
from idoubtit.bots.player import Choice, Player
from idoubtit.engine.actions import Accept, Believe, Call, Pass
from idoubtit.engine.cards import Rank
from idoubtit.engine.view import Claim, View
from idoubtit.engine.words import claim_words, number, plural

SMALL_PILE = 4
"""A pile under this size is cheap to take, which is when bluffs and hunches are worth trying."""

_VERY_UNLIKELY = 0.005
_UNLIKELY = 0.35
_ACTS_ON_A_HUNCH = 0.5
_SLIPS_IN_A_STRAY = 0.25
_BELIEVES_BELOW = 0.4


class Medium(Player):
    plans_from: ClassVar[int] = 4
    """The size of hand at which it starts to plan its finish."""

    def take_turn(self, view: View) -> Choice:
        if len(view.hand) <= self.plans_from and (plan := plan_finish(self.memory)):
            return Choice(plan.first_move(view), _aim(plan))
        rank = self.choose_rank(view)
        if self.memory.held(rank):
            return self._play_held(view, rank)
        lacking = plural(rank) if len(view.ranks) == 1 else "rank it may claim"
        if view.may_pass and (len(view.hand) == 1 or self.would_pass(view, rank)):
            return Choice(Pass(), f"Has no {lacking}, and passes rather than risk a bluff.")
        size = max(1, min(self.bluff_size(view, rank), play_limit(view), len(view.hand) - 1))
        play = lay(view, rank, (), spare_cards(view, rank)[:size])
        return Choice(play, f"Has no {lacking}, so bluffs with what it needs least.")

    def _play_held(self, view: View, rank: Rank) -> Choice:
        true = true_cards(view, rank)
        held = claim_words(len(true), rank)
        room = min(play_limit(view), len(view.hand) - 1) - len(true)
        wanted = min(self.padding(view, rank, len(true)), room) if room > 0 else 0
        if wanted and (false := spare_cards(view, rank)[:wanted]):
            extra = f"{number(len(false))} false card{'s' * (len(false) > 1)}"
            reason = f"Hides {extra} behind {held}, judging the risk small."
            return Choice(lay(view, rank, true, false), reason)
        return Choice(lay(view, rank, true), f"Plays {held} truly, which risks nothing.")

    def choose_rank(self, view: View) -> Rank:
        """The rank it holds most of."""
        if len(view.ranks) == 1:
            return view.ranks[0]
        return max(view.ranks, key=lambda rank: self.memory.held(rank) + self.rng.random())

    def padding(self, view: View, rank: Rank, true: int) -> int:
        """How many false cards to add to `true` cards of `rank`.

        None in the classic game, which forces bluffs enough. Where a seat picks its rank or may
        sneak, it adds one now and then, or it would never be worth doubting.
        """
        unforced = view.rules.sneaky or not view.rules.step
        return int(unforced and view.pile < SMALL_PILE and self.chance(_SLIPS_IN_A_STRAY))

    def bluff_size(self, view: View, rank: Rank) -> int:
        """How many cards to put down when it has none of `rank`."""
        return 1

    def would_pass(self, view: View, rank: Rank) -> bool:
        """Whether to pass rather than bluff. The bigger the pile, the likelier."""
        return self.chance(view.pile / (view.pile + 2 * SMALL_PILE))

    def answer(self, view: View, claim: Claim) -> Choice:
        doubts = doubt(self.memory, claim)
        if doubts.proof:
            return Choice(Call(), doubts.proof)
        if claim.last:
            return Choice(Call(), "Always calls a last play.")
        if suspicion := self.suspicion(view, claim, doubts):
            return Choice(Call(), suspicion)
        if view.rules.believe and not self.memory.held(claim.rank):
            return self._answer_empty_handed(claim, doubts)
        return Choice(Accept(), "Has too little against the claim to risk taking the pile.")

    def suspicion(self, view: View, claim: Claim, doubts: Doubt) -> str | None:
        """A reason to call a claim that might be true, if there is one."""
        said = claim_words(claim.count, claim.rank)
        if doubts.could_hold < _VERY_UNLIKELY:
            return f"Thinks it very unlikely that they held {said}."
        cheap = view.pile - claim.count < SMALL_PILE
        if cheap and doubts.could_hold < _UNLIKELY and self.chance(_ACTS_ON_A_HUNCH):
            return f"Doubts that they held {said}, and the pile is small."
        return None

    def _answer_empty_handed(self, claim: Claim, doubts: Doubt) -> Choice:
        """Under `believe`, playing on would mean a bluff, so ending the round may be safer."""
        lacking = f"Has no {plural(claim.rank)} to play on with"
        if doubts.bluff < _BELIEVES_BELOW:
            return Choice(Believe(), f"{lacking}, and the claim looks true.")
        if doubts.bluff > 1 - _BELIEVES_BELOW:
            return Choice(Call(), f"{lacking}, and the claim looks false.")
        return Choice(Accept(), "Cannot tell either way, so plays on.")


def _aim(plan: Plan) -> str:
    first, finish = plan.steps[0], claim_words(plan.finish.true, plan.finish.rank)
    if len(plan.steps) == 1:
        return f"Goes out with a true play of {finish}."
    move = "Bluffs" if first.false else "Plays truly" if first.true else "Passes"
    wait = len(plan.steps) - 1
    when = "next turn" if wait == 1 else f"in {number(wait)} turns"
    return f"{move}, keeping {finish} for a true finish {when}."
