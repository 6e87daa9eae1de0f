"""Shuffling and dealing, and the check on a deal that was made elsewhere."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from idoubtit.engine.cards import Card
from idoubtit.engine.rules import Rules

Hands = tuple[tuple[Card, ...], ...]


def deal(rules: Rules, rng: Random, first: int) -> Hands:
    """Shuffle and deal every card, starting with the seat `first`."""
    cards = list(rules.cards)
    rng.shuffle(cards)
    seats = rules.players
    return tuple(tuple(sorted(cards[(seat - first) % seats :: seats])) for seat in range(seats))


def checked_hands(rules: Rules, hands: Sequence[Sequence[Card]]) -> Hands:
    """Sort given hands. They need not use the whole pack, but must all come from it."""
    if len(hands) != rules.players:
        raise ValueError(f"there are {len(hands)} hands for {rules.players} players")
    for seat, hand in enumerate(hands):
        if not hand:
            raise ValueError(f"seat {seat} is dealt no cards")
        for card in hand:
            if not isinstance(card, Card):
                raise ValueError(f"hands hold Card values, not {card!r:.40}: use Card.parse")
    for card, times in Counter(card for hand in hands for card in hand).items():
        if card.rank not in rules.ranks:
            raise ValueError(f"{card} is not in a pack of {rules.pack_size}")
        if times > rules.packs:
            raise ValueError(f"{card} is dealt {times} times, but packs is {rules.packs}")
    return tuple(tuple(sorted(hand)) for hand in hands)
