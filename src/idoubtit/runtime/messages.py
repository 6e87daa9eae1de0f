"""The messages that pass between a device and its table. All are JSON."""

from typing import Annotated

from msgspec import Meta, Struct

from idoubtit.table.commands import Cause, Command
from idoubtit.table.display.updates import Update
from idoubtit.text import Text

RequestId = Annotated[str, Meta(min_length=1, max_length=40)]


class Hello(Struct, tag="hello"):
    """The first message on `/api/tables/{code}/socket`."""

    token: str
    visible: bool = True


class Visibility(Struct, tag="visibility"):
    """The page was hidden or shown. A game on one device runs only while its page is visible."""

    visible: bool


class Ping(Struct, tag="ping"):
    """Answered with `pong`, so that a page can notice a dead connection."""


class CommandMessage(Struct, tag="command"):
    """Gets one `reply`. Send it again with the same random `id` until then: it counts once."""

    id: RequestId
    command: Command


class AskHint(Struct, tag="hint"):
    """Answered with `advice`, or a `reply` that says why not."""

    id: RequestId
    play: int


class AskMoveLink(Struct, tag="key"):
    """Answered with `move-link`, or a `reply` that says why not."""

    id: RequestId


ClientMessage = Hello | Visibility | Ping | CommandMessage | AskHint | AskMoveLink


class Invite(Struct):
    """A link to give to others. Unless `reachable`, it works only on the server's own machine."""

    url: str
    reachable: bool

    def to_room(self, code: str) -> "Invite":
        """From the site's own link, a room's."""
        return Invite(f"{self.url}/t/{code}", self.reachable)

    def to_review(self, name: str) -> "Invite":
        """From the site's own link, a finished game's."""
        return Invite(f"{self.url}/review/{name}", self.reachable)


class Welcome(Struct, tag="welcome"):
    """The answer to `hello`; an `update` follows."""

    code: str
    invite: Invite | None
    version: str = ""
    """Of the pages that the server serves."""


class Reply(Struct, tag="reply"):
    """Done, once stored and shown, unless there is a `refusal`. With `retry` it may work later.

    `id` is None for a message that could not be read. `cause` tags some refusals.
    """

    id: str | None
    refusal: Text | None = None
    retry: bool = False
    cause: Cause | None = None


class Advice(Struct, tag="advice"):
    """A suggested move: `action` is play, pass, call, believe or let-go."""

    id: str
    action: str
    cards: list[str]
    rank: str | None
    count: int | None
    reason: Text


class MoveLink(Struct, tag="move-link"):
    """A private link, `/t/{code}#key=…`, that moves this member to the browser that opens it."""

    id: str
    url: str


class Trouble(Struct, tag="trouble"):
    """The table is held up for this `reason`, until the next `update`."""

    reason: Text


class Pong(Struct, tag="pong"):
    pass


class Goodbye(Struct, tag="goodbye"):
    """The connection is being closed. If `final`, the token is no good: do not connect again."""

    reason: Text
    final: bool


ServerMessage = Welcome | Update | Reply | Advice | MoveLink | Trouble | Pong | Goodbye
