"""What a device can ask of its table.

A command about the game names the `play` it answers, a number that the table raises with each
play or pass, so one that arrives late is refused instead of landing on the next play.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from idoubtit.engine.rules import MAX_PLAYERS
from idoubtit.table.setup import Options, Setup
from idoubtit.text import Text

Reaction = Literal["laugh", "shock", "suspicious", "applause", "hurry", "good-game"]
Cause = Literal["off-script"]
"""Tags a refusal that a client treats specially: a move that the guided game did not ask for."""


class Refusal(Exception):
    """Why a command was not carried out, in words for the player who sent it."""

    def __init__(self, reason: Text, *, cause: Cause | None = None) -> None:
        super().__init__(reason)
        self.reason, self.cause = reason, cause


class _Command(Struct, forbid_unknown_fields=True):
    pass


class PlayCards(_Command, tag="play"):
    play: int
    cards: Annotated[tuple[str, ...], Meta(max_length=208)]
    rank: str
    count: int | None = None


class PassTurn(_Command, tag="pass"):
    play: int


class CallPlay(_Command, tag="call"):
    """A device with several seats names the one that calls."""

    play: int
    seat: int | None = None


class BelievePlay(_Command, tag="believe"):
    play: int
    seat: int | None = None


class LetGo(_Command, tag="let-go"):
    """Let the play go, for one `seat` or all of this device's.

    Send it with `timed_out` when the bar runs out. The table allows a little longer than the bar
    for calls still on their way, and this tells it that none is.
    """

    play: int
    seat: int | None = None
    timed_out: bool = False


class Look(_Command, tag="look"):
    """On a shared device, stop the call window and put up the cover for `seat`."""

    play: int
    seat: int


class LiftCover(_Command, tag="lift"):
    """Show the hand of the person whom the cover names."""

    play: int


class PutAway(_Command, tag="put-away"):
    """Hide the hand again. After `look`, the call window runs on."""


class ReadOn(_Command, tag="read-on"):
    """In the guided game, go on from the line that is shown in this `play` and `phase`."""

    play: int
    phase: Literal["turn", "window", "reveal"]


class Pause(_Command, tag="pause"):
    """Pause or resume the game. For the host, and whoever paused it may resume."""

    paused: bool


class SkipToEnd(_Command, tag="skip"):
    """Once every person is out, let the computer players finish at once."""


class MoveOn(_Command, tag="move-on"):
    """Playing alone, cut short the interlude that is shown in this `play` and `phase`."""

    play: int
    phase: Literal["dealing", "reveal", "discard"]


class Deal(_Command, tag="deal"):
    """Deal a game, or another. `game` is how many have been dealt so far. For the host."""

    game: int


class ChangeSetup(_Command, tag="setup"):
    """Between games. For the host."""

    setup: Setup


class ChangeOptions(_Command, tag="options"):
    """At any time. For the host."""

    options: Options


class Leave(_Command, tag="leave"):
    """Leave a room for good, or abandon a game on one device."""


class Sit(_Command, tag="sit"):
    """Ask for a seat in the next game, or only to watch it."""

    sitting: bool


class Remove(_Command, tag="remove"):
    """Send a guest or a big screen out of the room. For the host."""

    member: int


class React(_Command, tag="react"):
    reaction: Reaction


class ComeBack(_Command, tag="back"):
    """Take the seat back from its stand-in, or stay on as host."""


class AskForSeat(_Command, tag="ask-place"):
    """Having joined from a new browser, ask to be recognised as `member`."""

    member: int


class AnswerSeatRequest(_Command, tag="answer-ask"):
    """Approve or refuse the `ask-place` that `member` sent. Its sender may refuse it too."""

    member: int
    approve: bool


class GiveSeat(_Command, tag="give-seat"):
    """Agree, or refuse, to move one's own seat to the browser of `member`, who asked for it."""

    member: int
    approve: bool


class LockRoom(_Command, tag="lock"):
    """Stop, or start again, letting people join. For the host."""

    locked: bool


class ArrangeSeats(_Command, tag="arrange"):
    """Put a room's next seats in the `order` of their keys. For the host, between games."""

    order: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)]


class SayReady(_Command, tag="ready"):
    """Tell a room that one is ready for the next deal. `game` is how many have been dealt."""

    game: int
    ready: bool


class AllowHints(_Command, tag="allow-hints"):
    """Give hints to a `member` of a room or a `seat` of a shared device, or stop. For the host."""

    allowed: bool
    member: int | None = None
    seat: int | None = None


Move = PlayCards | PassTurn | CallPlay | BelievePlay | LetGo
CoverCommand = Look | LiftCover | PutAway
RoomCommand = (
    Leave
    | Sit
    | Remove
    | React
    | ComeBack
    | AskForSeat
    | AnswerSeatRequest
    | GiveSeat
    | LockRoom
    | ArrangeSeats
    | SayReady
)
HostCommand = Deal | ChangeSetup | ChangeOptions | Pause | SkipToEnd | MoveOn | ReadOn | AllowHints
Command = Move | CoverCommand | RoomCommand | HostCommand
