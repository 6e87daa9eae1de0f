"""The chance that the open claim is a bluff, by Bayes' rule from how rivals are thought to play."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import comb

from idoubtit.bots.lives.deal import Hand, Move, Position, Strategy
from idoubtit.engine.rules import Rules

Mixture = Sequence[tuple[Strategy, float]]
"""The strategies that a rival may be following in this deal, each with its chance."""
Turns = list[tuple[Position, int]]
"""Where one seat played, and how many cards."""


def bluff_chance(rules: Rules, position: Position, hand: Hand, rivals: Sequence[Mixture]) -> float:
    """For the seat on turn, which has `hand`. `rivals` has a mixture for each seat of the deal."""
    turns, _ = turns_by_seat(position.dealt, position.claims)
    # Each list of weights is by a number of true cards, and counts the ways to deal them.
    bystanders, placed = [1.0], position.dealt[position.turn] + position.dealt[position.claimant]
    for seat in sorted(turns.keys() - {position.turn, position.claimant}):
        truths, lies = _weights(turns[seat], rivals[seat])
        bystanders = _together(bystanders, [a + b for a, b in zip(truths, lies, strict=True)])
        placed += position.dealt[seat]
    unseen_true = rules.largest_true_claim - hand.true_dealt
    truth, lie = (
        sum(
            weight * comb(len(rules.cards) - placed, unseen_true - true)
            for true, weight in enumerate(_together(bystanders, claimant)[: unseen_true + 1])
        )
        for claimant in _weights(turns[position.claimant], rivals[position.claimant])
    )
    return lie / (lie + truth)


def turns_by_seat(
    dealt: tuple[int, ...], claims: Sequence[int]
) -> tuple[defaultdict[int, Turns], Position]:
    """The turns on which these claims were made, and the position after them."""
    turns, position = defaultdict[int, Turns](list), Position.start(dealt)
    for size in claims:
        turns[position.turn].append((position, size))
        position = position.after(size)
    return turns, position


def lines_of_play(
    strategy: Strategy, dealt: Mapping[Hand, float], turns: Turns
) -> list[tuple[Hand, Move | None, float]]:
    """The ways in which a seat may have taken its turns: the hand left, the last play, a weight."""
    lines: list[tuple[Hand, Move | None, float]] = [(hand, None, dealt[hand]) for hand in dealt]
    for position, size in turns:
        hands = defaultdict[Hand, float](float)
        for hand, _, weight in lines:
            hands[hand] += weight
        lines = [
            (hand.after(move), move, weight * chance)
            for hand, weight in hands.items()
            for move, chance in strategy(position, hand).items()
            if move.size == size
        ]
    return lines


def _weights(turns: Turns, mixture: Mixture) -> tuple[list[float], list[float]]:
    """How likely one seat's plays were, by its true cards dealt: ending in a truth, or in a lie."""
    first, _ = turns[0]
    size = first.dealt[first.turn]
    truths, lies = [0.0] * (size + 1), [0.0] * (size + 1)
    for strategy, share in mixture:
        dealt = {Hand(true, size - true): share * comb(size, true) for true in range(size + 1)}
        for hand, move, weight in lines_of_play(strategy, dealt, turns):
            (lies if move and move.false else truths)[hand.true_dealt] += weight
    return truths, lies


def _together(first: list[float], second: list[float]) -> list[float]:
    """The weights of the sum of two numbers."""
    sums = [0.0] * (len(first) + len(second) - 1)
    for one, weight in enumerate(first):
        for other, other_weight in enumerate(second):
            sums[one + other] += weight * other_weight
    return sums
