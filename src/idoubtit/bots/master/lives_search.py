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
    inference = Inference(rules, start, hand, rivals)
    reach, truth, call = cache(inference.reach), cache(inference.truth), cache(inference.call)
    whole = reach(start)

    def loss_by(move: Move, position: Position, hand: Hand) -> float:
        if move == CALL:
            return truth(position)
        after = position.after(move.size)
        return (call(after) if move.false else 0) + loss_from(after, hand.after(move))

    @cache
    def loss_from(position: Position, hand: Hand) -> float:
        if not hand.true and not hand.false:
            return 0
        if reach(position) < _TOO_RARE * whole:
            return reach(position) * _USUAL_RISK if hand.false else 0
        if position.turn == start.turn:
            return min(loss_by(move, position, hand) for move in position.moves(hand))
        sizes = range(1, min(position.held[position.turn], MOST_CARDS) + 1)
        return sum(loss_from(position.after(size), hand) for size in sizes)

    return {move: loss_by(move, start, hand) / whole for move in start.moves(hand)}
