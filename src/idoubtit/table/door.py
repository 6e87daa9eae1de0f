"""Coming and going: opening a table, joining it, and keeping its record of who is connected."""

from collections.abc import Collection, Mapping

from idoubtit.table import log
from idoubtit.table.commands import Refusal
from idoubtit.table.dealing import checked_setup, deal
from idoubtit.table.house import House
from idoubtit.table.names import distinct, tidy_name
from idoubtit.table.setup import Kind, Setup
from idoubtit.table.table import Table


def open_table(
    house: House, kind: Kind, setup: Setup, name: str, token_hash: str, now: int
) -> log.Entry:
    """The first entry of a new table's log. A room waits for its guests; other kinds deal."""
    opened = log.Opened(log.VERSION, kind, checked_setup(setup, kind, house))
    if kind == "room":
        return log.Entry(now, [opened, log.Joined(_given(name), token_hash)])
    facts: list[log.Fact] = [opened, log.Joined("", token_hash)]
    table = Table(house)
    table.apply(log.Entry(now, facts))
    return log.Entry(now, [*facts, deal(table)])


def join(table: Table, name: str, token_hash: str, most_members: int) -> log.Fact:
    members = table.roster.members.values()
    if len(members) >= most_members:
        raise Refusal(f"This room is full: it holds {most_members} people, watchers included")
    return log.Joined(distinct(_given(name), [member.name for member in members]), token_hash)


def use_key(table: Table, key_hash: str, token_hash: str) -> log.Fact:
    """Move a member's place to a new token. The old token, and the key, stop working."""
    for member in table.roster.members.values():
        if member.key_hash == key_hash:
            return log.KeyUsed(member.id, token_hash)
    raise Refusal("This private link has been used or replaced. Ask the host for your seat instead")


def attendance(
    table: Table, process: str, open_here: Mapping[str, int], alive: Collection[str], now: int
) -> log.Entry | None:
    """An entry that brings the log's links into line with the truth, if they differ.

    A process knows the links that are `open_here`, with their members, and which other processes
    are `alive`. One that was killed logged no departures, so they are logged for it.
    """
    logged = table.roster.links()

    def lost(link: str) -> bool:
        holder = link.partition("/")[0]
        return open_here.get(link) != logged[link] if holder == process else holder not in alive

    departed: list[log.Fact] = [log.Departed(link) for link in logged if lost(link)]
    if logged and all(lost(link) and not link.startswith(f"{process}/") for link in logged):
        # Nobody has been here since the crash, so the clock stopped with the last entry.
        return log.Entry(table.clock.at, departed)
    arrived = [log.Arrived(m, link) for link, m in open_here.items() if logged.get(link) != m]
    return log.Entry(now, [*departed, *arrived]) if departed or arrived else None


def _given(name: str) -> str:
    if tidy := tidy_name(name):
        return tidy
    raise Refusal("Type a name, so that the others know who you are")
