"""The pack and the fixed rules of Lives, in which every call costs a life and ends the deal."""

from math import ceil

from idoubtit.engine.cards import SUITS, Card, Rank, Suit
from idoubtit.engine.fields import Value

RANKS = (Rank.QUEEN, Rank.KING, Rank.ACE)
PACK = tuple(Card(rank, suit) for rank in RANKS for suit in (*SUITS, Suit.HEARTS, Suit.SPADES))
"""Without its jokers. Suits play no part."""

RULES: dict[str, Value] = {
    "sequence": "same",
    "max_cards": 3,
    "jokers": 2,
    "callers": "next",
    "leader": "taker",
    "hand_size": 5,
}
"""The fields of `Rules` that differ from the classic game."""


def packs_for(seats: int) -> int:
    return ceil(seats / 4)


def most_deals(seats: int, lives: int) -> int:
    """Each deal costs a life, and the winner keeps at least one."""
    return seats * lives - 1


def after_loss(lives: tuple[int, ...], loser: int) -> tuple[int, ...]:
    return tuple(left - (seat == loser) for seat, left in enumerate(lives))


def next_leader(lives: tuple[int, ...], loser: int) -> int:
    """The seat that has just lost a life, or if that was its last, the next that has one."""
    alive = [seat for seat, left in enumerate(lives) if left]
    return next((seat for seat in alive if seat >= loser), alive[0])
