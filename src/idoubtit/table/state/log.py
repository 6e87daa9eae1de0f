"""The entries of a table's log. This is a stored format: add to it, and change nothing.

Each fact is stored under its `tag` with its fields' names, so only its class may be renamed. A new
kind of fact needs a new step in the store's migrations, even an empty one, so that older releases
refuse the database instead of meeting an entry that they cannot read.
"""

from typing import Literal

import msgspec
from msgspec import Struct

from idoubtit.engine.record import AnswerKind, Expression, LaterDeal, Thought
from idoubtit.engine.rules import Rules
from idoubtit.table.commands import Reaction
from idoubtit.table.setup import Kind, Setup
from idoubtit.text import Text

VERSION = 1


class _Fact(Struct, omit_defaults=True):
    pass


class Opened(_Fact, tag="Opened"):
    """The first fact of every log. Its `version` is there for a later release to migrate by.

    `tour` is the key of the tour's table that this is, if any.
    """

    version: int
    kind: Kind
    setup: Setup
    tour: str | None = None


class SetupChanged(_Fact, tag="SetupChanged"):
    """`kept_names` are by key: those that the table gave to computer players, who keep them."""

    setup: Setup
    kept_names: dict[str, Text] = {}


class Paused(_Fact, tag="Paused"):
    """In a room, `member` is the host who paused or resumed it."""

    paused: bool
    member: int | None = None


class SeatsArranged(_Fact, tag="SeatsArranged"):
    """The keys of a room's seats, in order of play. Any other seats come after these."""

    order: list[str]


class HintsAllowed(_Fact, tag="HintsAllowed"):
    """`player` is a member's id in a room, and a seat's name on a shared device."""

    player: int | Text
    allowed: bool


class Stalled(_Fact, tag="Stalled"):
    """The store had been out of reach `since` that moment, so that time does not count."""

    since: int


class Reacted(_Fact, tag="Reacted"):
    member: int
    reaction: Reaction


class Joined(_Fact, tag="Joined"):
    """Members are numbered from 0 as they join. Only a hash of each secret is ever logged.

    Someone who left and has come back is `again` the member that they were.
    """

    name: Text
    token_hash: str
    again: int | None = None


class Left(_Fact, tag="Left"):
    member: int
    removed: bool = False


class Dropped(_Fact, tag="Dropped"):
    """A public table took a member's seat away."""

    member: int
    why: Literal["idle", "away", "alone", "closed"]


class TurnedAway(_Fact, tag="TurnedAway"):
    """A public table had no seat for this token, and will never give it one."""

    token_hash: str


class BigScreenJoined(_Fact, tag="BigScreenJoined"):
    """A big screen takes its number from the same count as members."""

    token_hash: str


class BigScreenLeft(_Fact, tag="BigScreenLeft"):
    screen: int
    removed: bool = False


class Connected(_Fact, tag="Arrived"):
    """A member or a big screen opened a connection. `link` is its name, "process/number"."""

    member: int
    link: str


class Disconnected(_Fact, tag="Departed"):
    """The connection named `link` has closed. It had been dead for `silent_ms` by then."""

    link: str
    silent_ms: int = 0


class SittingChanged(_Fact, tag="Sat"):
    """Whether a member wants a seat in the next game."""

    member: int
    sitting: bool


class ReadyChanged(_Fact, tag="ReadyChanged"):
    """Whether a member is ready for the next deal."""

    member: int
    ready: bool


class StandInChanged(_Fact, tag="Covered"):
    """A computer player began to play for a member, or with `covered` false, stopped."""

    member: int
    covered: bool


class HostPassed(_Fact, tag="HostPassed"):
    """`member` became the host."""

    member: int


class LockChanged(_Fact, tag="LockChanged"):
    """Whether the room turns newcomers away."""

    locked: bool


class KeyMade(_Fact, tag="KeyMade"):
    """A member asked for the private link that moves them to another browser."""

    member: int
    key_hash: str


class KeyUsed(_Fact, tag="KeyUsed"):
    """The private link was opened, and the member has a new token."""

    member: int
    token_hash: str


class TakeoverAsked(_Fact, tag="Asked"):
    """`member` says that they are the member numbered `place`. None withdraws or refuses that."""

    member: int
    place: int | None


class TakeoverSupported(_Fact, tag="TakeoverSupported"):
    """`member` approves of the request that `asker` has made."""

    asker: int
    member: int


class TakeoverDeferred(_Fact, tag="TakeoverDeferred"):
    """The request of `member` is granted, but for a seat with cards: it moves at the next deal."""

    member: int


class TakeoverApproved(_Fact, tag="PlaceGiven"):
    """The token of `member` now belongs to the member that they said they were."""

    member: int


class Seat(Struct, frozen=True, omit_defaults=True):
    """A person's seat belongs to a `member`, and a computer player's has a `level`.

    `key` says who the player is from game to game. The first two releases logged none.
    """

    name: Text
    level: str | None
    member: int | None
    key: str = ""


class GameDealt(_Fact, tag="GameDealt"):
    """`salt` seeds the computer players and their delays. `review` will name the record.

    A `known` deal was not shuffled afresh. It has a `day` if it is the deal of that date. With
    lives, `rank` is the first deal's, and `later_deals` are all that the longest game would need.
    """

    rules: Rules
    seats: tuple[Seat, ...]
    hands: list[list[str]]
    first: int
    salt: int
    review: str
    known: bool = False
    day: str | None = None
    rank: str | None = None
    later_deals: list[LaterDeal] = []


class CardsPlayed(_Fact, tag="CardsPlayed"):
    seat: int
    cards: list[str]
    rank: str
    count: int | None = None
    thought: Thought | None = None
    tell: Expression | None = None


class TurnPassed(_Fact, tag="TurnPassed"):
    seat: int
    thought: Thought | None = None


class Answered(_Fact, tag="Answered"):
    seat: int
    answer: AnswerKind
    thought: Thought | None = None


class CalledLate(_Fact, tag="CalledLate"):
    """A refused call, kept for the review."""

    seat: int
    play: int


class StoppedToLook(_Fact, tag="Looked"):
    """On a shared device, `seat` stopped the call window to look at its hand."""

    seat: int


class CoverLifted(_Fact, tag="Lifted"):
    """The cover is lifted only on the connection named `link`, so a reloaded page finds it down."""

    link: str


class CoverLowered(_Fact, tag="Lowered"):
    pass


class InterludeEnded(_Fact, tag="MovedOn"):
    """The pause after a deal, a reveal or a discard has ended."""


class Skipped(_Fact, tag="Skipped"):
    """Every person is out, and the computer players finish the game without delays."""


class BotFailed(_Fact, tag="BotFailed"):
    """A computer player raised or broke the rules, and Medium has its seat."""

    seat: int
    why: str


class Archived(_Fact, tag="Archived"):
    """The finished game's record is in the store."""


MemberFact = (
    Joined
    | Left
    | Dropped
    | TurnedAway
    | BigScreenJoined
    | BigScreenLeft
    | Connected
    | Disconnected
    | SittingChanged
    | ReadyChanged
    | StandInChanged
    | HostPassed
    | LockChanged
    | KeyMade
    | KeyUsed
    | TakeoverAsked
    | TakeoverSupported
    | TakeoverDeferred
    | TakeoverApproved
)
MoveFact = CardsPlayed | TurnPassed | Answered
MatchFact = (
    MoveFact
    | CalledLate
    | StoppedToLook
    | CoverLifted
    | CoverLowered
    | InterludeEnded
    | Skipped
    | BotFailed
    | Archived
)
TableFact = (
    Opened | SetupChanged | Paused | Stalled | Reacted | GameDealt | SeatsArranged | HintsAllowed
)
Fact = TableFact | MemberFact | MatchFact


class Entry(Struct, frozen=True, omit_defaults=True):
    """Facts that became true together, `at` so many milliseconds of Unix time.

    `receipt` identifies the command behind them, so that a repeat of it does nothing.
    """

    at: int
    facts: list[Fact]
    receipt: str | None = None


def encode(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()


decode = msgspec.json.Decoder(Entry).decode
