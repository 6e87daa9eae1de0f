"""The Master level: it asks its network for the odds of each move, and draws one by them."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from idoubtit.bots.bot import Explains
from idoubtit.bots.conduct import Conduct
from idoubtit.bots.expert import Expert
from idoubtit.bots.impatience import LETS_GO_REASON, impatience_after, lets_go, patience_for
from idoubtit.bots.lives import is_solved
from idoubtit.bots.master import covers, lives
from idoubtit.bots.master.evidence import INPUTS, describe_habits
from idoubtit.bots.master.memory import MasterMemory, from_hand
from idoubtit.bots.master.moves import (
    ACCEPT,
    CALL,
    CHOICES,
    FALSE_CARDS,
    MOST_CARDS,
    MOVES,
    mark_choices,
    pick_cards,
)
from idoubtit.bots.master.observation import observe
from idoubtit.bots.master.reasons import move_name, reason_for
from idoubtit.bots.master.softmax import chances
from idoubtit.bots.master.tally import COPIES, Tally, no_cards
from idoubtit.bots.series import Onlooker
from idoubtit.engine.actions import Accept, Action, Call, Play
from idoubtit.engine.cards import Rank
from idoubtit.engine.record import choices_in
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View

if TYPE_CHECKING:
    from idoubtit.bots.master.network import Layers

_NO_SOURCE = {0: 1.0}


class _Network(NamedTuple):
    inputs: int
    score: Callable[[list[float]], list[float]]


class _Odds(NamedTuple):
    """The odds of each choice in one decision, and what turns a choice into an action."""

    moves: dict[int, float]
    sources: dict[int, float]
    view: View
    tally: Tally
    opening: Rank

    @property
    def rank(self) -> Rank:
        """The rank to claim, or that has been claimed."""
        return self.opening.shifted(self.tally.turns * (self.view.rules.step or 0))

    def sources_for(self, move: int) -> dict[int, float]:
        return self.sources if FALSE_CARDS[move] else _NO_SOURCE

    def action(self, move: int, source: int) -> Action:
        if self.view.claim:
            return Call() if move == CALL else Accept()
        cards = no_cards()
        pick_cards(self.tally, move, source, cards)
        return Play(from_hand(cards, self.view, self.opening), self.rank)


class Master(Explains):
    """Plays with the weights in the package, unless given other `layers`."""

    def __init__(self, rng: Random, layers: "Layers | None" = None) -> None:
        self._rng, self._given_layers = rng, layers
        self._earlier: Sequence[Conduct] = ()
        self._memory: MasterMemory | None = None
        self._onlooker: Onlooker
        self._expert = Expert(rng)

    @property
    def odds(self) -> dict[str, float] | None:
        """Its last `choice_odds` in English, likeliest first; None where it plays as Expert."""
        return {str(choice): chance for choice, chance in choices_in(self.choice_odds)} or None

    def recall_conduct(self, earlier: Sequence[Conduct]) -> None:
        """Start from these tallies of earlier games, by seat."""
        self._earlier, self._memory = earlier, None

    def act(self, view: View) -> Action:
        if is_solved(view.rules):
            action, thought = lives.Decision(view).draw(self._rng)
            self.reason, self.choice_odds = thought.reason, thought.odds
            return action
        if not self._covers(view.rules):
            action = self._expert.act(view)
            self.reason = self._expert.reason_text
            return action
        memory = self._remember(view)
        impatience = impatience_after(memory.turns, patience_for(view.rules))
        if view.claim and lets_go(view.claim, impatience):  # its rules have no passing to give up
            self.reason = LETS_GO_REASON
            self.choice_odds = [(move_name(ACCEPT, view.claim.rank), 1.0)]
            return Accept()
        odds = self._weigh(memory, self._onlooker.conduct)
        move, rank = self._draw(odds.moves), odds.rank
        self.reason = reason_for(move, memory, rank)
        likeliest_first = sorted(odds.moves.items(), key=lambda item: -item[1])
        self.choice_odds = [
            (move_name(each, rank), round(chance, 4)) for each, chance in likeliest_first
        ]
        return odds.action(move, self._draw(odds.sources_for(move)))

    def policy(self, view: View) -> list[tuple[Action, float]]:
        """Each action that `act` might take, with its probability, likeliest first.

        Views may come in any order, and from any seat that has a move to make. Plays that differ
        only in suits count as one, and so in Lives do plays with as many true and false cards.
        Where it plays as Expert, this is one move of Expert's.
        The network's odds are given even in a game so long that `act` lets claims go unjudged.
        """
        if is_solved(view.rules):
            return lives.Decision(view).policy()
        if not self._covers(view.rules):
            return [(Expert(self._rng).act(view), 1.0)]
        memory = self._remember(view)
        odds = self._weigh(memory, self._onlooker.conduct)
        actions: defaultdict[Action, float] = defaultdict(float)
        for move, chance in odds.moves.items():
            for source, source_chance in odds.sources_for(move).items():
                actions[odds.action(move, source)] += chance * source_chance
        return sorted(actions.items(), key=lambda item: -item[1])

    def habit_effect(self, view: View, seat: int, habits: Iterable[int]) -> float:
        """How much these habits of `seat` change Master's move, compared with not knowing them.

        That is in false cards for a play, and in the chance of a call for an answer.
        """
        memory = self._remember(view)
        conduct = self._onlooker.conduct
        unknown = conduct[seat].copy()
        for habit in habits:
            unknown.times[habit] = unknown.chances[habit] = 0
        with_habits, without = (
            sum(
                chance * (FALSE_CARDS[move] + (move == CALL))
                for move, chance in self._weigh(memory, tallies).moves.items()
            )
            for tallies in (conduct, [*conduct[:seat], unknown, *conduct[seat + 1 :]])
        )
        return with_habits - without

    @cached_property
    def _network(self) -> _Network:
        """Loaded when it is first asked, which in Lives is never. A browser has no NumPy."""
        if sys.platform == "emscripten":
            from idoubtit.bots.master import plain_network as network
        else:
            from idoubtit.bots.master import network

        layers = self._given_layers or network.shipped_layers()
        return _Network(network.inputs_of(layers), partial(network.score, layers))

    def _covers(self, rules: Rules) -> bool:
        """Weights of the first version read no habits, and know only a limit of four cards."""
        return covers(rules) and (self._network.inputs == INPUTS or rules.max_cards == MOST_CARDS)

    def _remember(self, view: View) -> MasterMemory:
        memory = MasterMemory.at(view, self._memory)
        if memory is not self._memory:
            self._memory, self._onlooker = memory, Onlooker(view, self._earlier)
        self._onlooker.update(view)
        return memory

    def _weigh(self, memory: MasterMemory, conduct: list[Conduct]) -> _Odds:
        tally, opening = memory.tally_to_act()
        if tally.claim > COPIES:  # with no limit on a play: more cards than exist
            return _Odds({CALL: 1.0}, {}, memory.view, tally, opening)
        observation, allowed = [0.0] * self._network.inputs, [False] * CHOICES
        observe(tally, observation)
        if self._network.inputs == INPUTS:
            describe_habits(tally, conduct, observation)
        mark_choices(tally, allowed)
        scores = self._network.score(observation)
        moves = chances(scores[:MOVES], allowed[:MOVES])
        return _Odds(moves, chances(scores[MOVES:], allowed[MOVES:]), memory.view, tally, opening)

    def _draw(self, odds: dict[int, float]) -> int:
        return self._rng.choices([*odds], [*odds.values()])[0]
