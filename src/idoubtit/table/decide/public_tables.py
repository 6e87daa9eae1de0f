"""The rule that a public table has in place of a host: who may sit, who is dropped, when it deals.

Nothing that a member sends is shown to another, but for moves and the fixed reactions.
"""

import secrets
from collections.abc import Callable, Iterator
from functools import partial

from idoubtit.engine.rules import Rules
from idoubtit.table import commands
from idoubtit.table.config import TableConfig
from idoubtit.table.decide.dealing import deal
from idoubtit.table.setup import Options, PublicGame, Setup
from idoubtit.table.state import log, timing
from idoubtit.table.state.line_up import plan_key
from idoubtit.table.state.roster import Member
from idoubtit.table.state.table import Table
from idoubtit.text import Message, Text, message

SEATS = 4
ALLOWED = commands.Move | commands.React | commands.ComeBack | commands.SkipToEnd | commands.Leave
"""Every other command is refused."""

_OPTIONS = Options(idle_s=20, away_s=10)
_ANIMALS = """badger bear beaver camel crab dolphin falcon fox frog gecko hare hedgehog
    koala lion llama lynx moose otter owl panda penguin seal tiger zebra"""
_NICKNAMES = tuple(message(f"nickname-{animal}") for animal in _ANIMALS.split())
_SEAT_KEPT_MS = 2 * 60_000
"""After so long with nothing happening, someone who asks for a seat wants a new game."""
_LONGEST_LOG = 20_000
"""A table closes at its next deal after this, long before the log's own limit could stop it."""


def open_table(config: TableConfig, game: PublicGame, now: int) -> log.Entry:
    """The first entry. Its computer players are called so, wherever their names are shown."""
    setup = Setup(Rules.preset(game, players=SEATS), options=_OPTIONS)
    opened, table = log.Opened(log.VERSION, "public", setup), Table(config)
    table.apply(log.Entry(now, [opened]))
    names: dict[str, Text] = {
        plan_key(spare): message("seat-numbered", name=message("seat-computer"), number=number)
        for number, spare in enumerate(table.line_up.spares[: SEATS - 1], 1)
    }
    return log.Entry(now, [opened, log.SetupChanged(setup, names)])


def game_of(table: Table) -> PublicGame:
    return "lives" if table.setup.rules.lives else "classic"


def staying(table: Table) -> list[Member]:
    """Those who would be dealt in now."""
    return [member for member in table.roster.members.values() if not member.has_stand_in]


def has_room(table: Table, now: int) -> bool:
    """Whether it has a seat for a newcomer, and is counting down to a deal.

    A table that has stopped has room only until the moment at which it would have dealt.
    """
    wait = timing.next_deal(table)
    if not wait or len(staying(table)) >= SEATS or table.length >= _LONGEST_LOG:
        return False
    is_unused = not (table.roster.members or table.games)
    return is_unused or now < table.clock.when(wait.end)


def admit(table: Table, token_hash: str, game: PublicGame, now: int) -> list[log.Fact]:
    """Afterwards the token either has a seat here at that `game`, or can never have one."""
    roster, is_that_game = table.roster, game == game_of(table)
    if member := roster.holder(token_hash):
        is_recent = now - table.clock.at < _SEAT_KEPT_MS
        return [] if is_that_game and is_recent else [log.Left(member.id)]
    if roster.was_revoked(token_hash):
        return []
    if not (is_that_game and has_room(table, now)):
        return [log.TurnedAway(token_hash)]
    making_way = _drops(table)[:1] if len(roster.members) == SEATS else []
    return [*making_way, log.Joined(_unused_nickname(table), token_hash)]


def release_if_alone(table: Table, token_hash: str) -> list[log.Fact]:
    """Free the only person left after a game, to be seated with others.

    A newcomer stays, as a second countdown would keep them waiting too long for a first deal.
    """
    member = table.roster.holder(token_hash)
    if member and member.dealt_in and not table.playing and staying(table) == [member]:
        return [log.Dropped(member.id, "alone")]
    return []


def timed_outcomes(table: Table) -> Iterator[tuple[int, log.Fact | Callable[[], log.Fact]]]:
    """Between games, the next step towards a deal, with its table time.

    Four newcomers are dealt in at once. Anyone who played the last game has a look at its result.
    """
    if not (wait := timing.next_deal(table)):
        return
    newcomers = [m for m in table.roster.members.values() if m.plays_in_person and not m.dealt_in]
    at = wait.start if len(newcomers) == SEATS else wait.end
    drops = _drops(table)
    yield at, drops[0] if drops else partial(deal, table)


def _drops(table: Table) -> list[log.Dropped]:
    members = table.roster.members.values()
    if table.length >= _LONGEST_LOG:
        return [log.Dropped(member.id, "closed") for member in members]
    return [log.Dropped(m.id, "idle" if m.here else "away") for m in members if m.has_stand_in]


def _unused_nickname(table: Table) -> Message:
    taken = [member.name for member in table.roster.members.values()]
    if table.match:
        taken += [seat.name for seat in table.match.dealt.seats]
    return secrets.choice([name for name in _NICKNAMES if name not in taken])
