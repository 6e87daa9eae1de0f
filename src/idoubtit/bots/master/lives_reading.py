"""What Master makes of its rivals in Lives, from what the whole table saw in this game.

Each rival is taken to follow either the solution or one of a few everyday styles, and Bayes' rule
weighs these by the rival's claims, calls and shown cards.
"""

from collections.abc import Iterator
from functools import lru_cache, partial

from idoubtit.bots.lives.deal import (
    CALL,
    HAND_SIZE,
    Hand,
    Move,
    Odds,
    Position,
    Strategy,
    seats_of,
)
from idoubtit.bots.lives.inference import Mixture, RivalModel, turns_by_seat
from idoubtit.bots.lives.solution import solved
from idoubtit.bots.lives.typical import typical
from idoubtit.engine.events import Called, Dealt, Played
from idoubtit.engine.view import View

_TRUE_SHARE = 0.4
"""Of the pack. Hands are weighed one by one, as if they were dealt independently."""
_SLIP = 0.02
"""How often anyone plays a deal out of their style."""
_SAFE_SHARE = 0.8
"""This and the next three describe `_plays_safe`."""
_LATE_HAND = 3
_CALLS_LATE = 0.6
_SPENDS_ITS_ONLY_TRUE = 0.4


def _plays_safe(position: Position, hand: Hand) -> Odds:
    """Roughly as Expert does from three seats, and like it by the solution at two.

    It mostly plays one card, a true one if it can spare it, and lets early lone cards go.
    """
    odds = solved(position, hand)
    if len(position.dealt) == 2 or position.holders == 1 or not hand.false:
        return odds
    is_late = hand.true + hand.false <= _LATE_HAND
    if position.last_play:
        call = 1.0
    elif position.claims[-1:] == (1,):
        call = _CALLS_LATE * is_late
    else:
        call = odds.get(CALL, 0)
    truly = _SPENDS_ITS_ONLY_TRUE if hand.true == 1 and not is_late else min(hand.true, 1)
    safe = {CALL: call, Move(1, 0): (1 - call) * truly, Move(0, 1): (1 - call) * (1 - truly)}
    return {
        move: _SAFE_SHARE * safe.get(move, 0) + (1 - _SAFE_SHARE) * odds.get(move, 0)
        for move in position.moves(hand)
        if move in odds or move in safe
    }


_STYLES: Mixture = (
    (solved, 0.6),
    (_plays_safe, 0.2),
    (partial(typical, lying=0.3), 0.08),
    (typical, 0.04),
    (partial(typical, lying=5), 0.04),
    (partial(typical, calling=6), 0.02),
    (partial(typical, calling=0.25), 0.02),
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
    return tuple((style, each / total) for (style, _), each in zip(_STYLES, weights, strict=True))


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
    rival = RivalModel([(style, 1)], HAND_SIZE)
    if seat == end.turn:
        weights = rival.then_calls(turns[seat], end)
    elif seat == end.claimant:
        weights = rival.ends_with(turns[seat], shown)
    else:
        weights = rival.takes(turns[seat])
    return sum(
        weight * _TRUE_SHARE**true * (1 - _TRUE_SHARE) ** (HAND_SIZE - true)
        for true, weight in enumerate(weights)
    )
