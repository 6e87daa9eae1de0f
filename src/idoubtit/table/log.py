"""The entries of a table's log. This is a stored format: add to it, and change nothing.

A new kind of fact needs a new step in the store's migrations, even an empty one, so that older
releases refuse the database instead of meeting an entry that they cannot read.
"""

from msgspec import Struct

from idoubtit.engine.record import AnswerKind, Thought
from idoubtit.engine.rules import Rules
from idoubtit.table.commands import Reaction
from idoubtit.table.setup import Kind, Setup

VERSION = 1


class _Fact(Struct, omit_defaults=True, tag=True):
    pass


class Opened(_Fact):
    """The first fact of every log. Its `version` is there for a later release to migrate by."""

    version: int
    kind: Kind
    setup: Setup


class SetupChanged(_Fact):
    setup: Setup


class Paused(_Fact):
    paused: bool


class Stalled(_Fact):
    """The store had been out of reach `since` that moment, so that time does not count."""

    since: int


class Reacted(_Fact):
    member: int
    reaction: Reaction


class Joined(_Fact):
    """Members are numbered from 0 as they join. Only a hash of each secret is ever logged."""

    name: str
    token_hash: str


class Left(_Fact):
    member: int
    removed: bool = False


class Arrived(_Fact):
    """A member's device opened a `link`, named "process/number" by the server that holds it."""

    member: int
    link: str


class Departed(_Fact):
    link: str


class Sat(_Fact):
    member: int
    sitting: bool


class Covered(_Fact):
    member: int
    covered: bool


class HostPassed(_Fact):
    member: int


class KeyMade(_Fact):
    member: int
    key_hash: str


class KeyUsed(_Fact):
    member: int
    token_hash: str


class Asked(_Fact):
    """`member` asks for another's `place`; None withdraws or refuses that."""

    member: int
    place: int | None


class PlaceGiven(_Fact):
    """The device of `member` now holds the place that it asked for."""

    member: int


class Seat(Struct, frozen=True):
    """A person's seat belongs to a `member`, and a computer player's has a `level`."""

    name: str
    level: str | None
    member: int | None


class GameDealt(_Fact):
    """`salt` seeds the computer players and their delays. `review` will name the record."""

    rules: Rules
    seats: tuple[Seat, ...]
    hands: list[list[str]]
    first: int
    salt: int
    review: str


class CardsPlayed(_Fact):
    seat: int
    cards: list[str]
    rank: str
    count: int | None = None
    thought: Thought | None = None


class TurnPassed(_Fact):
    seat: int
    thought: Thought | None = None


class Answered(_Fact):
    seat: int
    answer: AnswerKind
    thought: Thought | None = None


class CalledLate(_Fact):
    """A refused call, kept for the review."""

    seat: int
    play: int


class Looked(_Fact):
    seat: int


class Lifted(_Fact):
    """The cover is lifted on this link alone, so a reloaded page finds it down."""

    link: str


class Lowered(_Fact):
    pass


class MovedOn(_Fact):
    """The deal, or a reveal, has had its moment."""


class Skipped(_Fact):
    pass


class BotFailed(_Fact):
    """A computer player raised or broke the rules, and Medium has its seat."""

    seat: int
    why: str


class Archived(_Fact):
    """The finished game's record is in the store."""


MemberFact = (
    Joined
    | Left
    | Arrived
    | Departed
    | Sat
    | Covered
    | HostPassed
    | KeyMade
    | KeyUsed
    | Asked
    | PlaceGiven
)
MatchFact = (
    CardsPlayed
    | TurnPassed
    | Answered
    | CalledLate
    | Looked
    | Lifted
    | Lowered
    | MovedOn
    | Skipped
    | BotFailed
    | Archived
)
Fact = Opened | SetupChanged | Paused | Stalled | Reacted | GameDealt | MemberFact | MatchFact


class Entry(Struct, frozen=True, omit_defaults=True):
    """Facts that became true together, `at` so many milliseconds of Unix time.

    `receipt` identifies the command behind them, so that a repeat of it does nothing.
    """

    at: int
    facts: list[Fact]
    receipt: str | None = None
