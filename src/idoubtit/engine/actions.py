"""What a seat can do. Actions are plain values: only `Game.apply` judges them."""

from collections.abc import Sequence
from dataclasses import dataclass

from idoubtit.engine.cards import Card, Rank


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is left as it was."""


@dataclass(frozen=True, slots=True)
class Play:
    """Put `cards` on the pile and claim them as `rank`; `count` claims fewer than there are."""

    cards: Sequence[Card]
    rank: Rank
    count: int | None = None

    @property
    def claimed(self) -> int:
        return len(self.cards) if self.count is None else self.count

    @property
    def bluff(self) -> bool:
        """One card of another rank, or one more than was claimed, makes a play a bluff."""
        return [card.rank for card in self.cards] != [self.rank] * self.claimed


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
