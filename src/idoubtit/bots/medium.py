"""The Medium level, which plays its cards soundly, remembers none, and calls on hunches.

Its turn and its answer are each a fixed series of questions: which rank, how much padding, how
big a bluff, whether to pass, what to suspect. Hard and Expert answer some of them better.
"""

from typing import ClassVar

from idoubtit.bots.doubt import Doubt, doubt
from idoubtit.bots.hand import (
    bluff_limit,
    cards_to_shed,
    holding,
    leaves_no_true_finish,
    make_play,
    moves_up_or_down,
    nearness,
    spare_cards,
    unclaimed_limit,
)
from idoubtit.bots.hunch import Hunches, past_calls
from idoubtit.bots.lives.character import Character
from idoubtit.bots.planner import Plan, plan_finish
from idoubtit.bots.player import Choice, Player
from idoubtit.bots.proof import proof_reason
from idoubtit.bots.rounds import (
    is_one_or_pass,
    is_threat,
    last_lead_was_called,
    leads_a_group,
    round_exceeds_pack,
    rounds_run_long,
)
from idoubtit.engine.actions import Accept, Believe, Call, Pass
from idoubtit.engine.cards import JOKER, SUITS, Card, Claimable, Rank
from idoubtit.engine.view import Claim, View
from idoubtit.text import Text, message

SMALL_PILE = 4
"""A pile under this size is cheap to take, which is when a risk is worth trying."""

_VERY_UNLIKELY = 0.005
_ACTS_ON_GOOD_ODDS = 0.5
_SLIPS_IN_A_STRAY = 0.25
_KEEPS_FOR_A_FINISH = 2
_WELL_AHEAD = 3
_PASSES_HALF_THE_TIME = 24
"""The size of pile at which a pass is as likely as a bluff."""
_PASSES_A_SPENT_RANK = 0.8
_HASTE = (0.5, 1.5)
"""The haste of each plan is drawn from this range, so a failed line is not tried for ever."""
_LETS_GO = Choice(Accept(), message("reason-too-little"))


class Medium(Player):
    plans_from: ClassVar[int] = 4
    """The size of hand at which it starts to plan its finish."""
    hunches: ClassVar[Hunches] = Hunches(
        whim=0.11, doubt=0.04, halving_pile=20, wrong_call_weight=2.5
    )
    false_leads: ClassVar[float] = 0.25
    """How often it leads with false cards where it could lead truly, in a round with no passing."""
    threat_from: ClassVar[int] = 7
    """The size of a rival's hand from which it no longer puts off a call."""
    in_lives: ClassVar[Character] = Character()

    def take_turn(self, view: View) -> Choice:
        if view.lives:
            return self.in_lives.take_turn(view, self.rng)
        if self.is_planning(view):
            plan = plan_finish(self.memory, haste=self.rng.uniform(*_HASTE))
            if plan:
                return _follow(plan, view)
        rank = self.choose_rank(view)
        true = cards_to_shed(view, rank)
        if true and leaves_no_true_finish(view, rank, true):
            del true[-1]
            if not true:
                play = make_play(view, rank, (), self.spare_cards(view, rank)[:1])
                return Choice(play, message("reason-keeps-one", rank=rank.code))
        if true:
            return self._play_held(view, rank, true)
        return self._play_lacking(view, rank)

    def answer(self, view: View, claim: Claim) -> Choice:
        if view.lives:
            return self.in_lives.answer(view, claim, self.rng)
        doubts = doubt(self.memory, claim)
        if doubts.disproof:
            return Choice(Call(), proof_reason(doubts.disproof))
        if claim.last:
            return Choice(Call(), message("reason-always-last"))
        if _must_bluff_last_card(view, claim):
            return Choice(Call(), message("reason-nothing-to-lose"))
        if suspicion := self.suspicion(view, claim, doubts):
            return Choice(Call(), suspicion)
        if view.may_believe and not self.memory.held(claim.rank):
            return self._end_round(claim, doubts)
        return _LETS_GO

    def is_planning(self, view: View) -> bool:
        return len(view.hand) <= self.plans_from

    def choose_rank(self, view: View) -> Claimable:
        """The rank it holds most of. A forced bluff takes the claims towards its cards."""
        if len(view.ranks) == 1:
            return view.ranks[0]
        if moves_up_or_down(view) and not any(map(self.memory.held, view.ranks)):
            return max(view.ranks, key=lambda rank: nearness(view, rank))
        return max(view.ranks, key=lambda rank: self.memory.held(rank) + self.rng.random())

    def spare_cards(self, view: View, rank: Claimable) -> list[Card]:
        """The cards that would be false as `rank`, in the order that it would bluff with them."""
        return spare_cards(view, rank)

    def holds_back(self, view: View, rank: Claimable) -> bool:
        """Whether to bluff although it holds `rank`, so as to play truly later in the round."""
        if rounds_run_long(view.rules):
            return bool(view.pile) and self.memory.held(rank) <= _KEEPS_FOR_A_FINISH
        may_lead_falsely = leads_a_group(view) and not last_lead_was_called(view)
        return may_lead_falsely and self.chance(self.false_leads)

    def padding(self, view: View, rank: Claimable, true: int) -> int:
        """How many false cards to add to `true` cards of `rank`.

        None in the classic game, which forces bluffs enough. Where a seat picks its rank or may
        sneak, it adds one now and then, or it would never be worth doubting.
        """
        unforced = unclaimed_limit(view) or not view.rules.step
        return int(unforced and view.pile < SMALL_PILE and self.chance(_SLIPS_IN_A_STRAY))

    def bluff_size(self, view: View) -> int:
        """How many cards to put down when it has none of the rank."""
        return 1

    def would_pass(self, view: View, rank: Claimable) -> bool:
        """Whether to pass rather than bluff. The bigger the pile, the likelier."""
        if round_exceeds_pack(view, 1):
            return self.chance(_PASSES_A_SPENT_RANK)
        return self.chance(view.pile / (view.pile + _PASSES_HALF_THE_TIME))

    def puts_off_calling(self, view: View, claim: Claim) -> bool:
        """Whether to let the pile grow, whatever the odds, until the claimant is a threat.

        At one card a play with passing, most claims are true. A wrong call is the sign of that.
        """
        if is_threat(view, claim, self.threat_from):
            return False
        if is_one_or_pass(view.rules):
            is_well_ahead = view.counts[claim.seat] <= len(view.hand) - _WELL_AHEAD
            return past_calls(self.memory.own_calls, claim.seat).wrong > 0 and not is_well_ahead
        return rounds_run_long(view.rules)

    def suspicion(self, view: View, claim: Claim, doubts: Doubt) -> Text | None:
        """A reason to call a claim that might be true, if there is one."""
        if doubts.could_hold < _VERY_UNLIKELY:
            return message("reason-unlikely", rank=claim.rank.code, count=claim.count)
        odds = not self.puts_off_calling(view, claim) and self.good_odds(view, claim, doubts)
        if odds and self.chance(_ACTS_ON_GOOD_ODDS / max(rival_factor(view), 1) ** 2):
            return odds
        past = past_calls(self.memory.own_calls, claim.seat)
        if not self.chance(self.hunches.chance(view, past, doubts.bluff)):
            return None
        return message("reason-caught-before" if past.caught else "reason-hunch")

    def would_call(self, doubts: Doubt) -> bool:
        """Whether to end a round by calling, not by believing. It leans to the likelier side."""
        false, true = doubts.bluff**2, (1 - doubts.bluff) ** 2
        return self.chance(false / (false + true))

    def good_odds(self, view: View, claim: Claim, doubts: Doubt) -> Text | None:
        """Grounds for doubt where players choose their rank, so that a hand disproves little."""
        # The more true cards there are, the longer the round, and the more bluffs came earlier.
        earlier_bluffs = (view.rules.cards_per_claim - len(SUITS)) // 2
        if round_exceeds_pack(view, self.memory.held(claim.rank) - earlier_bluffs):
            return message("reason-round-overclaimed", rank=claim.rank.code)
        if not view.rules.step and doubts.bluff > 1 / 2 and view.pile - claim.count < SMALL_PILE:
            return message("reason-likely-bluff")
        return None

    def _play_held(self, view: View, rank: Claimable, true: list[Card]) -> Choice:
        if self.holds_back(view, rank) and (false := self.spare_cards(view, rank)[: len(true)]):
            reason = message("reason-holds-back", rank=rank.code)
            return Choice(make_play(view, rank, (), false), reason)
        held = holding(true, rank)
        room = bluff_limit(view) - len(true)
        wanted = min(self.padding(view, rank, len(true)), room) if room > 0 else 0
        if wanted and (false := self.spare_cards(view, rank)[:wanted]):
            reason = message("reason-pads", false=len(false), **held)
            return Choice(make_play(view, rank, true, false), reason)
        return Choice(make_play(view, rank, true), message("reason-true-safe", **held))

    def _play_lacking(self, view: View, rank: Claimable) -> Choice:
        if self.memory.held(Rank.JOKER) > 1 and view.pile >= SMALL_PILE:
            reason = message("reason-spends-joker", rank=rank.code)
            return Choice(make_play(view, rank, [JOKER]), reason)
        if view.may_pass and (len(view.hand) == 1 or self.would_pass(view, rank)):
            return Choice(Pass(), message("reason-pass-safe", rank=rank.code))
        size = min(self.bluff_size(view), bluff_limit(view)) or 1
        play = make_play(view, rank, (), self.spare_cards(view, rank)[:size])
        if len(view.hand) == 1:
            return Choice(play, message("reason-last-card", rank=rank.code))
        return Choice(play, message("reason-needs-least", rank=rank.code))

    def _end_round(self, claim: Claim, doubts: Doubt) -> Choice:
        """Call or believe, when playing on would mean a bluff."""
        if self.would_call(doubts):
            return Choice(Call(), message("reason-bets-false", rank=claim.rank.code))
        return Choice(Believe(), message("reason-bets-true", rank=claim.rank.code))


def rival_factor(view: View) -> float:
    """The number of rivals still in the game, divided by the two of a classic table.

    A right call helps every rival and a wrong one costs only the caller, so a call on suspicion is
    worth less at a fuller table.
    """
    return (len(view.in_play) - 1) / 2


def _must_bluff_last_card(view: View, claim: Claim) -> bool:
    """Whether letting `claim` go leaves the seat to play a false last card, and take the pile."""
    rules = view.rules
    if len(view.hand) > 1 or rules.step or rules.passing or rules.believe:
        return False
    next_seat = min(view.in_play, key=lambda seat: (seat - claim.seat - 1) % rules.players)
    due = rules.ranks_after(claim.rank, view.discarded_ranks)
    return next_seat == view.seat and not any(map(view.hand[0].counts_as, due))


def _follow(plan: Plan, view: View) -> Choice:
    move, wait = plan.first_move(view), len(plan.steps) - 1
    finish = plan.finish.holding
    if not wait:
        return Choice(move, message("reason-goes-out", **finish))
    kind = "pass" if isinstance(move, Pass) else "bluff" if move.bluff else "true"
    return Choice(move, message(f"reason-plan-{kind}", turns=wait, **finish))
