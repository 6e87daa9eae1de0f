"""Judging a command: the facts that it makes true, or a `Refusal`. Nothing is changed here."""

from typing import assert_never

from msgspec import structs

from idoubtit.table import commands
from idoubtit.table.commands import Refusal
from idoubtit.table.decide import host_controls, lesson, membership, public_tables, takeover
from idoubtit.table.decide.dealing import deal, setup_change
from idoubtit.table.decide.moves import judge_cover, judge_move
from idoubtit.table.setup import Setup
from idoubtit.table.state import log
from idoubtit.table.state.roster import Member
from idoubtit.table.state.table import Table
from idoubtit.text import message


def judge(
    table: Table, member: Member, connection: str, command: commands.Command
) -> list[log.Fact]:
    """Judge what `member` sent on `connection`. No facts means that there is nothing to do."""
    if table.kind == "public" and not isinstance(command, public_tables.ALLOWED):
        raise Refusal(message("refusal-public-table"))
    if member.is_big_screen:
        if not isinstance(command, commands.Leave):
            raise Refusal(message("refusal-screen"))
        return [log.BigScreenLeft(member.id)]
    if isinstance(command, commands.Move):
        return judge_move(table, member, connection, command)
    if isinstance(command, commands.CoverCommand):
        return judge_cover(table, member, connection, command)
    if isinstance(command, commands.HostCommand):
        return _judge_host(table, member, command)
    return _judge_in_room(table, member, command)


def _judge_host(table: Table, member: Member, command: commands.HostCommand) -> list[log.Fact]:
    if not isinstance(command, commands.SkipToEnd | commands.Pause):
        _need_host(table, member)
    match command:
        case commands.Deal(game):
            if game != table.games or table.playing:
                raise Refusal(message("refusal-dealt"))
            return [*takeover.at_deal(table), deal(table)]
        case commands.ChangeSetup(setup):
            if table.playing:
                raise Refusal(message("refusal-mid-game"))
            if table.tour:
                raise Refusal(message("refusal-tour-fixed"))
            return _set_up(table, setup)
        case commands.ChangeOptions(options):
            return _set_up(table, structs.replace(table.setup, options=options))
        case commands.Pause(paused):
            return host_controls.pause(table, member, paused)
        case commands.AllowHints():
            return host_controls.allow_hints(table, member, command)
        case commands.SkipToEnd():
            if not table.match or not table.match.only_computers_left:
                raise Refusal(message("refusal-cannot-skip"))
            return [log.Skipped()] if table.match.may_skip else []
        case commands.MoveOn():
            return host_controls.move_on(table, command)
        case commands.ReadOn():
            return lesson.read_on(table, command)
        case _:
            assert_never(command)


def _set_up(table: Table, setup: Setup) -> list[log.Fact]:
    change = setup_change(table, setup)
    return [] if change.setup == table.setup else [change]


def _judge_in_room(table: Table, member: Member, command: commands.RoomCommand) -> list[log.Fact]:
    if not table.online and not isinstance(command, commands.Leave):
        raise Refusal(message("refusal-rooms-only"))
    match command:
        case commands.Leave():
            return membership.leave(table, member)
        case commands.Sit(sitting):
            return [] if sitting == member.sitting else [log.SittingChanged(member.id, sitting)]
        case commands.SayReady():
            return host_controls.say_ready(table, member, command)
        case commands.ArrangeSeats():
            _need_host(table, member)
            return host_controls.arrange(table, command)
        case commands.React(reaction):
            return [log.Reacted(member.id, reaction)]
        case commands.ComeBack():
            return membership.come_back(table, member)
        case commands.LockRoom(locked):
            _need_host(table, member)
            return [] if locked == table.roster.locked else [log.LockChanged(locked)]
        case commands.Remove(guest):
            _need_host(table, member)
            if guest in table.roster.big_screens:
                return [log.BigScreenLeft(guest, removed=True)]
            return [log.Left(_someone_else(table, member, guest).id, removed=True)]
        case commands.AskForSeat(owner):
            return takeover.ask(table, member, _someone_else(table, member, owner))
        case commands.AnswerSeatRequest():
            return takeover.answer(table, member, command)
        case commands.GiveSeat():
            return takeover.answer_as_owner(table, member, command)
        case _:
            assert_never(command)


def _need_host(table: Table, member: Member) -> None:
    if member.id != table.roster.host:
        raise Refusal(message("refusal-host-only"))


def _someone_else(table: Table, member: Member, other: int) -> Member:
    if other == member.id or other not in table.roster.members:
        raise Refusal(message("refusal-no-such-guest"))
    return table.roster.members[other]
