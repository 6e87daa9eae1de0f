"""Judging a command: the facts that it makes true, or a `Refusal`. Nothing is changed here."""

from msgspec import structs

from idoubtit.table import commands, log
from idoubtit.table.commands import Refusal
from idoubtit.table.dealing import checked_setup, deal
from idoubtit.table.moves import judge_cover, judge_move
from idoubtit.table.roster import Member
from idoubtit.table.setup import Setup
from idoubtit.table.table import Table


def judge(table: Table, member: Member, link: str, command: commands.Command) -> list[log.Fact]:
    """Judge what `member` sent over `link`. No facts means that there is nothing to do."""
    if isinstance(command, commands.Move):
        return judge_move(table, member, command)
    if isinstance(command, commands.CoverCommand):
        return judge_cover(table, member, link, command)
    if isinstance(command, commands.Leave):
        return [log.Left(member.id)]
    if isinstance(command, commands.HostCommand):
        return _judge_running(table, member, command)
    if table.kind != "room":
        raise Refusal("That is only for online rooms")
    return _judge_in_room(table, member, command)


def _judge_running(table: Table, member: Member, command: commands.HostCommand) -> list[log.Fact]:
    if not isinstance(command, commands.SkipToEnd):
        _need_host(table, member)
    match command:
        case commands.Deal(game):
            if game != table.games or table.playing:
                raise Refusal("That game has already been dealt")
            return [deal(table)]
        case commands.ChangeSetup(setup):
            if table.playing:
                raise Refusal("Rules and seats can change only between games")
            return _set_up(table, setup)
        case commands.ChangeOptions(options):
            return _set_up(table, structs.replace(table.setup, options=options))
        case commands.Pause(paused):
            if table.kind == "room":
                raise Refusal("An online game cannot be paused")
            return [] if paused == table.paused else [log.Paused(paused)]
        case commands.SkipToEnd():
            if not table.match or not table.match.only_computers_left:
                raise Refusal("The game can be skipped only once every person is out")
            return [log.Skipped()]


def _set_up(table: Table, setup: Setup) -> list[log.Fact]:
    setup = checked_setup(setup, table.kind, table.house)
    return [] if setup == table.setup else [log.SetupChanged(setup)]


def _judge_in_room(table: Table, member: Member, command: commands.RoomCommand) -> list[log.Fact]:
    match command:
        case commands.Sit(sitting) if sitting != member.sitting:
            return [log.Sat(member.id, sitting)]
        case commands.React(reaction):
            return [log.Reacted(member.id, reaction)]
        case commands.ComeBack() if member.covered or member.id == table.roster.host:
            return [log.Covered(member.id, False)]
        case commands.Remove(guest):
            _need_host(table, member)
            return [log.Left(_someone_else(table, member, guest).id, removed=True)]
        case commands.AskForPlace(place):
            _check_ask(table, member, place)
            return [log.Asked(member.id, place)]
        case commands.AnswerAsk(asking, approve):
            _need_host(table, member)
            return _answer_ask(table, asking, approve)
    return []


def _answer_ask(table: Table, asking: int, approve: bool) -> list[log.Fact]:
    asker = table.roster.members.get(asking)
    if not asker or asker.asks_for is None:
        raise Refusal("Nobody is asking for that now")
    if not approve:
        return [log.Asked(asking, None)]
    _check_ask(table, asker, asker.asks_for)
    return [log.PlaceGiven(asking)]


def _check_ask(table: Table, asker: Member, place: int) -> None:
    owner = _someone_else(table, asker, place)
    if owner.here:
        raise Refusal(f"{owner.name} is still connected: close the game in that browser first")
    if table.match and table.playing and table.match.seats_of(asker.id):
        raise Refusal("Someone who has cards in this game cannot take another seat")


def _need_host(table: Table, member: Member) -> None:
    if member.id != table.roster.host:
        raise Refusal("Only the host can do that")


def _someone_else(table: Table, member: Member, other: int) -> Member:
    if other == member.id or other not in table.roster.members:
        raise Refusal("There is no such guest in this room")
    return table.roster.members[other]
