"""The chance that the open claim is a bluff, by Bayes' rule from how rivals are thought to play."""

from collections import defaultdict
from collections.abc import Sequence
from math import comb

from idoubtit.bots.lives.deal import HAND_SIZE, Hand, Position, Strategy, hands_of
from idoubtit.engine.rules import Rules

Mixture = Sequence[tuple[Strategy, float]]
"""The strategies that a rival may be following in this deal, each with its chance."""


def bluff_chance(rules: Rules, position: Position, hand: Hand, rivals: Sequence[Mixture]) -> float:
    """For the seat on turn, which has `hand`. `rivals` has a mixture for each seat of the deal."""
    turns: defaultdict[int, list[tuple[Position, int]]] = defaultdict(list)
    earlier = Position.start(len(position.held))
    for size in position.claims:
        turns[earlier.turn].append((earlier, size))
        earlier = earlier.after(size)

    # Each list of weights is by a number of true cards, and counts the ways to deal them.
    bystanders, placed = [1.0], 2 * HAND_SIZE
    for seat in sorted(turns.keys() - {position.turn, position.claimant}):
        truths, lies = _weights(turns[seat], rivals[seat])
        bystanders = _together(bystanders, [a + b for a, b in zip(truths, lies, strict=True)])
        placed += HAND_SIZE
    unseen_true = rules.largest_true_claim - hand.true_dealt
    truth, lie = (
        sum(
            weight * comb(len(rules.cards) - placed, unseen_true - true)
            for true, weight in enumerate(_together(bystanders, claimant)[: unseen_true + 1])
        )
        for claimant in _weights(turns[position.claimant], rivals[position.claimant])
    )
    return lie / (lie + truth)


def _weights(
    turns: list[tuple[Position, int]], mixture: Mixture
) -> tuple[list[float], list[float]]:
    """How likely one seat's plays were, by its true cards dealt: ending in a truth, or in a lie."""
    truths, lies = [0.0] * (HAND_SIZE + 1), [0.0] * (HAND_SIZE + 1)
    for strategy, share in mixture:
        hands = {hand: share * comb(HAND_SIZE, hand.true) for hand in hands_of(HAND_SIZE)}
        for position, size in turns:
            plays = [
                (hand.after(move), move, weight * chance)
                for hand, weight in hands.items()
                for move, chance in strategy(position, hand).items()
                if move.size == size
            ]
            hands = defaultdict(float)
            for hand, _, weight in plays:
                hands[hand] += weight
        for hand, move, weight in plays:
            (lies if move.false else truths)[hand.true_dealt] += weight
    return truths, lies


def _together(first: list[float], second: list[float]) -> list[float]:
    """The weights of the sum of two numbers."""
    sums = [0.0] * (len(first) + len(second) - 1)
    for one, weight in enumerate(first):
        for other, other_weight in enumerate(second):
            sums[one + other] += weight * other_weight
    return sums
