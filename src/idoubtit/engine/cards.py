"""Ranks, suits and cards, and the two-letter codes that records and the wire use for them."""

from collections.abc import Iterator
from enum import EnumType, IntEnum, StrEnum
from typing import NamedTuple, TypeVar

from idoubtit.text import message

_RANK_CODES = "A23456789TJQKX"


_Member = TypeVar("_Member")


class _ListedWithoutJoker(EnumType):
    """Looping over such an enum skips `JOKER`: no one claims it, and no plain card has it."""

    def __iter__(cls: type[_Member]) -> Iterator[_Member]:
        members = cls.__members__.items()  # type: ignore[attr-defined]
        return (member for name, member in members if name != "JOKER")

    def __reversed__(cls: type[_Member]) -> Iterator[_Member]:
        return reversed([*cls])  # type: ignore[misc]

    def __len__(cls) -> int:
        return super().__len__() - 1


class Rank(IntEnum, metaclass=_ListedWithoutJoker):
    """The thirteen ranks. `JOKER` is the rank of a joker, and is left out when they are listed."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14

    @classmethod
    def parse(cls, text: str) -> "Rank":
        """Read a rank's code in any letter case; ten is `T` or `10`."""
        try:
            return _RANKS_BY_CODE[text.strip().upper()]
        except KeyError:
            raise ValueError(message("record-not-a-rank", found=repr(text[:20]))) from None

    @property
    def code(self) -> str:
        return _RANK_CODES[self - 1]

    def shifted(self, steps: int) -> "Rank":
        """The rank so many steps up (or down), where kings and aces are neighbours."""
        return RANKS[(self - 1 + steps) % 13]


class Suit(StrEnum, metaclass=_ListedWithoutJoker):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    JOKER = "X"

    @classmethod
    def parse(cls, text: str) -> "Suit":
        """Read a suit's code, sign or name in any letter case."""
        try:
            return _SUITS_BY_SPELLING[_tidied(text)]
        except KeyError:
            raise ValueError(message("record-not-a-suit", found=repr(text[:20]))) from None

    @property
    def code(self) -> str:
        return self.value


Claimable = Rank | Suit
"""What cards are claimed to be. A field called `rank` holds a suit where the rules claim suits."""

RANKS, SUITS = tuple(Rank), tuple(Suit)
_RANKS_BY_CODE = {rank.code: rank for rank in Rank} | {"10": Rank.TEN}
_SUITS_BY_SIGN = {
    sign: suit
    for suit, signs in zip(Suit, ("C♣♧", "D♦♢", "H♥♡", "S♠♤"), strict=True)
    for sign in signs
}
_SUITS_BY_SPELLING = _SUITS_BY_SIGN | {suit.name: suit for suit in Suit}
# Phone keyboards follow a suit sign with a selector that asks for its emoji or its text form.
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_JOKER_CODES = ("XX", "JOKER", "🃏")


def _tidied(text: str) -> str:
    return text.strip().rstrip(_VARIATION_SELECTORS).upper()


def parse_claimable(text: str) -> Claimable:
    """Read a rank or a suit, whose codes all differ."""
    return _SUITS_BY_SPELLING.get(_tidied(text)) or Rank.parse(text)


class Card(NamedTuple):
    """A playing card. Cards sort by rank, then suit; twins from two packs are equal."""

    rank: Rank
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a code such as `AS`, `TD`, `10d` or `7♥`. A joker is `XX`."""
        code = _tidied(text)
        if code in _JOKER_CODES:
            return JOKER
        try:
            return _CARDS[_RANKS_BY_CODE[code[:-1].strip()], _SUITS_BY_SIGN[code[-1:]]]
        except KeyError:
            raise ValueError(message("record-not-a-card", found=repr(text[:20]))) from None

    def counts_as(self, rank: Claimable) -> bool:
        """Whether this card is true in a claim of that rank or suit. A joker always is."""
        return rank in self or self.rank is _WILD

    def __str__(self) -> str:
        return _RANK_CODES[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')" if self in (*PACK, JOKER) else f"Card{tuple(self)}"


_CARDS = {(rank, suit): Card(rank, suit) for rank in Rank for suit in Suit}
PACK = tuple(_CARDS.values())
JOKER = Card(Rank.JOKER, Suit.JOKER)
_WILD = Rank.JOKER  # quicker to look up
