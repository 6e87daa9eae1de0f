"""What a table does by itself as time passes.

Alarms are worked out afresh from the state and never stored, so none can be stale.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap
from random import Random

from msgspec import Struct, structs

from idoubtit.bots import STAND_IN
from idoubtit.bots.bot import BackgroundBot, BotError, remind, storable, tell_of, thought_of
from idoubtit.bots.series import conduct_from
from idoubtit.engine.view import View
from idoubtit.table.decide import lesson, public_tables, takeover
from idoubtit.table.state import log, timing
from idoubtit.table.state.actions import fact_of
from idoubtit.table.state.match import Match
from idoubtit.table.state.table import Table


class Question(Struct):
    """A bot must be set thinking. Its seat has no alarm until it is done."""

    bot: BackgroundBot
    view: View


class _Alarm(Struct):
    at: int
    fact: log.Fact | Callable[[], log.Fact | Question]
    """A computer player's move is a function: it is not asked until its time comes."""


def next_alarm(table: Table) -> int | None:
    """The moment at which `due` will next have something, if nobody acts before then."""
    alarm = _earliest(table)
    return alarm.at if alarm else None


def due(table: Table, now: int) -> log.Fact | Question | None:
    """The earliest thing that should have happened by `now`. Ask again after applying it."""
    alarm = _earliest(table)
    if alarm is None or alarm.at > max(now, table.clock.at):
        return None
    return alarm.fact() if callable(alarm.fact) else alarm.fact


def _earliest(table: Table) -> _Alarm | None:
    """The first alarm of the clocks that are running, timed in real time and not by its clock."""
    earliest = None
    for clock, alarms in (table.clock, _table_alarms), (table.room_clock, _room_alarms):
        for alarm in alarms(table) if clock.running else ():
            at = clock.when(alarm.at)
            if earliest is None or at < earliest.at:
                earliest = _Alarm(at, alarm.fact)
    return earliest


def _table_alarms(table: Table) -> Iterator[_Alarm]:
    if table.match and not lesson.is_being_read(table, table.match):
        yield from _match_alarms(table, table.match)
    for member in table.roster.members.values():
        if wait := timing.away(table, member):
            yield _Alarm(wait.end, log.StandInChanged(member.id, True))
    yield from starmap(_Alarm, public_tables.timed_outcomes(table))


def _room_alarms(table: Table) -> Iterator[_Alarm]:
    for member in table.roster.members.values():
        if member.asks_for is not None:
            yield from starmap(_Alarm, takeover.timed_outcomes(table, member))
    if (wait := timing.host_away(table)) and (next_host := table.next_host()):
        yield _Alarm(wait.end, log.HostPassed(next_host.id))


def _match_alarms(table: Table, match: Match) -> Iterator[_Alarm]:
    if moment := timing.interlude(table, match):
        yield _Alarm(moment.end, log.InterludeEnded())
    bar = timing.window(table, match)
    for seat in match.waiting:
        if table.person_at(seat) is None:
            if isinstance(bot := table.bots.get(seat), BackgroundBot) and bot.thinking:
                continue
            people_waiting = any(map(table.person_at, match.waiting))
            if (at := timing.computer_acts_at(table, match, seat, people_waiting)) is not None:
                yield _Alarm(at, partial(_computer_move, table, match, seat))
        elif bar:
            yield _Alarm(timing.window_closes_at(table, bar), log.Answered(seat, "timed-out"))
    if idle := timing.idle(table, match):
        yield _Alarm(idle.wait.end, log.StandInChanged(idle.person.id, True))


def _computer_move(table: Table, match: Match, seat: int) -> log.Fact | Question:
    if table.kind == "lesson":
        return lesson.scripted_move(match, seat)
    level = match.seats[seat].level or STAND_IN
    try:
        if seat not in table.bots:
            rng = Random(f"{match.dealt.salt} {seat} {match.play}")
            table.bots[seat] = table.config.computers[level].make(rng)
            remind(table.bots[seat], conduct_from(match.earlier, len(match.seats)))
        bot, view = table.bots[seat], match.game.view(seat)
        if isinstance(bot, BackgroundBot) and not bot.has_answer(view):
            return Question(bot, view)
        action = bot.act(view)
        match.game.check(seat, action)
        fact = fact_of(seat, action, thought_of(bot))
        if isinstance(fact, log.CardsPlayed) and not table.online:
            return structs.replace(fact, tell=tell_of(bot))
        return fact
    except BaseException as error:  # an author's bot may do anything
        if level == STAND_IN or isinstance(error, KeyboardInterrupt):
            raise
        kind = error.kind if isinstance(error, BotError) else type(error).__name__
        return log.BotFailed(seat, storable(f"{kind}: {error}"))
