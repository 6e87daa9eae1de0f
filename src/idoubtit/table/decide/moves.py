"""Judging the commands that are about the cards: plays, answers, and a shared device's covers."""

from idoubtit.table import commands
from idoubtit.table.commands import Refusal
from idoubtit.table.decide import lesson
from idoubtit.table.state import log
from idoubtit.table.state.actions import action_of
from idoubtit.table.state.match import Match
from idoubtit.table.state.roster import Member
from idoubtit.table.state.table import Table
from idoubtit.text import Message, message, text_of

_Answer = commands.CallPlay | commands.BelievePlay | commands.LetGo


class TooLate(Refusal):
    """A call that missed its play. It is refused, but `facts` are still logged for the review."""

    def __init__(self, reason: Message, facts: list[log.Fact]) -> None:
        super().__init__(reason)
        self.facts = facts


def judge_move(
    table: Table, member: Member, connection: str, command: commands.Move
) -> list[log.Fact]:
    match = _match_of(table, member)
    if isinstance(command, commands.PlayCards | commands.PassTurn):
        moves = [_turn(match, member, command)]
    else:
        moves = _answers(match, member, command)
    if moves and table.paused:
        raise Refusal(message("refusal-paused"))
    for move in moves:
        try:
            match.game.check(move.seat, action_of(move))
        except ValueError as error:
            raise Refusal(text_of(error)) from None
        if table.kind == "lesson":
            lesson.check_move(table, match, move)
    if moves and member.has_stand_in:
        return [log.StandInChanged(member.id, False), *moves]
    plays_next = match.game.rules.believe or match.answers_then_plays is not None
    if (
        moves
        and plays_next
        and isinstance(command, commands.LetGo)
        and match.lifted_on == connection
    ):
        # The one seat that answers is also the next to play, so its open hand stays open.
        return [*moves, log.CoverLifted(connection)]
    return [*moves]


def judge_cover(
    table: Table, member: Member, connection: str, command: commands.CoverCommand
) -> list[log.Fact]:
    match = _match_of(table, member)
    mine, cover = match.seats_of(member.id), match.cover_for(member.id)
    if isinstance(command, commands.PutAway):
        return [] if cover is None else [log.CoverLowered()]
    if len(mine) < 2:
        raise Refusal(message("refusal-not-shared"))
    if command.play != match.play:
        raise Refusal(message("refusal-moved-on"))
    if isinstance(command, commands.LiftCover):
        if cover is None:
            raise Refusal(message("refusal-no-cover"))
        return [log.CoverLifted(connection)]
    if match.phase != "window" or command.seat not in mine or command.seat not in match.waiting:
        raise Refusal(message("refusal-cannot-look"))
    return [log.StoppedToLook(command.seat)]


def _match_of(table: Table, member: Member) -> Match:
    if not table.match:
        raise Refusal(message("refusal-not-dealt"))
    if not table.match.seats_of(member.id):
        raise Refusal(message("refusal-watching"))
    return table.match


def _turn(
    match: Match, member: Member, command: commands.PlayCards | commands.PassTurn
) -> log.MoveFact:
    seat = match.game.turn
    if match.game.over:
        raise Refusal(message("illegal-game-over"))
    if command.play != match.play:
        raise Refusal(message("refusal-other-turn"))
    if match.phase == "window":
        raise Refusal(message("refusal-can-be-called"))
    if match.phase != "turn" or match.seats[seat].member != member.id:
        raise Refusal(message("refusal-not-your-turn"))
    if isinstance(command, commands.PassTurn):
        return log.TurnPassed(seat)
    return log.CardsPlayed(seat, list(command.cards), command.rank, command.count)


def _answers(match: Match, member: Member, command: _Answer) -> list[log.MoveFact]:
    seats = match.seats_of(member.id)
    if command.seat is not None:
        if command.seat not in seats:
            raise Refusal(message("refusal-not-your-seat"))
        seats = (command.seat,)
    still_open = match.phase == "window" and command.play == match.play
    if isinstance(command, commands.LetGo):
        # Letting go of a play that has already gone is no mistake, and changes nothing.
        return [
            log.Answered(seat, "timed-out" if command.timed_out else "let-go")
            for seat in seats
            if still_open and seat in match.waiting
        ]
    if len(seats) > 1:
        raise Refusal(message("refusal-which-seat"))
    if not still_open:
        raise _too_late(match, seats[0], command.play)
    return [log.Answered(seats[0], "call" if isinstance(command, commands.CallPlay) else "believe")]


def _too_late(match: Match, seat: int, play: int) -> Refusal:
    notes = match.notes_on(play)
    if not notes or not notes.answers or notes.seat == seat:
        return Refusal(message("refusal-no-such-play"))
    first = next((a for a in notes.answers.values() if a.answer in ("call", "believe")), None)
    if first and first.seat == seat:
        return Refusal(message("refusal-answered"))
    earlier = notes.answers.get(seat)
    missed = not match.public.is_out(seat) and (not earlier or earlier.answer == "timed-out")
    reason = message("refusal-too-late")
    if first:
        reason = message("refusal-not-first", player=match.seats[first.seat].name)
    return TooLate(reason, [log.CalledLate(seat, play)] if missed else [])
