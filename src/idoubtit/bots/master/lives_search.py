"""Master's look ahead in a deal of Lives: the best reply to how it thinks that its rivals play.

It follows every likely run of claims. A loss is the weight, as `Inference` gives it, of the ways in
which the seat loses the life.
"""

from collections.abc import Mapping
from functools import cache, lru_cache

from idoubtit.bots.lives.deal import CALL, MOST_CARDS, Hand, Move, Position
from idoubtit.bots.lives.inference import Inference, Mixture
from idoubtit.engine.rules import Rules

_TOO_RARE = 0.1
"""The chance of a run of claims below which it is followed no further."""
_USUAL_RISK = 0.3
"""What is assumed from there, for a hand with a false card."""


@lru_cache(maxsize=16)  # letting a claim go and then playing take one search
def risks(
    rules: Rules, start: Position, hand: Hand, rivals: tuple[Mixture, ...]
) -> Mapping[Move, float]:
    """The chance of losing the life after each move, if the seat then plays as well as it can."""
    search = _Search(Inference(rules, start, hand, rivals), start)
    return {move: search.loss_by(move, start, hand) / search.whole for move in start.moves(hand)}


class _Search:
    def __init__(self, inference: Inference, start: Position) -> None:
        self._seat = start.turn
        self._reach = cache(inference.reach)
        self._truth = cache(inference.truth)
        self._call = cache(inference.call)
        self._losses: dict[tuple[Position, Hand], float] = {}
        self.whole = self._reach(start)

    def loss_by(self, move: Move, position: Position, hand: Hand) -> float:
        if move == CALL:
            return self._truth(position)
        after = position.after(move.size)
        return (self._call(after) if move.false else 0) + self._loss_from(after, hand.after(move))

    def _loss_from(self, position: Position, hand: Hand) -> float:
        if not hand.true and not hand.false:
            return 0
        if (reach := self._reach(position)) < _TOO_RARE * self.whole:
            return reach * _USUAL_RISK if hand.false else 0
        if (position, hand) not in self._losses:
            if position.turn == self._seat:
                loss = min(self.loss_by(move, position, hand) for move in position.moves(hand))
            else:
                sizes = range(1, min(position.held[position.turn], MOST_CARDS) + 1)
                loss = sum(self._loss_from(position.after(size), hand) for size in sizes)
            self._losses[position, hand] = loss
        return self._losses[position, hand]
