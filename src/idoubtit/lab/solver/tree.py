"""Every way that one deal of Lives can go, as flat arrays, and what each choice is worth.

A node is a public `Position`. A decision is a node with a `Hand` that the seat on turn might have,
and a choice is a decision with one of its moves. A strategy is an array of each choice's chance.
Nothing but a seat's hand and the position bears on what happens next, so a best reply found over
these decisions is exact.

A seat's loss is its chance of losing the life.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots.lives.deal import (
    HAND_SIZE,
    MOST_CARDS,
    Hand,
    Position,
    Strategy,
    hands_of,
    plays_from,
)
from idoubtit.engine.rules import Rules

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

_CALLS, _TRUTHS, _LIES = _KINDS = range(3)
_TRUE_DEALT = HAND_SIZE + 1
_SLOTS = max(len(hands_of(size)) for size in range(HAND_SIZE + 1))
"""A slot holds a number for one hand that a node's claimant might have been left with."""
_WAYS = np.array([comb(HAND_SIZE, true) for true in range(_TRUE_DEALT)], float)


class Losses(NamedTuple):
    """Each is weighted by the chance that the cards and the other seats lead to it."""

    choices: Floats
    decisions: Floats
    deal: float
    """The loss in a whole deal, as the mean of the places in turn order."""


class Tree:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.positions = [Position.start((HAND_SIZE,) * seats)]
        """By node, in order of the number of plays."""
        latest = [[0] * seats]  # the node after each seat's latest play, or the root
        first_child = []
        for node, position in enumerate(self.positions):
            first_child.append(len(self.positions))
            most = min(position.held[position.turn], MOST_CARDS) if position.holders > 1 else 0
            for size in range(1, most + 1):
                latest.append([*latest[node]])
                latest[-1][position.turn] = len(self.positions)
                self.positions.append(position.after(size))

        nodes = len(self.positions)
        own = np.array([latest[node][each.turn] for node, each in enumerate(self.positions)])
        self._bystanders = np.array(
            [
                [at for seat, at in enumerate(row) if seat not in (each.turn, each.claimant)]
                for each, row in zip(self.positions[1:], latest[1:], strict=True)
            ],
            np.intp,
        )
        tables = [
            _choices(each.held[each.turn], bool(each.claims), each.holders > 1)
            for each in self.positions
        ]
        self.node_of = np.repeat(np.arange(nodes), [len(table) for table in tables])
        """By choice."""
        slot, size, slot_after, kind, true_dealt = np.concatenate(tables).T
        is_first = np.diff(self.node_of * _SLOTS + slot, prepend=-1) > 0
        self.first_choice = np.flatnonzero(is_first)
        """By decision."""
        self.decision_of = np.cumsum(is_first) - 1
        """By choice."""
        leads_to = np.where(size, np.array(first_child)[self.node_of] + size - 1, self.node_of)
        self._source = own[self.node_of] * _SLOTS + slot
        self._target = np.where(size, leads_to * _SLOTS + slot_after, nodes * _SLOTS)
        self._outcome = (kind * nodes + leads_to) * _TRUE_DEALT + true_dealt
        depths = np.array([len(each.claims) for each in self.positions])[self.node_of]
        edges = np.flatnonzero(np.diff(depths, prepend=-1, append=-1))
        self._depths = [slice(*each) for each in pairwise(edges)]
        self._rest = _ways_for_the_rest(Rules(players=seats, lives=1))

    def decisions(self) -> Iterator[tuple[Position, Hand]]:
        for position in self.positions:
            for hand in hands_of(position.held[position.turn]):
                yield position, hand

    def chances(self, strategy: Strategy) -> Floats:
        chances: list[float] = []
        for position, hand in self.decisions():
            odds = strategy(position, hand)
            chances += [odds.get(move, 0.0) for move in position.moves(hand)]
        return np.array(chances)

    def flow(self, chances: Floats) -> Floats:
        """For each choice, the chance that its seat makes it and all those that lead to it."""
        reach, flow = self._empty_slots(), np.empty_like(chances)
        reach[:_SLOTS] = 1
        for depth in self._depths:
            flow[depth] = reach[self._source[depth]] * chances[depth]
            np.add.at(reach, self._target[depth], flow[depth])
        return flow

    def losses(self, rivals: Floats, chances: Floats | None = None) -> Losses:
        """Against seats with the flow `rivals`, for one that plays `chances`, or the best reply."""
        choices = self._losses_at_once(rivals)[self._outcome]
        later, decisions = self._empty_slots(), []
        for depth in reversed(self._depths):
            choices[depth] += later[self._target[depth]]
            first, last = self.decision_of[[depth.start, depth.stop - 1]]
            starts = self.first_choice[first : last + 1]
            if chances is None:
                loss = np.minimum.reduceat(choices[depth], starts - depth.start)
            else:
                loss = np.add.reduceat(choices[depth] * chances[depth], starts - depth.start)
            np.add.at(later, self._source[starts], loss)
            decisions.append(loss)
        return Losses(choices, np.concatenate(decisions[::-1]), later[:_SLOTS].sum() / self.seats)

    def best_share(self, strategy: Strategy) -> float:
        """The share of deals that the best reply survives, when every other seat plays so."""
        return 1 - self.losses(self.flow(self.chances(strategy))).deal

    def reply_to(self, strategy: Strategy) -> Strategy:
        """The best reply itself."""
        losses = self.losses(self.flow(self.chances(strategy))).choices
        by_decision = zip(self.decisions(), np.split(losses, self.first_choice[1:]), strict=True)
        best = {decision: int(each.argmin()) for decision, each in by_decision}
        return lambda position, hand: {position.moves(hand)[best[position, hand]]: 1.0}

    def _empty_slots(self) -> Floats:
        """Every node's slots, and one more that all calls lead to."""
        return np.zeros(len(self.positions) * _SLOTS + 1)

    def _losses_at_once(self, rivals: Floats) -> Floats:
        """By outcome, the loss from a call at its node: made wrongly, or of one's own lie."""
        shape = len(_KINDS), len(self.positions), _TRUE_DEALT
        weights = np.bincount(self._outcome, rivals, np.prod(shape)).reshape(shape) * _WAYS
        played = weights[_TRUTHS] + weights[_LIES]
        played[0] = _WAYS
        # Rows are numbers of true cards, and columns are the nodes after the root.
        rest = self._rest[:, None]
        for bystander in self._bystanders.T:
            rest = _summed_over(played[bystander], rest)
        losses = np.zeros(shape)
        losses[_CALLS, 1:] = _summed_over(weights[_TRUTHS, 1:], rest).T
        losses[_LIES, 1:] = _summed_over(weights[_CALLS, 1:], rest).T
        return np.ravel(losses * _WAYS)


def _summed_over(seat: Floats, rest: Floats) -> Floats:
    """Take one seat's hand out of `rest`, which is by the true cards of the seats yet to count."""
    rows, by_true = len(rest) - HAND_SIZE, np.ascontiguousarray(seat.T)
    total = np.zeros((rows, len(seat)))
    for true, weights in enumerate(by_true):
        total += weights * rest[true : true + rows]
    return total


def _ways_for_the_rest(rules: Rules) -> Floats:
    """The chance of any one order of true and false cards in the hands, by how many are true."""
    true, dealt = rules.largest_true_claim, HAND_SIZE * rules.players
    ways = [comb(rules.undealt, true - held) if held <= true else 0 for held in range(dealt + 1)]
    return np.array([each / comb(len(rules.cards), true) for each in ways])


@cache
def _choices(held: int, may_call: bool, may_play: bool) -> Indices:
    """For each choice at a node: its slot, size, slot afterwards, kind, and true cards dealt."""
    rows = []
    for slot, hand in enumerate(hands_of(held)):
        if may_call:
            rows.append((slot, 0, 0, _CALLS, hand.true_dealt))
        for move in plays_from(hand) if may_play else ():
            slot_after = hands_of(held - move.size).index(hand.after(move))
            kind = _LIES if move.false else _TRUTHS
            rows.append((slot, move.size, slot_after, kind, hand.true_dealt))
    return np.array(rows, np.intp)
