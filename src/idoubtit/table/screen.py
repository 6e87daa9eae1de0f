"""What one connection is shown. Cards come only from a `View`: the device's own, or a watcher's."""

from functools import cache, lru_cache

from idoubtit.engine.cards import Card
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.engine.words import describe
from idoubtit.table import lesson, log, shown, timing
from idoubtit.table.clock import Countdown
from idoubtit.table.dealing import next_seats
from idoubtit.table.history import claim_line
from idoubtit.table.match import Match
from idoubtit.table.roster import Member
from idoubtit.table.table import Table

BACKLOG = 300
"""The most lines of history that one update carries."""

_code = cache(Card.__str__)


class Screen:
    """Remembers what its link has been sent, so that each update carries only what is new."""

    def __init__(self, link: str) -> None:
        self.link = link
        self._room: tuple[int, int] | None = None
        self._game = 0
        self._lines = 0
        self._entries = 0

    def behind(self, table: Table) -> bool:
        return self._entries < table.length

    def update(self, table: Table, member: Member, now: int) -> shown.Update:
        self._entries = table.length
        picture = _Picture(table, member, self.link, table.clock.read(now))
        room = picture.room() if self._room != (table.revision, member.id) else None
        self._room = (table.revision, member.id)
        if not table.match:
            return shown.Update(room, None, 0, [])
        lines = table.match.lines
        start = max(self._lines if self._game == table.games else 0, len(lines) - BACKLOG)
        self._game, self._lines = table.games, len(lines)
        return shown.Update(room, picture.game(table.match), start, lines[start:])


def seat_to_advise(table: Table, member: Member) -> int | None:
    """The seat that may ask for a hint now. There are none between people."""
    match = table.match
    if table.kind != "local" or not match:
        return None
    mine = match.seats_of(member.id)
    return mine[0] if len(mine) == 1 and mine[0] in match.waiting else None


class _Picture:
    """The table as one member sees it, over one link, at one moment."""

    def __init__(self, table: Table, member: Member, link: str, time: int) -> None:
        self.table, self.member, self.link, self.time = table, member, link, time

    def room(self) -> shown.RoomShown:
        table = self.table
        return shown.RoomShown(
            kind=table.kind,
            setup=table.setup,
            you=self.member.id,
            host=table.roster.host,
            host_in=self._timer(timing.host_away(table)),
            members=[self._member(member) for member in table.roster.members.values()],
            next_seats=_seats(next_seats(table)),
            games=table.games,
            scores=[shown.Score(name, wins) for (_, name), wins in table.scores.most_common()],
            reactions=list(table.reactions),
            seating=self._seating(table.match) if table.match else None,
        )

    def game(self, match: Match) -> shown.GameShown:
        table, mine = self.table, match.seats_of(self.member.id)
        cover = match.cover_for(self.member.id)
        seat = mine[0] if len(mine) == 1 else cover if match.lifted_on == self.link else None
        view = match.public if seat is None else match.game.view(seat)
        return shown.GameShown(
            number=table.games,
            play=match.play,
            phase=match.phase,
            paused=not table.clock.running and (table.paused or match.looking is None),
            timer=self._timer(timing.interlude(table, match) or timing.window(table, match)),
            idle=self._timer(self._idle(match)),
            counts=view.counts,
            pile=view.pile,
            turn=view.turn,
            ranks=[rank.code for rank in view.ranks],
            may_pass=view.may_pass,
            claim=claim_line(view.claim) if view.claim else None,
            reveal=match.reveal,
            places=view.places,
            to_act=[s for s in mine if s in match.waiting and not self.member.covered],
            cover=cover,
            hand=None if seat is None else _hand(match, view),
            may_skip=table.playing and not match.skipping and match.only_computers_left,
            may_hint=seat_to_advise(table, self.member) is not None,
            lesson=lesson.step(match) if table.kind == "lesson" else None,
            review=match.dealt.review if match.archived else None,
        )

    def _member(self, member: Member) -> shown.MemberShown:
        return shown.MemberShown(
            id=member.id,
            name=member.name,
            here=member.here,
            sitting=member.sitting,
            covered=member.covered,
            cover_in=self._timer(timing.away(self.table, member)),
            asks_for=member.asks_for,
            wins=self.table.scores[member.id, member.name],
        )

    def _seating(self, match: Match) -> shown.Seating:
        rules = match.game.rules
        mine, ranks = match.seats_of(self.member.id), [rank.code for rank in rules.ranks]
        return shown.Seating(_seats(match.seats), mine, rules, ranks, describe(rules))

    def _idle(self, match: Match) -> Countdown | None:
        people = filter(None, map(self.table.person_at, match.waiting))
        waits = (timing.idle(self.table, match, person) for person in people)
        return min(filter(None, waits), default=None)

    def _timer(self, countdown: Countdown | None) -> shown.Timer | None:
        if countdown is None:
            return None
        return shown.Timer(countdown.left(self.time), countdown.length, self.table.clock.running)


def _seats(seats: list[log.Seat]) -> list[shown.SeatShown]:
    return [shown.SeatShown(seat.name, seat.level, seat.member) for seat in seats]


def _hand(match: Match, view: View) -> shown.HandShown:
    coming = view.coming_ranks(1)
    return shown.HandShown(
        seat=view.seat,
        cards=list(map(_code, view.hand)),
        fresh=list(map(_code, match.fresh.get(view.seat, ()))),
        next_rank=coming[0].code if coming else None,
        claims=_claims(view.rules, len(view.hand)),
    )


@lru_cache(maxsize=1024)
def _claims(rules: Rules, held: int) -> list[list[int]]:
    claims = (list(rules.claim_counts(put_down, held)) for put_down in range(1, held + 1))
    return [counts for counts in claims if counts]
