"""Every wait at the table, as a value worked out from its state. Times are table time."""

from hashlib import blake2b
from operator import attrgetter

from msgspec import Struct

from idoubtit.table.state import stakes
from idoubtit.table.state.clock import Countdown
from idoubtit.table.state.history import ClearLine, RevealLine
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
GATHERING = 19_500
"""How long a public table waits for people. Taking a seat has the rest of 20 seconds."""
BETWEEN_PUBLIC_GAMES = 16_000
"""For the last reveal, and a look at the result."""
AWAY_BETWEEN_PUBLIC_GAMES = 5_000

_PACES = {"relaxed": 1.45, "normal": 1.0, "brisk": 0.6}
_DEAL, _CLEAR = 1500, 1500
_REVEAL = (1900, 3000)
"""From the smallest pile to the largest that is not high stakes."""
_HIGH_STAKES_REVEAL = 4500
_DEAL_OF_LIVES, _CLAIM_THAT_MUST_BE_CALLED, _REVEAL_FOR_A_LIFE = 2000, 2400, 3700
_MORE_ON_BIG_SCREEN = 1000
_DISCARD, _EACH_SET = 1600, 600
_BACK_SINCE = attrgetter("back_since")
_ANSWER = (600, 700)
"""From a claim to a computer player's answer, if everyone has made or answered that claim."""
_ANSWER_AFTER_READING = (1000, 1150)
_TURN = (600, 800)
_TURN_AFTER_WINDOW = (200, 350)
_SHARE_OF_WINDOW = (0.5, 0.75)


def interlude(table: Table, match: Match) -> Countdown | None:
    """The pause in which everyone sees the deal, a reveal, or the sets that are discarded."""
    length: float
    if match.phase == "dealing":
        length = _DEAL_OF_LIVES if match.deal else _DEAL
    elif match.must_call is not None:
        length = _CLAIM_THAT_MUST_BE_CALLED
    elif isinstance(match.reveal, ClearLine):
        length = _CLEAR
    elif match.reveal:
        length = _reveal_length(table, match, match.reveal)
    elif match.phase == "discard":
        length = _DISCARD + _EACH_SET * len(match.sets)
    else:
        return None
    return Countdown(match.since, _scaled_by_pace(table, match, length))


def _reveal_length(table: Table, match: Match, reveal: RevealLine) -> float:
    """It goes by what was at stake, and never by the outcome."""
    length = _between(_REVEAL, reveal.pile / stakes.big_pile(match.game.rules))
    if stakes.high_stakes(match):
        length = _HIGH_STAKES_REVEAL
    elif match.deal:
        length = _REVEAL_FOR_A_LIFE
    return length + _MORE_ON_BIG_SCREEN if _has_big_screen(table) else length


def window(table: Table, match: Match) -> Countdown | None:
    """The bar of the call window. An answer that is a turn has none."""
    seconds = match.window_s
    if match.phase != "window" or seconds is None or match.answer_is_a_turn:
        return None
    return Countdown(match.since, seconds * 1000)


def window_closes_at(table: Table, bar: Countdown) -> int:
    """When the window closes for someone who has said nothing."""
    return bar.end + _scaled_by_patience(table, LAG_ALLOWANCE)


def computer_acts_at(table: Table, match: Match, seat: int, people_waiting: bool) -> int | None:
    """When a computer player moves, or None while it waits for the people to answer first.

    The delay is drawn from the salt, the play's number and the seat before the bot is even asked,
    so it can tell nothing of the cards or of the decision. Its range goes by what everyone saw.
    """
    digest = blake2b(b"%d %d %d" % (match.dealt.salt, match.play, seat), digest_size=4).digest()
    draw = int.from_bytes(digest) / 2**32
    if people_waiting:
        bar = window(table, match)
        return bar.start + round(bar.length * _between(_SHARE_OF_WINDOW, draw)) if bar else None
    if match.phase == "turn":
        delay = _between(_TURN_AFTER_WINDOW if _was_let_go(match) else _TURN, draw)
    elif _needs_reading(table, match):
        # A brisk pace makes nobody a quicker reader.
        delay = _between(_ANSWER_AFTER_READING, draw) / min(1, _PACES[table.setup.options.pace])
    else:
        delay = _between(_ANSWER, draw)
    return match.since + _scaled_by_pace(table, match, delay)


def _was_let_go(match: Match) -> bool:
    """Whether everyone who could answer the latest turn chose to let it go.

    Otherwise there is a pass or an outcome to take in, or a late tap may be on its way.
    """
    notes = match.notes_on(match.play - 1)
    return notes is not None and {each.answer for each in notes.answers.values()} == {"let-go"}


def _needs_reading(table: Table, match: Match) -> bool:
    """Whether the open claim can end a game or a life, or someone present has yet to read it."""
    claim, notes = match.public.claim, match.notes_on(match.play)
    assert claim
    assert notes
    if claim.last or match.deal or _has_big_screen(table):
        return True
    have_read = {claim.seat, *notes.answers}
    seats = (match.seats_of(member.id) for member in table.roster.members.values() if member.here)
    return not all(own and have_read.issuperset(own) for own in seats)


def _has_big_screen(table: Table) -> bool:
    return any(screen.here for screen in table.roster.big_screens.values())


class Idle(Struct):
    wait: Countdown
    person: Member


def idle(table: Table, match: Match) -> Idle | None:
    """How long a room waits for a move that has no bar, and for whom that runs out first."""
    if not table.online or window(table, match):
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
    if member.connections or member.has_stand_in or not table.online:
        return None
    match = table.match
    if not match or match.game.over:
        wait = AWAY_BETWEEN_GAMES if table.roster.has_host else AWAY_BETWEEN_PUBLIC_GAMES
        return Countdown(member.away_since, wait)
    if all(map(match.public.is_out, match.seats_of(member.id))):
        return None
    length = _scaled_by_patience(table, table.setup.options.away_s * 1000)
    return Countdown(max(member.away_since, match.started), length)


def next_deal(table: Table) -> Countdown | None:
    """How long a table with no host waits before it deals."""
    if table.roster.has_host or table.playing:
        return None
    length = BETWEEN_PUBLIC_GAMES if table.games else GATHERING
    return Countdown(table.deal_wait_from, _scaled_by_patience(table, length))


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
