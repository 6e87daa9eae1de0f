"""Shuffling and dealing, who starts, and the check on a deal that was made elsewhere."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from idoubtit.engine.cards import JOKER, Card, Rank, Suit
from idoubtit.engine.rules import Rules
from idoubtit.text import message

Hands = tuple[tuple[Card, ...], ...]

_ACE_OF_SPADES = Card(Rank.ACE, Suit.SPADES)


def deal(rules: Rules, rng: Random, first: int) -> Hands:
    """Shuffle and deal every card but those set aside, starting with the seat `first`."""
    cards = list(rules.cards)
    rng.shuffle(cards)
    del cards[: rules.set_aside]
    seats = rules.players
    return tuple(tuple(sorted(cards[(seat - first) % seats :: seats])) for seat in range(seats))


def first_seat(rules: Rules, hands: Hands, drawn: int) -> int:
    """Who starts. Of several who hold an ace of spades, it is the first from the seat `drawn`."""
    if rules.opening != "ace-of-spades":
        return drawn
    clockwise = (*range(drawn, len(hands)), *range(drawn))
    return next((seat for seat in clockwise if _ACE_OF_SPADES in hands[seat]), drawn)


def undealt(rules: Rules, hands: Hands) -> tuple[Card, ...]:
    left = Counter(rules.cards) - Counter(card for hand in hands for card in hand)
    return tuple(sorted(left.elements()))


def full_sets(rules: Rules, hand: Sequence[Card]) -> list[Rank]:
    """The ranks of which `hand` has every card."""
    held = Counter(card.rank for card in hand)
    return [rank for rank in rules.ranks if held[rank] == rules.copies]


def checked_hands(rules: Rules, hands: Sequence[Sequence[Card]]) -> Hands:
    """Sort given hands. They need not use the whole pack, but must all come from it."""
    if len(hands) != rules.players:
        raise ValueError(message("record-hand-count", hands=len(hands), players=rules.players))
    for seat, hand in enumerate(hands):
        if not hand:
            raise ValueError(message("record-empty-hand", seat=seat))
        for card in hand:
            if not isinstance(card, Card):
                raise ValueError(f"hands hold Card values, not {card!r:.40}: use Card.parse")
    for card, times in Counter(card for hand in hands for card in hand).items():
        if card == JOKER:
            if times > rules.wild:
                raise ValueError(message("record-extra-jokers", count=rules.wild))
        elif card not in rules.cards:
            raise ValueError(message("record-not-in-pack", card=str(card), size=rules.pack_size))
        elif times > rules.packs:
            raise ValueError(
                message("record-dealt-again", card=str(card), count=times, packs=rules.packs)
            )
    return tuple(tuple(sorted(hand)) for hand in hands)
