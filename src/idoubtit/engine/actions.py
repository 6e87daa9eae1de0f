"""What a seat can do. Actions are plain values: only `Game.apply` judges them."""

from collections.abc import Sequence
from dataclasses import dataclass

from idoubtit.engine.cards import Card, Claimable


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is left as it was.

    `text_of` gives the reason as a message, and `str` gives it in English.
    """


@dataclass(frozen=True, slots=True)
class Play:
    """Put `cards` on the pile and claim them as `rank`; `count` claims fewer than there are."""

    cards: Sequence[Card]
    rank: Claimable
    count: int | None = None

    @property
    def claimed(self) -> int:
        return len(self.cards) if self.count is None else self.count

    @property
    def true_cards(self) -> list[Card]:
        """The cards that count as what was claimed."""
        return [card for card in self.cards if card.counts_as(self.rank)]

    @property
    def false_cards(self) -> list[Card]:
        return [card for card in self.cards if not card.counts_as(self.rank)]

    @property
    def bluff(self) -> bool:
        """One false card, or one more card than was claimed, makes a play a bluff."""
        return len(self.cards) != self.claimed or bool(self.false_cards)


@dataclass(frozen=True, slots=True)
class Pass:
    """Give up the turn, under the `passing` rule."""


@dataclass(frozen=True, slots=True)
class Call:
    """Say that the open claim is a bluff."""


@dataclass(frozen=True, slots=True)
class Accept:
    """Let the open claim go."""


@dataclass(frozen=True, slots=True)
class Believe:
    """Say that the open claim is true and have it shown, under the `believe` rule."""


Action = Play | Pass | Call | Accept | Believe
