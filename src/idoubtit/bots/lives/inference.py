"""What a deal's claims say about the hands, by Bayes' rule from how rivals are thought to play.

A weight is a chance times a constant, so only ratios of weights mean anything.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import comb
from operator import mul

from idoubtit.bots.lives.deal import CALL, Hand, Move, Position, Situation, Strategy, plays_from
from idoubtit.engine.rules import Rules

Mixture = Sequence[tuple[Strategy, float]]
"""The strategies that a rival may be following in this deal, each with its chance."""
Turns = tuple[tuple[Position, int], ...]
"""Where one seat played, and how many cards."""
Weights = Sequence[float]
"""By the number of true cards dealt. They count the ways to deal so many. Any left out are 0."""


def bluff_chance(now: Situation, rivals: Sequence[Mixture]) -> float:
    """Of the open claim. `rivals` has a mixture for each seat of the deal."""
    inference = Inference(now.view.rules, now.position, now.hand, rivals)
    return 1 - inference.truth(now.position) / inference.reach(now.position)


class RivalModel:
    """Weighs what a seat that was dealt `size` cards does, if it plays by `mixture`."""

    def __init__(self, mixture: Mixture, size: int) -> None:
        self._mixture, self._size = mixture, size
        self._at: dict[tuple[Turns, Position], Mapping[Move, Weights]] = {}
        self._taking: dict[Turns, Weights] = {(): [comb(size, true) for true in range(size + 1)]}

    def takes(self, turns: Turns) -> Weights:
        """That it takes these turns."""
        if turns not in self._taking:
            position, count = turns[-1]
            moves = self._moves_at(turns[:-1], position)
            plays = (weights for move, weights in moves.items() if move.size == count)
            self._taking[turns] = [*map(sum, zip(*plays, strict=True))]
        return self._taking[turns]

    def ends_with(self, turns: Turns, move: Move) -> Weights:
        """That it takes these turns, and that the last is `move`."""
        return self._moves_at(turns[:-1], turns[-1][0]).get(move, ())

    def then_calls(self, turns: Turns, position: Position) -> Weights:
        """That it takes these turns, and then calls at `position`."""
        return self._moves_at(turns, position).get(CALL, ())

    def _moves_at(self, turns: Turns, position: Position) -> Mapping[Move, Weights]:
        if (turns, position) not in self._at:
            moves = defaultdict[Move, list[float]](([0.0] * (self._size + 1)).copy)
            for strategy, share in self._mixture:
                for hand, weight in _hands_left(strategy, self._size, turns).items():
                    true = hand.true_dealt
                    for move, chance in strategy(position, hand).items():
                        moves[move][true] += share * weight * chance
            self._at[turns, position] = moves
        return self._at[turns, position]


class Inference:
    """Weighs positions of one deal, for the seat on turn at `position`, which has `hand`."""

    def __init__(
        self, rules: Rules, position: Position, hand: Hand, rivals: Sequence[Mixture]
    ) -> None:
        self._rivals = {
            seat: RivalModel(mixture, position.dealt[seat])
            for seat, mixture in enumerate(rivals)
            if seat != position.turn
        }
        unseen_true = rules.largest_true_claim - hand.true_dealt
        undealt = len(rules.cards) - sum(position.dealt)
        self._ways_undealt = [comb(undealt, true) for true in range(unseen_true, -1, -1)]
        """By the true cards of all the rivals."""

    def reach(self, position: Position) -> float:
        """The weight of the rivals making their claims up to `position`."""
        return self._weight(position, {})

    def truth(self, position: Position) -> float:
        """The part of `reach` in which the last claim, a rival's, is true."""
        seat, true_play = position.claimant, Move(position.claims[-1], 0)
        turns = turns_by_seat(position.dealt, position.claims)[0][seat]
        return self._weight(position, {seat: self._rivals[seat].ends_with(turns, true_play)})

    def call(self, position: Position) -> float:
        """The part of `reach` in which the rival on turn then calls."""
        seat = position.turn
        turns = turns_by_seat(position.dealt, position.claims)[0][seat]
        return self._weight(position, {seat: self._rivals[seat].then_calls(turns, position)})

    def _weight(self, position: Position, given: Mapping[int, Weights]) -> float:
        """Of all the rivals' turns, with the `given` weights in place of some seats' own."""
        turns = turns_by_seat(position.dealt, position.claims)[0]
        ways: Weights = self._ways_undealt
        for seat, rival in self._rivals.items():
            weights = given[seat] if seat in given else rival.takes(turns[seat])
            ways = [sum(map(mul, weights, ways[true:])) for true in range(len(ways))]
        return ways[0]


@lru_cache(maxsize=1024)
def turns_by_seat(
    dealt: tuple[int, ...], claims: tuple[int, ...]
) -> tuple[Sequence[Turns], Position]:
    """The turns on which these claims were made, and the position after them."""
    if not claims:
        return [()] * len(dealt), Position.start(dealt)
    earlier, position = turns_by_seat(dealt, claims[:-1])
    turns = [*earlier]
    turns[position.turn] += ((position, claims[-1]),)
    return turns, position.after(claims[-1])


@lru_cache(maxsize=2048)
def _hands_left(strategy: Strategy, size: int, turns: Turns) -> Mapping[Hand, float]:
    """The weight of each hand that a seat may have after these turns."""
    if not turns:
        return {Hand(true, size - true): comb(size, true) for true in range(size + 1)}
    position, count = turns[-1]
    hands = defaultdict[Hand, float](float)
    for hand, weight in _hands_left(strategy, size, turns[:-1]).items():
        odds = strategy(position, hand)
        for move, left in _hands_after(hand, count):
            if move in odds:
                hands[left] += weight * odds[move]
    return hands


@cache
def _hands_after(hand: Hand, count: int) -> list[tuple[Move, Hand]]:
    return [(move, hand.after(move)) for move in plays_from(hand) if move.size == count]
