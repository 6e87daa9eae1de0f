"""Every wait at the table, as a value worked out from its state. Times are table time."""

from hashlib import blake2b
from operator import attrgetter

from msgspec import Struct

from idoubtit.table.state.clock import Countdown
from idoubtit.table.state.history import ClearLine
from idoubtit.table.state.match import Match
from idoubtit.table.state.roster import Member
from idoubtit.table.state.table import Table

LAG_ALLOWANCE = 1000
"""How long after the bar a call still counts, unless its device has said that none is coming."""
FIRST_HOST_WAIT = 6 * 60_000
"""Before the first deal a host is expected to be away, sending the link."""
HOST_WAIT = 3 * 60_000
"""Between games a host may well be reading the review."""
PAUSED_HOST_WAIT = 15 * 60_000
"""A host who pauses, and walks away from a page that stays open."""
AWAY_BETWEEN_GAMES = 10 * 60_000
ANSWER_WAIT = 60_000
"""How long a browser has to answer a request for its seat."""

_PACES = {"relaxed": 1.45, "normal": 1.0, "brisk": 0.6}
_DEAL, _REVEAL, _CLEAR = 1500, 3000, 1500
_REVEAL_ON_BIG_SCREEN = 5500
_DISCARD, _EACH_SET = 1600, 600
_BACK_SINCE = attrgetter("back_since")
_THINKING = (900, 1600)
_SHARE_OF_WINDOW = (0.5, 0.75)


def interlude(table: Table, match: Match) -> Countdown | None:
    """The pause in which everyone sees the deal, a reveal, or the sets that are discarded."""
    if match.phase == "dealing":
        length = _DEAL
    elif isinstance(match.reveal, ClearLine):
        length = _CLEAR
    elif match.reveal:
        watched = any(screen.here for screen in table.roster.big_screens.values())
        length = _REVEAL_ON_BIG_SCREEN if watched else _REVEAL
    elif match.phase == "discard":
        length = _DISCARD + _EACH_SET * len(match.sets)
    else:
        return None
    return Countdown(match.since, _scaled_by_pace(table, match, length))


def window(table: Table, match: Match) -> Countdown | None:
    """The bar of the call window. Under `believe` the answer is a turn, and turns have no bar."""
    seconds = match.window_s
    if match.phase != "window" or seconds is None or match.game.rules.believe:
        return None
    return Countdown(match.since, seconds * 1000)


def window_closes_at(table: Table, bar: Countdown) -> int:
    """When the window closes for someone who has said nothing."""
    return bar.end + _scaled_by_patience(table, LAG_ALLOWANCE)


def computer_acts_at(table: Table, match: Match, seat: int, people_waiting: bool) -> int | None:
    """When a computer player moves, or None while it waits for the people to answer first.

    The delay is drawn from the salt, the play's number and the seat before the bot is even asked,
    so it can tell nothing of the cards or of the decision.
    """
    digest = blake2b(b"%d %d %d" % (match.dealt.salt, match.play, seat), digest_size=4).digest()
    draw = int.from_bytes(digest) / 2**32
    if not people_waiting:
        return match.since + _scaled_by_pace(table, match, _between(_THINKING, draw))
    bar = window(table, match)
    return None if bar is None else bar.start + round(bar.length * _between(_SHARE_OF_WINDOW, draw))


class Idle(Struct):
    wait: Countdown
    person: Member


def idle(table: Table, match: Match) -> Idle | None:
    """How long a room waits for a move that has no bar, and for whom that runs out first."""
    if table.kind != "room" or window(table, match):
        return None
    people = [person for seat in match.waiting if (person := table.person_at(seat))]
    if not people:
        return None
    person = min(people, key=_BACK_SINCE)
    length = _scaled_by_patience(table, table.setup.options.idle_s * 1000)
    return Idle(Countdown(max(match.since, person.back_since), length), person)


def away(table: Table, member: Member) -> Countdown | None:
    """How long a room waits for a member with no connection.

    After that, a stand-in plays their cards, and they are not dealt into the next game.
    """
    if member.connections or member.has_stand_in or table.kind != "room":
        return None
    match = table.match
    if not match or match.game.over:
        return Countdown(member.away_since, AWAY_BETWEEN_GAMES)
    if all(seat in match.game.places for seat in match.seats_of(member.id)):
        return None
    length = _scaled_by_patience(table, table.setup.options.away_s * 1000)
    return Countdown(max(member.away_since, match.started), length)


def host_away(table: Table) -> Countdown | None:
    """How long a host who is away or doing nothing keeps the role, if someone could take it.

    This is in room time.
    """
    host = table.roster.members.get(table.roster.host)
    if not host or (host.plays_in_person and not table.waits_for_host) or not table.next_host():
        return None
    if host.has_stand_in:
        return Countdown(table.room_clock.elapsed, 0)
    if not table.playing:
        length = _scaled_by_patience(table, HOST_WAIT if table.games else FIRST_HOST_WAIT)
        return Countdown(max(table.host_wait_from, 0 if host.here else host.gone_since), length)
    if host.here:
        return Countdown(table.host_wait_from, _scaled_by_patience(table, PAUSED_HOST_WAIT))
    return Countdown(host.gone_since, _scaled_by_patience(table, table.setup.options.away_s * 1000))


def answer_wait(table: Table) -> int:
    return _scaled_by_patience(table, ANSWER_WAIT)


def _between(bounds: tuple[float, float], draw: float) -> float:
    return bounds[0] + (bounds[1] - bounds[0]) * draw


def _scaled_by_pace(table: Table, match: Match, length: float) -> int:
    if match.skipping:
        return 0
    return round(length * _PACES[table.setup.options.pace] * table.config.tempo)


def _scaled_by_patience(table: Table, length: int) -> int:
    return round(length * table.config.patience)
