"""What Master makes of its rivals in Lives, from what the whole table saw in this game.

Each rival is taken to follow either the solution or one of a few everyday styles, and Bayes' rule
weighs these by the rival's claims, calls and shown cards.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import comb

from idoubtit.bots.lives.deal import (
    CALL,
    HAND_SIZE,
    Hand,
    Move,
    Odds,
    Position,
    Strategy,
    hands_of,
    seats_of,
)
from idoubtit.bots.lives.inference import Mixture, lines_of_play, turns_by_seat
from idoubtit.bots.lives.solution import shipped
from idoubtit.bots.lives.typical import typical
from idoubtit.engine.events import Called, Dealt, Played
from idoubtit.engine.view import View

_TRUE_SHARE = 0.4
"""Of the pack. Hands are weighed one by one, as if they were dealt independently."""
_SLIP = 0.02
"""How often anyone plays a deal out of their style."""


def _solved(position: Position, hand: Hand) -> Odds:
    return shipped().odds(position, hand)


_STYLES: Mixture = (
    (_solved, 0.8),
    (partial(typical, lying=0.3), 0.1),
    (typical, 0.06),
    (partial(typical, lying=5), 0.04),
)
"""The solution first, and each with its chance before anything has been seen."""


def styles_of(view: View, seat: int) -> Mixture:
    """The chance that `seat` follows each style, the solution first, by the finished deals."""
    weights = [share for _, share in _STYLES]
    for dealt, claims, shown in _finished_deals(view):
        if seat in (seats := seats_of(dealt)) and set(dealt.counts) <= {0, HAND_SIZE}:
            fits = _fits(len(seats), claims, shown, seats.index(seat))
            weights = [weight * fit for weight, fit in zip(weights, fits, strict=True)]
    total = sum(weights)
    return [(style, weight / total) for (style, _), weight in zip(_STYLES, weights, strict=True)]


def _finished_deals(view: View) -> Iterator[tuple[Dealt, tuple[int, ...], Move]]:
    """Each with the sizes of its plays, and the last of them as it was shown."""
    for event in view.events:
        if isinstance(event, Dealt):
            dealt, claims = event, []
        elif isinstance(event, Played):
            claims.append(event.count)
            rank = event.rank
        elif isinstance(event, Called):
            true = sum(card.counts_as(rank) for card in event.cards)
            yield dealt, tuple(claims), Move(true, len(event.cards) - true)


@lru_cache(maxsize=4096)
def _fits(seats: int, claims: tuple[int, ...], shown: Move, seat: int) -> list[float]:
    """For each style, how well it explains what one seat did in a finished deal."""
    chances = [_chance(style, seats, claims, shown, seat) for style, _ in _STYLES]
    return [chance / max(chances) + _SLIP for chance in chances]


def _chance(style: Strategy, seats: int, claims: tuple[int, ...], shown: Move, seat: int) -> float:
    turns, end = turns_by_seat((HAND_SIZE,) * seats, claims)
    hands = {
        hand: comb(HAND_SIZE, hand.true) * _TRUE_SHARE**hand.true * (1 - _TRUE_SHARE) ** hand.false
        for hand in hands_of(HAND_SIZE)
    }
    return sum(
        weight * (style(end, hand).get(CALL, 0) if seat == end.turn else 1)
        for hand, move, weight in lines_of_play(style, hands, turns[seat])
        if seat != end.claimant or move == shown
    )
