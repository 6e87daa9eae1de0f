"""What a deal's claims say about the hands, by Bayes' rule from how rivals are thought to play.

A weight is a chance times a constant, so only ratios of weights mean anything.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb
from operator import mul
from typing import Literal

from idoubtit.bots.lives.deal import CALL, Hand, Move, Position, Situation, Strategy
from idoubtit.engine.rules import Rules

Mixture = Sequence[tuple[Strategy, float]]
"""The strategies that a rival may be following in this deal, each with its chance."""
Turns = tuple[tuple[Position, int], ...]
"""Where one seat played, and how many cards."""
Weights = Sequence[float]
"""By the number of true cards dealt. They count the ways to deal so many."""
Ending = Literal["any", "truth"] | Move | Position
"""How a seat's turns end: in any play, a true one, that very play, or a call at that position."""


def bluff_chance(now: Situation, rivals: Sequence[Mixture]) -> float:
    """Of the open claim. `rivals` has a mixture for each seat of the deal."""
    inference = Inference(now.view.rules, now.position, now.hand, rivals)
    return 1 - inference.truth(now.position) / inference.reach(now.position)


class Inference:
    """Weighs positions of one deal, for the seat on turn at `position`, which has `hand`."""

    def __init__(
        self, rules: Rules, position: Position, hand: Hand, rivals: Sequence[Mixture]
    ) -> None:
        self._seat, self._dealt, self._rivals = position.turn, position.dealt, rivals
        unseen_true = rules.largest_true_claim - hand.true_dealt
        undealt = len(rules.cards) - sum(position.dealt)
        self._ways_undealt = [comb(undealt, true) for true in range(unseen_true, -1, -1)]
        """By the true cards of all the rivals."""
        self._mixed: dict[tuple[int, Turns, Ending], Weights] = {}

    def reach(self, position: Position) -> float:
        """The weight of the rivals making their claims up to `position`."""
        return self._weight(position, {})

    def truth(self, position: Position) -> float:
        """The part of `reach` in which the last claim, a rival's, is true."""
        return self._weight(position, {position.claimant: "truth"})

    def call(self, position: Position) -> float:
        """The part of `reach` in which the rival on turn then calls."""
        return self._weight(position, {position.turn: position})

    def _weight(self, position: Position, endings: Mapping[int, Ending]) -> float:
        ways: Weights = self._ways_undealt
        for seat, turns in enumerate(turns_by_seat(position.dealt, position.claims)[0]):
            if seat != self._seat:
                weights = self._mix(seat, turns, endings.get(seat, "any"))
                ways = [sum(map(mul, weights, ways[true:])) for true in range(len(ways))]
        return ways[0]

    def _mix(self, seat: int, turns: Turns, ending: Ending) -> Weights:
        key = seat, turns, ending
        if key not in self._mixed:
            strategies, shares = zip(*self._rivals[seat], strict=True)
            size = self._dealt[seat]
            by_strategy = (weights_of(each, size, turns, ending) for each in strategies)
            by_true = zip(*by_strategy, strict=True)
            self._mixed[key] = [sum(map(mul, weights, shares)) for weights in by_true]
        return self._mixed[key]


@lru_cache(maxsize=2048)
def turns_by_seat(
    dealt: tuple[int, ...], claims: tuple[int, ...]
) -> tuple[Sequence[Turns], Position]:
    """The turns on which these claims were made, and the position after them."""
    turns: list[Turns] = [()] * len(dealt)
    position = Position.start(dealt)
    for size in claims:
        turns[position.turn] += ((position, size),)
        position = position.after(size)
    return turns, position


@lru_cache(maxsize=16384)
def weights_of(strategy: Strategy, size: int, turns: Turns, ending: Ending) -> Weights:
    """How likely a seat that was dealt `size` cards is to take these turns."""
    weights = [0.0] * (size + 1)
    for hand, move, weight in _lines_of_play(strategy, size, turns):
        if isinstance(ending, Position):
            weights[hand.true_dealt] += weight * strategy(ending, hand).get(CALL, 0)
        elif ending in ("any", move) or (ending == "truth" and move and not move.false):
            weights[hand.true_dealt] += weight
    return weights


@lru_cache(maxsize=2048)
def _lines_of_play(
    strategy: Strategy, size: int, turns: Turns
) -> list[tuple[Hand, Move | None, float]]:
    """The ways in which a seat may have taken its turns: the hand left, the last play, a weight."""
    if not turns:
        return [(Hand(true, size - true), None, comb(size, true)) for true in range(size + 1)]
    hands = defaultdict[Hand, float](float)
    for hand, _, weight in _lines_of_play(strategy, size, turns[:-1]):
        hands[hand] += weight
    position, count = turns[-1]
    return [
        (hand.after(move), move, weight * chance)
        for hand, weight in hands.items()
        for move, chance in strategy(position, hand).items()
        if move.size == count
    ]
