"""Shuffling and dealing, who starts, and the check on a deal that was made elsewhere."""

from collections import Counter
from collections.abc import Sequence
from numbers import Integral
from random import Random, SystemRandom
from typing import NamedTuple

from idoubtit.engine import lives
from idoubtit.engine.cards import JOKER, Card, Rank, Suit
from idoubtit.engine.rules import Rules
from idoubtit.text import message

Hands = tuple[tuple[Card, ...], ...]

_ACE_OF_SPADES = Card(Rank.ACE, Suit.SPADES)


class Deal(NamedTuple):
    """One deal of a game with lives. It has a hand for every seat, even one that is out."""

    hands: Hands
    rank: Rank

    def hands_of_those_with(self, lives: Sequence[int]) -> Hands:
        return tuple(hand if left else () for hand, left in zip(self.hands, lives, strict=True))


class Start(NamedTuple):
    """All that is drawn before the first move. Only a game with lives has `deals`."""

    hands: Hands
    first: int
    deals: tuple[Deal, ...]


def start_of_game(
    rules: Rules,
    seed: int | None,
    hands: Sequence[Sequence[Card]] | None,
    first: int | None,
    deals: Sequence[Deal],
) -> Start:
    """Check what a `Game` was given, and draw the rest."""
    seed = int(seed) if isinstance(seed, Integral) else seed  # Random refuses NumPy's
    rng = SystemRandom() if seed is None else Random(seed)
    if deals:
        if hands is not None or not rules.lives:
            raise ValueError("deals are for a game with lives, and take the place of hands")
        hands, _ = deals[0]
    as_given = hands is not None and first is not None
    if first is None:
        first = rng.randrange(rules.players) if hands is None else 0
    if first not in range(rules.players):
        last, found = rules.players - 1, f"{first!r:.40}"
        raise ValueError(message("record-not-a-seat", field="first", last=last, found=found))
    first = int(first)
    dealt = deal(rules, rng, first) if hands is None else _checked_hands(rules, hands)
    if not as_given:
        first = _first_seat(rules, dealt, first)
    if not rules.lives:
        return Start(dealt, first, ())
    given = deals or [Deal(dealt, rng.choice(rules.ranks))]
    return Start(dealt, first, _deals_for_lives(rules, rng, given))


def deal(rules: Rules, rng: Random, first: int) -> Hands:
    """Shuffle and deal every card but those set aside, starting with the seat `first`."""
    cards = list(rules.cards)
    rng.shuffle(cards)
    del cards[: rules.undealt]
    seats = rules.players
    return tuple(tuple(sorted(cards[(seat - first) % seats :: seats])) for seat in range(seats))


def _deals_for_lives(rules: Rules, rng: Random, given: Sequence[Deal]) -> tuple[Deal, ...]:
    """As many deals as the longest game needs, beginning with those `given`."""
    most = lives.most_deals(rules.players, rules.lives)
    if len(given) > most:
        raise ValueError(message("record-too-many-deals", count=len(given), most=most))
    for _, rank in given:
        if rank not in rules.ranks:
            raise ValueError(message("record-deal-rank"))
    checked = [Deal(_checked_hands(rules, hands), Rank(rank)) for hands, rank in given]
    drawn = [Deal(deal(rules, rng, 0), rng.choice(rules.ranks)) for _ in range(most - len(given))]
    return (*checked, *drawn)


def _first_seat(rules: Rules, hands: Hands, drawn: int) -> int:
    """Who starts. Of several who hold an ace of spades, it is the first from the seat `drawn`."""
    if rules.opening != "ace-of-spades":
        return drawn
    clockwise = (*range(drawn, len(hands)), *range(drawn))
    return next((seat for seat in clockwise if _ACE_OF_SPADES in hands[seat]), drawn)


def undealt(rules: Rules, hands: Hands) -> tuple[Card, ...]:
    """The pack without `hands`. Where the pack of Lives lacks a card's suit, any will do."""
    dealt = Counter(card for hand in hands for card in hand)
    left = sorted((Counter(rules.cards) - dealt).elements())
    for card in (dealt - Counter(rules.cards)).elements():
        left.remove(next(other for other in left if other.rank == card.rank))
    return tuple(left)


def full_sets(rules: Rules, hand: Sequence[Card]) -> list[Rank]:
    """The ranks of which `hand` has every card."""
    held = Counter(card.rank for card in hand)
    return [rank for rank in rules.ranks if held[rank] == rules.copies]


def _checked_hands(rules: Rules, hands: Sequence[Sequence[Card]]) -> Hands:
    """Sort given hands. They need not use the whole pack, but must all come from it."""
    if len(hands) != rules.players:
        raise ValueError(message("record-hand-count", hands=len(hands), players=rules.players))
    for seat, hand in enumerate(hands):
        if not hand:
            raise ValueError(message("record-empty-hand", seat=seat))
        for card in hand:
            if not isinstance(card, Card):
                raise ValueError(f"hands hold Card values, not {card!r:.40}: use Card.parse")
    dealt = Counter(card for hand in hands for card in hand)
    for card, times in dealt.items():
        if card == JOKER:
            if times > rules.wild:
                raise ValueError(message("record-extra-jokers", count=rules.wild))
        elif rules.lives:
            of_rank = sum(other.rank == card.rank for other in dealt.elements())
            if card.rank not in rules.ranks or of_rank > rules.copies:
                raise ValueError(message("record-lives-pack", card=str(card), each=rules.copies))
        elif card not in rules.cards:
            raise ValueError(message("record-not-in-pack", card=str(card), size=rules.pack_size))
        elif times > rules.packs:
            raise ValueError(
                message("record-dealt-again", card=str(card), count=times, packs=rules.packs)
            )
    return tuple(tuple(sorted(hand)) for hand in hands)
