"""Master at the table: it recalls the game, asks its network for odds, and draws a move by them."""

from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

from idoubtit.bots.expert import Expert
from idoubtit.bots.master import covers
from idoubtit.bots.master.memory import Memory, no_cards
from idoubtit.bots.master.moves import CALL, CHOICES, FALSE_CARDS, MOVES, mark_choices, pick_cards
from idoubtit.bots.master.network import WEIGHTS, Layers, chances, load_layers, score
from idoubtit.bots.master.observation import OBSERVATION_SIZE, observe
from idoubtit.bots.master.reasons import move_name, reason_for
from idoubtit.bots.master.witness import Witness, from_hand
from idoubtit.engine.actions import Accept, Action, Call, Play
from idoubtit.engine.view import View

_NO_LEAD = {0: 1.0}


class _Odds(NamedTuple):
    moves: dict[int, float]
    leads: dict[int, float]

    def leads_for(self, move: int) -> dict[int, float]:
        return self.leads if FALSE_CARDS[move] else _NO_LEAD


class Master:
    """Plays with the weights in the package, unless given other `layers`."""

    def __init__(self, rng: Random, layers: Layers | None = None) -> None:
        self.reason = ""
        """What it knew and did on its last move, in a sentence for the review."""
        self.odds: dict[str, float] | None = None
        """The chance it gave each choice then, likeliest first; None where it plays as Expert."""
        self._rng = rng
        self._layers = layers or _shipped_layers()
        self._witness = Witness()
        self._expert = Expert(rng)

    def act(self, view: View) -> Action:
        if not covers(view.rules):
            action = self._expert.act(view)
            self.reason = self._expert.reason
            return action
        memory = self._witness.recall(view)
        odds = self._weigh(memory)
        move = self._draw(odds.moves)
        self.reason = reason_for(move, view, memory)
        likeliest_first = sorted(odds.moves.items(), key=lambda item: -item[1])
        self.odds = {move_name(each, view): round(chance, 4) for each, chance in likeliest_first}
        return _action(move, self._draw(odds.leads_for(move)), view, memory)

    def policy(self, view: View) -> list[tuple[Action, float]]:
        """Each action that `act` might take, with its probability, likeliest first.

        Views may come in any order, and from any seat that has a move to make. Plays that differ
        only in suits count as one. Where it plays as Expert, this is one move of Expert's.
        """
        if not covers(view.rules):
            return [(Expert(self._rng).act(view), 1.0)]
        memory = self._witness.recall(view)
        odds = self._weigh(memory)
        actions: defaultdict[Action, float] = defaultdict(float)
        for move, chance in odds.moves.items():
            for lead, lead_chance in odds.leads_for(move).items():
                actions[_action(move, lead, view, memory)] += chance * lead_chance
        return sorted(actions.items(), key=lambda item: -item[1])

    def _weigh(self, memory: Memory) -> _Odds:
        observation, allowed = [0.0] * OBSERVATION_SIZE, [False] * CHOICES
        observe(memory, observation)
        mark_choices(memory, allowed)
        scores = score(self._layers, observation)
        return _Odds(
            chances(scores[:MOVES], allowed[:MOVES]), chances(scores[MOVES:], allowed[MOVES:])
        )

    def _draw(self, odds: dict[int, float]) -> int:
        return self._rng.choices([*odds], [*odds.values()])[0]


@cache
def _shipped_layers() -> Layers:
    return load_layers(WEIGHTS)


def _action(move: int, lead: int, view: View, memory: Memory) -> Action:
    if view.claim:
        return Call() if move == CALL else Accept()
    cards = no_cards()
    pick_cards(memory, move, lead, cards)
    return Play(from_hand(cards, view), view.ranks[0])
