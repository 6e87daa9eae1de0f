"""Members coming and going: opening a table, joining it, moving browser, and leaving."""

from idoubtit.table.commands import Refusal
from idoubtit.table.config import TableConfig
from idoubtit.table.decide.dealing import (
    checked_setup,
    computer_names,
    first_deal,
    setup_for,
    tour_setup,
)
from idoubtit.table.known_deals import KnownDeal
from idoubtit.table.names import tidy_name, unless_you
from idoubtit.table.setup import Kind, Setup
from idoubtit.table.state import log, timing
from idoubtit.table.state.roster import Member
from idoubtit.table.state.table import Table
from idoubtit.text import Text, message, sentences
from idoubtit.text.names import distinct

_GUEST = message("seat-guest")
"""What a room calls someone who typed "You"."""


def open_table(
    config: TableConfig,
    kind: Kind,
    setup: Setup,
    name: str,
    token_hash: str,
    now: int,
    *,
    known: KnownDeal | None = None,
    tour: str | None = None,
) -> log.Entry:
    """The first entry of a new table's log. A room waits for its guests; other kinds deal.

    Only this first deal can be `known`, so nobody can be seated at one afterwards.
    """
    if tour is not None:
        setup = tour_setup(tour, setup, kind, known)
    setup = checked_setup(setup, kind, config)
    if known:
        setup = checked_setup(setup_for(known, setup, kind), kind, config)
    opened = log.Opened(log.VERSION, kind, setup, tour)
    if kind == "room":
        return log.Entry(now, [opened, log.Joined(_required_name(name), token_hash)])
    facts: list[log.Fact] = [opened, log.Joined("", token_hash)]
    table = Table(config)
    table.apply(log.Entry(now, facts))
    return log.Entry(now, [*facts, *first_deal(table, known)])


def join(
    table: Table, name: str, token_hash: str, most_members: int, previous_hash: str = ""
) -> list[log.Fact]:
    """Someone whose browser held a previous token is that member again, with their score."""
    roster = table.roster
    if _is_repeat(table, token_hash):
        return []
    if returning := roster.person(previous_hash):  # their leaving has not reached the table
        return [log.KeyUsed(returning.id, token_hash)]
    _check_unlocked(table)
    if len(roster.members) >= most_members:
        raise Refusal(message("refusal-full", most=most_members))
    taken = [*(member.name for member in roster.members.values()), *computer_names(table)]
    shown = distinct(_required_name(name), taken)
    return [log.Joined(shown, token_hash, roster.leaver(previous_hash))]


def open_room_on_big_screen(
    config: TableConfig, setup: Setup, token_hash: str, now: int
) -> log.Entry:
    """The first entry of a room with nobody in it. Its first guest will be the host."""
    opened = log.Opened(log.VERSION, "room", checked_setup(setup, "room", config))
    return log.Entry(now, [opened, log.BigScreenJoined(token_hash)])


def add_big_screen(table: Table, token_hash: str, most_screens: int) -> list[log.Fact]:
    """Screens are switched off without leaving, so one that is off makes way if it has to."""
    if _is_repeat(table, token_hash):
        return []
    _check_unlocked(table)
    screens = table.roster.big_screens.values()
    if len(screens) < most_screens:
        return [log.BigScreenJoined(token_hash)]
    off = [screen for screen in screens if not screen.here]
    if not off:
        raise Refusal(message("refusal-screens-full", most=most_screens))
    return [log.BigScreenLeft(off[0].id), log.BigScreenJoined(token_hash)]


def use_key(
    table: Table, key_hash: str, token_hash: str, previous_hash: str = ""
) -> list[log.Fact]:
    """Give a member a new token. The old token, and the key, stop working.

    A browser is one member, so if it had joined as another, that one leaves.
    """
    roster = table.roster
    if _is_repeat(table, token_hash):
        return []
    owner = next((m for m in roster.members.values() if m.key_hash == key_hash), None)
    if not owner:
        raise Refusal(message("refusal-link-used"))
    facts: list[log.Fact] = [log.KeyUsed(owner.id, token_hash)]
    if (other := roster.person(previous_hash)) and other is not owner:
        if table.holds_cards(other):
            raise Refusal(message("refusal-browser-has-cards", player=other.name))
        if other.id == roster.host:
            facts.append(log.HostPassed(owner.id))
        facts.append(log.Left(other.id))
    return facts


def leave(table: Table, member: Member) -> list[log.Fact]:
    """A watcher becomes the host only when nobody who has been given a seat is left."""
    if member.id == table.roster.host and (candidates := table.host_candidates()):
        return [log.HostPassed(candidates[0].id), log.Left(member.id)]
    return [log.Left(member.id)]


def come_back(table: Table, member: Member) -> list[log.Fact]:
    """Dismiss a stand-in, or start the countdown to a new host again, if there is either."""
    counting = member.id == table.roster.host and timing.host_away(table)
    return [log.StandInChanged(member.id, False)] if member.has_stand_in or counting else []


def _check_unlocked(table: Table) -> None:
    if table.roster.locked:
        raise Refusal(message("refusal-locked"))


def _is_repeat(table: Table, token_hash: str) -> bool:
    """Whether a request with this token has been granted already."""
    if table.roster.was_revoked(token_hash):
        raise Refusal(
            sentences(table.roster.goodbye_for(token_hash), message("refusal-try-afresh"))
        )
    return table.roster.holder(token_hash) is not None


def _required_name(name: str) -> Text:
    if tidy := tidy_name(name):
        return unless_you(tidy) or _GUEST
    raise Refusal(message("refusal-no-name"))
