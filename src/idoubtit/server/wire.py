"""The bodies of the HTTP routes, and the messages of a table's socket. All are JSON."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from idoubtit.engine.rules import Rules
from idoubtit.table.commands import Command
from idoubtit.table.setup import Kind, Setup
from idoubtit.table.shown import Update

RequestId = Annotated[str, Meta(min_length=1, max_length=40)]


class Problem(Struct):
    """The body of every HTTP refusal."""

    error: str


class Health(Struct):
    """`GET /healthz`. `instance` stands for the database; `lan` is whether phones can get in."""

    instance: str
    lan: bool


class PresetListed(Struct):
    key: str
    title: str
    summary: str
    rules: Rules


class LevelListed(Struct):
    key: str
    title: str
    summary: str


class Catalog(Struct):
    """`GET /api/catalog`: what the set-up page can offer."""

    presets: list[PresetListed]
    levels: list[LevelListed]
    max_name: int
    max_forfeit: int


class Proposal(Struct):
    """`POST /api/check`: fields of `Rules` that may not go together, and the levels seated."""

    rules: dict[str, Any]
    levels: list[str] = []


class Verdict(Struct):
    """Either a `problem`, or the rules in words with any `notes` of advice."""

    problem: str | None
    paragraphs: list[str]
    notes: list[str]


class NewTable(Struct, forbid_unknown_fields=True):
    """`POST /api/tables`. A room needs its host's `name`; other kinds are dealt at once."""

    kind: Kind
    setup: Setup = Setup()
    name: str = ""


class Door(Struct):
    """`GET /api/tables/{code}`: what someone who has a room's code sees before joining."""

    code: str
    host: str
    people: int
    playing: bool


class Knock(Struct, forbid_unknown_fields=True):
    """`POST /api/tables/{code}/members`: join by `name`, or move a place here with its `key`."""

    name: str = ""
    key: str | None = None


class Ticket(Struct):
    """The secret `token` is this device's place at the table, and is never shown again."""

    code: str
    token: str


class Hello(Struct, tag="hello"):
    """The first message on `/api/tables/{code}/socket`."""

    token: str
    visible: bool = True


class Visibility(Struct, tag="visibility"):
    """The page was hidden or shown. A game on one device runs only while its page is visible."""

    visible: bool


class Ping(Struct, tag="ping"):
    """Answered with `pong`, so that a page can notice a dead connection."""


class Order(Struct, tag="command"):
    """Gets one `reply`. Send it again with the same random `id` until then: it counts once."""

    id: RequestId
    command: Command


class AskHint(Struct, tag="hint"):
    """Answered with `advice`, or a `reply` that says why not."""

    id: RequestId
    play: int


class AskKey(Struct, tag="key"):
    """Answered with `move-link`, or a `reply` that says why not."""

    id: RequestId


ClientMessage = Hello | Visibility | Ping | Order | AskHint | AskKey


class Invite(Struct):
    """A room's link, drawn at `/api/tables/{code}/qr.svg`. Unless `reachable`, it is loopback."""

    url: str
    reachable: bool


class Welcome(Struct, tag="welcome"):
    """The answer to `hello`; an `update` follows."""

    code: str
    invite: Invite | None


class Reply(Struct, tag="reply"):
    """Done, once stored and shown, unless there is a `refusal`. With `retry` it may work later.

    `id` is None for a message that could not be read.
    """

    id: str | None
    refusal: str | None = None
    retry: bool = False


class Advice(Struct, tag="advice"):
    """A suggested move: `action` is play, pass, call, believe or let-go."""

    id: str
    action: str
    cards: list[str]
    rank: str | None
    count: int | None
    reason: str


class MoveLink(Struct, tag="move-link"):
    """A private link, `/t/{code}#key=…`, that moves this place to the browser that opens it."""

    id: str
    url: str


class Trouble(Struct, tag="trouble"):
    """The table is held up for this `reason`, until the next `update`."""

    reason: str


class Pong(Struct, tag="pong"):
    pass


class Goodbye(Struct, tag="goodbye"):
    """The server is closing the socket. If `final`, the token is no good and retrying is vain."""

    reason: str
    final: bool


ServerMessage = Welcome | Update | Reply | Advice | MoveLink | Trouble | Pong | Goodbye

HttpBody = Problem | Catalog | Proposal | Verdict | NewTable | Door | Knock | Ticket
