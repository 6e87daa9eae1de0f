"""What happens in a game. Each seat gets its own version of an event, with only its secrets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import overload

from idoubtit.engine.cards import Card, Claimable, Rank


@dataclass(frozen=True, slots=True)
class Dealt:
    """The first event of every deal: this seat's cards, everyone's counts, and who starts.

    Only a game with lives has a `rank` for the deal, `lives` for each seat, and further deals.
    """

    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    first: int
    rank: Rank | None = None
    lives: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Played:
    """`seat` claimed `count` cards of `rank`. `cards` is None for every other seat.

    A lead that is `face_up` shows its card to all, and is not answered.
    """

    seat: int
    rank: Claimable
    count: int
    cards: tuple[Card, ...] | None
    face_up: bool = False


@dataclass(frozen=True, slots=True)
class Passed:
    """`seat` gave up its turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class Stood:
    """Everyone let the claim of `seat` go. `count` is how many cards were really put down."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Called:
    """`cards` were shown, and `taker` took the pile.

    `pile` is None for every seat but the taker, and sorted: its order would tell who played what.
    In a game with lives the taker is whoever was wrong, who loses a life and is given no cards.
    """

    caller: int
    player: int
    cards: tuple[Card, ...]
    bluff: bool
    taker: int
    pile: tuple[Card, ...] | None

    @property
    def answerer(self) -> int:
        return self.caller


@dataclass(frozen=True, slots=True)
class Believed:
    """Like `Called`. After a right belief `taker` is None, and `Cleared` follows."""

    believer: int
    player: int
    cards: tuple[Card, ...]
    bluff: bool
    taker: int | None
    pile: tuple[Card, ...] | None

    @property
    def answerer(self) -> int:
        return self.believer


@dataclass(frozen=True, slots=True)
class Cleared:
    """The pile, of `count` cards, left the game."""

    count: int


@dataclass(frozen=True, slots=True)
class Discarded:
    """`seat` showed `cards`, which are all there are of `rank`, and they left the game."""

    seat: int
    rank: Rank
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class WentOut:
    """`seat` has no cards left, and took `place`, counted from 1."""

    seat: int
    place: int


Reveal = Called | Believed
"""An answer that had a play's cards shown. Only the game decides its `bluff` and its `taker`."""

Event = Dealt | Played | Passed | Stood | Called | Believed | Cleared | Discarded | WentOut


class Events(Sequence[Event]):
    """A seat's events up to one moment.

    The list behind it only ever grows, so remembering its length makes a snapshot, and a view
    costs the same on the thousandth turn as on the first.
    """

    __slots__ = ("_events", "_length")

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._length = len(events)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, index: int | slice) -> Event | tuple[Event, ...]:
        positions = range(self._length)[index]
        if isinstance(positions, int):
            return self._events[positions]
        return tuple(map(self._events.__getitem__, positions))

    def __iter__(self) -> Iterator[Event]:
        return islice(self._events, self._length)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Events | tuple):
            return NotImplemented
        return tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
