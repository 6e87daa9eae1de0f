"""The requests that come before a connection: opening a table, and finding and joining a room."""

from typing import Annotated

from msgspec import Meta, Struct

from idoubtit.runtime.codes import hashed, new_token, tidy_key
from idoubtit.runtime.live_table import LiveTable
from idoubtit.runtime.registry import TableRegistry
from idoubtit.table.commands import Refusal
from idoubtit.table.decide import membership
from idoubtit.table.known_deals import NEEDS_LONE_PLAYER, KnownDeal
from idoubtit.table.setup import HostedKind, Setup
from idoubtit.text import Text, message


class NewTable(Struct, forbid_unknown_fields=True):
    """`POST /api/tables`. A room needs its host's `name`; other kinds are dealt at once.

    With `screen`, a big screen opens the room, and its first guest will be the host.
    One person against the computer may name the first game's `deal`, or else a table of the `tour`,
    which takes only the options from `setup`.
    """

    kind: HostedKind
    setup: Setup = Setup()
    name: str = ""
    screen: bool = False
    deal: KnownDeal | None = None
    tour: str | None = None


class RoomSummary(Struct):
    """`GET /api/tables/{code}`: what someone who has a room's code sees before joining."""

    code: str
    host: Text
    people: int
    playing: bool
    locked: bool = False


class JoinRequest(Struct, forbid_unknown_fields=True):
    """`POST /api/tables/{code}/members`: join by `name`, or move here with a private `key`.

    A client may choose its own random `token`, so that repeating a request whose answer was lost
    does nothing more. The ticket has another if that one has been revoked. `previous` is the token
    that this browser last held in the room. A big `screen` needs no name.
    """

    name: str = ""
    key: str | None = None
    token: Annotated[str, Meta(min_length=32, max_length=128)] | None = None
    previous: str = ""
    screen: bool = False


class Ticket(Struct):
    """Whoever holds the secret `token` is a member of the table. It is never shown again."""

    code: str
    token: str


async def open_table(registry: TableRegistry, asked: NewTable) -> Ticket:
    token = new_token()
    if asked.screen:
        if asked.kind != "room":
            raise Refusal(message("refusal-screen-needs-room"))
        if asked.deal:
            raise Refusal(NEEDS_LONE_PLAYER)
        if asked.tour is not None:
            raise Refusal(message("refusal-tour-fixed"))
        config, now = registry.config, registry.clock.now()
        first = membership.open_room_on_big_screen(config, asked.setup, hashed(token), now)
        return Ticket(await registry.create(first), token)
    first = membership.open_table(
        registry.config,
        asked.kind,
        asked.setup,
        asked.name,
        hashed(token),
        registry.clock.now(),
        known=asked.deal,
        tour=asked.tour,
    )
    return Ticket(await registry.create(first), token)


async def find_room(registry: TableRegistry, typed_code: str) -> LiveTable | None:
    """Only a room can be found by its code alone."""
    live = await registry.find(typed_code)
    return live if live and live.table.kind == "room" else None


def summarise(room: LiveTable) -> RoomSummary:
    roster = room.table.roster
    host = roster.members[roster.host].name if roster.members else ""
    return RoomSummary(room.code, host, len(roster.members), room.table.playing, roster.locked)


async def join(registry: TableRegistry, room: LiveTable, asked: JoinRequest) -> Ticket:
    await room.refresh()  # another process may have granted the same request
    token = asked.token
    if not token or room.table.roster.was_revoked(hashed(token)):
        token = new_token()
    new, previous, most = hashed(token), hashed(asked.previous), registry.limits.members
    if asked.screen:
        if asked.key is not None:
            raise Refusal(message("refusal-link-for-screen"))
        screens = registry.limits.big_screens
        await room.record(lambda table: membership.add_big_screen(table, new, screens))
    elif (key := asked.key) is None:
        await room.record(lambda table: membership.join(table, asked.name, new, most, previous))
    else:
        key_hash = hashed(tidy_key(key))
        await room.record(lambda table: membership.use_key(table, key_hash, new, previous))
    return Ticket(room.code, token)
