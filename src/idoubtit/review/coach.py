"""Advice for one seat, worked out from its view and nothing else.

The move is one of Master's where Master was trained for the rules, and Expert's elsewhere; a claim
that cannot be true is always called. Nothing is random, so one view always gets one answer.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from idoubtit.bots import master_covers
from idoubtit.bots.expert import Expert
from idoubtit.bots.master.player import Master
from idoubtit.bots.memory import Memory
from idoubtit.engine.actions import Action, Call, Play
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.review.hints import hint_for
from idoubtit.review.mistakes import is_teachable
from idoubtit.review.position import open_claim_proof
from idoubtit.text import Message

Policy = list[tuple[Action, float]]

_WORTH_PLAYING = 0.02
"""A call is hinted only if all other answers have lower odds. It costs a few games in 100."""


class Suggestion(NamedTuple):
    action: Action
    reason: Message


def suggest(view: View) -> Suggestion:
    """A good move for a seat that may act now, and why."""
    coach = Coach(view)
    action = coach.hint()
    return Suggestion(action, hint_for(coach.memory, action))


class Coach:
    """Follows one seat through a game: give `see` its views in order."""

    def __init__(self, view: View) -> None:
        self.memory = Memory(view)
        self.see(view)
        self._master = Master(Random(0)) if master_covers(view.rules) else None

    def see(self, view: View) -> None:
        self.memory.update(view)

    def policy(self) -> Policy:
        """The moves that a strong player might make now, each with how often it would."""
        view = self.memory.view
        if open_claim_proof(self.memory):
            return [(Call(), 1.0)]
        if self._master:
            return self._master.policy(view)
        expert = Expert(Random(0))
        expert.memory = self.memory
        # Not `act`, which gives up good calls and passes to end a long game.
        choice = expert.answer(view, view.claim) if view.claim else expert.take_turn(view)
        return [(choice.action, 1.0)]

    def hint(self) -> Action:
        """The one move that the coach advises, as a hint and as the review's better move.

        It is the likeliest that a learner can copy, and no call if the policy would do without.
        With lives, where every deal ends in a call, it is no less welcome than another move.
        """
        policy = self.policy()
        moves = likeliest_first(policy)
        without_call = sum(chance for move, chance in policy if not isinstance(move, Call))
        if without_call >= _WORTH_PLAYING and not self.memory.view.lives:
            moves.sort(key=lambda move: isinstance(move, Call))
        return next((move for move in moves if is_teachable(self.memory, move)), moves[0])


def likeliest_first(policy: Policy) -> list[Action]:
    """By the odds of each kind of move first, as a bluff's odds are spread over many cards."""
    kinds: defaultdict[Hashable, float] = defaultdict(float)
    for action, chance in policy:
        kinds[_kind_of_move(action)] += chance
    ranked = sorted(policy, key=lambda each: (-kinds[_kind_of_move(each[0])], -each[1]))
    return [action for action, _ in ranked]


def odds_of(action: Action, policy: Policy, rules: Rules) -> float:
    """How often the policy makes this move, or one that is the same under the rules."""
    return sum(chance for other, chance in policy if is_same_move(other, action, rules))


def is_same_move(one: Action, other: Action, rules: Rules) -> bool:
    """Cards that are true as the same claims count as the same."""
    if not isinstance(one, Play) or not isinstance(other, Play):
        return one == other
    if rules.lives:  # the claim never changes, so a card is only true or false
        return _kind_of_move(one) == _kind_of_move(other)
    same_cards = Counter(map(rules.claim_of, one.cards)) == Counter(
        map(rules.claim_of, other.cards)
    )
    return same_cards and (one.rank, one.claimed) == (other.rank, other.claimed)


def _kind_of_move(action: Action) -> Hashable:
    """Plays are of one kind if they put down as many cards, and as many true ones."""
    if not isinstance(action, Play):
        return action
    return len(action.cards), len(action.true_cards)
