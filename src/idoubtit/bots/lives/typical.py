"""A rough model of how people play a deal, which gives every legal move some chance.

They mostly play true cards while they have them, and lie with one card when they must. They doubt
large claims and last plays, and call more readily if their own next play would be a lie.
"""

from functools import cache, lru_cache

from idoubtit.bots.lives.deal import CALL, MOST_CARDS, Hand, Move, Odds, Position, plays_from

_HOLDS_BACK = 0.5
"""The weight of playing only some of one's true cards, where playing them all has 1."""
_LIES_BY_CHOICE = 0.2
_EACH_MORE_FALSE = 0.3
_CALLS_WITH_NO_NEED = 0.05
_CALLS_A_LAST_PLAY = 0.8
_CALLS_FOR_EACH_CARD = 0.14
_CALLS_FOR_EACH_TRUE = 0.03
_CALLS_RATHER_THAN_LIE = 0.15


def typical(position: Position, hand: Hand, lying: float = 1, calling: float = 1) -> Odds:
    """A `Strategy`. `lying` scales the odds of a needless lie, and `calling` those of a call."""
    if position.holders == 1:
        return {CALL: 1.0}
    claim = position.claims[-1] if position.claims else 0
    return _odds(hand, claim, position.last_play, lying, calling)


@lru_cache(maxsize=4096)
def _odds(hand: Hand, claim: int, last_play: bool, lying: float, calling: float) -> Odds:
    weights = {move: _weight(hand, move, lying) for move in plays_from(hand)}
    usual, total = call_chance(hand, claim, last_play), sum(weights.values())
    call = calling * usual / (calling * usual + 1 - usual)
    odds = {move: (1 - call) * weight / total for move, weight in weights.items()}
    return {CALL: call, **odds} if call else odds


def _weight(hand: Hand, move: Move, lying: float) -> float:
    if not move.false:
        return 1 if move.true == min(hand.true, MOST_CARDS) else _HOLDS_BACK
    weight = _EACH_MORE_FALSE ** (move.false - 1)
    if hand.true:
        return weight * _LIES_BY_CHOICE * lying
    return weight * lying if move.false > 1 else weight


@cache
def call_chance(hand: Hand, claim: int, last_play: bool) -> float:
    """The chance that a seat with this hand calls a claim of so many cards."""
    if not claim:
        return 0
    if not hand.false:
        return _CALLS_WITH_NO_NEED
    if last_play:
        return _CALLS_A_LAST_PLAY
    must_lie = 0 if hand.true else _CALLS_RATHER_THAN_LIE
    return _CALLS_FOR_EACH_CARD * claim + _CALLS_FOR_EACH_TRUE * hand.true_dealt + must_lie
