"""The host's controls: pauses, interludes, the order of the seats, who is ready, and hints."""

from idoubtit.table import commands
from idoubtit.table.commands import Refusal
from idoubtit.table.decide.dealing import next_seats
from idoubtit.table.state import log
from idoubtit.table.state.line_up import member_key
from idoubtit.table.state.roster import Member
from idoubtit.table.state.table import Table
from idoubtit.text import Text, message


def may_pause(table: Table, member: Member) -> bool:
    """Whether they may pause a running game, or resume a paused one.

    A host who paused can resume even if the role has passed on since, and so has it back.
    """
    made_pause = table.paused and table.pause is not None and table.pause.member == member.id
    return member.id == table.roster.host or made_pause


def pause(table: Table, member: Member, paused: bool) -> list[log.Fact]:
    hosting = member.id == table.roster.host
    if not may_pause(table, member):
        raise Refusal(message("refusal-host-only"))
    if paused == table.paused:
        return []
    if table.kind != "room":
        return [log.Paused(paused)]
    if not table.playing:
        raise Refusal(message("refusal-nothing-to-pause"))
    facts: list[log.Fact] = [] if hosting else [log.HostPassed(member.id)]
    if member.has_stand_in:
        facts.append(log.StandInChanged(member.id, False))
    return [*facts, log.Paused(paused, member.id)]


def plays_alone(table: Table) -> bool:
    """Whether one person has the table to themselves, so that nobody else is watching it."""
    roster, match = table.roster, table.match
    if table.kind == "lesson" or not match or roster.big_screens or len(roster.members) != 1:
        return False
    return len(match.seats_of(roster.host)) == 1


def move_on(table: Table, command: commands.MoveOn) -> list[log.Fact]:
    """For an interlude that has ended already, there is nothing to do."""
    match = table.match
    if not match or not plays_alone(table):
        raise Refusal(message("refusal-not-alone"))
    if (command.play, command.phase) != (match.play, match.phase):
        return []
    if table.paused:
        raise Refusal(message("refusal-paused"))
    return [log.InterludeEnded()]


def arrange(table: Table, command: commands.ArrangeSeats) -> list[log.Fact]:
    """Someone may have come or gone since the host chose, so the order need not fit exactly."""
    if table.playing:
        raise Refusal(message("refusal-mid-game"))
    present = [seat.key for seat in next_seats(table)]
    named = [key for key in command.order if key in present]
    if not named:
        raise Refusal(message("refusal-no-such-seats"))
    order = list(dict.fromkeys(named + present))
    return [] if order == present else [log.SeatsArranged(order)]


def say_ready(table: Table, member: Member, command: commands.SayReady) -> list[log.Fact]:
    """A watcher who is ready wants a seat."""
    if table.playing or command.game != table.games:
        raise Refusal(message("refusal-dealt"))
    if command.ready == member.ready:
        return []
    sitting: list[log.Fact] = [] if member.sitting else [log.SittingChanged(member.id, True)]
    return [*sitting, log.ReadyChanged(member.id, command.ready)]


def allow_hints(table: Table, host: Member, command: commands.AllowHints) -> list[log.Fact]:
    player: int | Text
    if table.kind == "room":
        if command.member is None or command.member not in table.roster.members:
            raise Refusal(message("refusal-hints-need-member"))
        player, helped = command.member, member_key(command.member) in table.helped
    else:
        match = table.match
        if not match or len(seats := match.seats_of(host.id)) < 2:
            raise Refusal(message("refusal-hints-need-people"))
        if command.seat is None or command.seat not in seats:
            raise Refusal(message("refusal-hints-need-seat"))
        seat = match.seats[command.seat]
        player, helped = seat.name, table.is_helped(seat)
    return [] if command.allowed == helped else [log.HintsAllowed(player, command.allowed)]
