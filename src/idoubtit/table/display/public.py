"""The parts of an update that are the same for every device, built once for all of them."""

from idoubtit.bots.master import plays_as
from idoubtit.engine.truth import true_as
from idoubtit.engine.words import NEARLY_OUT, describe
from idoubtit.table.decide import lesson, takeover
from idoubtit.table.decide.dealing import computer_key, next_seats_by_key
from idoubtit.table.display import updates
from idoubtit.table.state import timing
from idoubtit.table.state.clock import Countdown, TableClock
from idoubtit.table.state.history import claim_line
from idoubtit.table.state.match import Match
from idoubtit.table.state.roster import NOBODY, Member
from idoubtit.table.state.table import Table

_MOST_GONE = 10  # of those who sat once, and are now neither seated nor in the room


class PublicDisplay:
    """A table at one moment, as a watcher sees it. A `Screen` adds what is one device's own."""

    def __init__(self, table: Table, now: int) -> None:
        self.table = table
        self._now = now
        self._game: updates.GameShown | None = None
        self._room: updates.RoomShown | None = None
        self.game_key: object = None
        """Changes whenever `game` does, other than by its timers running down."""
        if match := table.match:
            idle = timing.idle(table, match)
            self._idle = idle.wait if idle else None
            self._phase_ends = timing.interlude(table, match) or timing.window(table, match)
            self.game_key = (
                table.revision,
                match.revision,
                match.looking,
                self._idle,
                self._phase_ends,
            )

    def game(self, match: Match) -> updates.GameShown:
        self._game = self._game or self._build_game(match)
        return self._game

    def room(self) -> updates.RoomShown:
        self._room = self._room or self._build_room()
        return self._room

    def _build_room(self) -> updates.RoomShown:
        table = self.table
        return updates.RoomShown(
            kind=table.kind,
            setup=table.setup,
            you=NOBODY,
            host=table.roster.host,
            host_in=self._timer(timing.host_away(table), table.room_clock),
            members=[self._member(member) for member in table.roster.members.values()],
            next_seats=_next_seats(table),
            games=table.games,
            scores=_scores(table),
            reactions=list(table.reactions),
            seating=_seating(table, table.match) if table.match else None,
            locked=table.roster.locked,
            requests=[
                self._request(member, member.asks_for)
                for member in table.roster.members.values()
                if member.asks_for is not None
            ],
            screens=[
                updates.BigScreenShown(s.id, s.here) for s in table.roster.big_screens.values()
            ],
            pause=table.pause,
        )

    def _timer(self, countdown: Countdown | None, clock: TableClock) -> updates.Timer | None:
        if countdown is None:
            return None
        return updates.Timer(countdown.left(clock.read(self._now)), countdown.length, clock.running)

    def _build_game(self, match: Match) -> updates.GameShown:
        table, view = self.table, match.public
        return updates.GameShown(
            number=table.games,
            play=match.play,
            phase=match.phase,
            paused=not table.clock.running and (table.paused or match.looking is None),
            timer=self._timer(self._phase_ends, table.clock),
            idle=self._timer(self._idle, table.clock),
            counts=view.counts,
            pile=view.pile,
            turn=view.turn,
            ranks=[rank.code for rank in view.ranks],
            may_pass=view.may_pass,
            claim=claim_line(view.claim) if view.claim else None,
            reveal=match.reveal,
            places=view.places,
            to_act=[],
            cover=None,
            hand=None,
            may_skip=match.only_computers_left and table.playing and not match.skipping,
            may_hint=False,
            lesson=lesson.step(table, match) if table.kind == "lesson" else None,
            review=match.dealt.review if match.archived else None,
            sets=match.sets,
            discarded_ranks=[rank.code for rank in view.discarded_ranks],
        )

    def _member(self, member: Member) -> updates.MemberShown:
        table = self.table
        return updates.MemberShown(
            id=member.id,
            name=member.name,
            here=member.here,
            sitting=member.sitting,
            covered=member.has_stand_in,
            cover_in=self._timer(
                timing.away(table, member) if table.playing else None, table.clock
            ),
            asks_for=member.asks_for,
            wins=table.scores[member.id],
            dealt_in=member.dealt_in,
            moves=member.moves,
            ready=member.ready,
            helped=member.id in table.helped,
        )

    def _request(self, asker: Member, owner: int) -> updates.SeatRequest:
        pending = takeover.pending(self.table, asker)
        host = [self.table.roster.host] if pending.host else []
        return updates.SeatRequest(
            asker=asker.id,
            owner=owner,
            needs_host=pending.host,
            needs_second=bool(pending.players),
            approvers=host + pending.players,
            wait=self._timer(pending.wait, self.table.room_clock),
            at_next_deal=pending.at_next_deal,
        )


def _scores(table: Table) -> list[updates.Score]:
    """No name is listed twice, since a page of the first release finds a seat's score by it."""
    seats = table.match.dealt.seats if table.match else ()
    names = {table.scores.player(seat): seat.name for seat in seats}
    for member in table.roster.members.values():
        if member.name not in names.values():
            names.setdefault(member.id, member.name)
    listed = len(names)
    for player, name in reversed(table.scores.names.items()):
        if len(names) < listed + _MOST_GONE and name not in names.values():
            names.setdefault(player, name)
    ranked = table.scores.most_common()
    return [updates.Score(names[player], wins) for player, wins in ranked if player in names]


def _seating(table: Table, match: Match) -> updates.Seating:
    rules, scores = match.game.rules, table.scores
    ranks = [rank.code for rank in rules.ranks]
    seats = [
        updates.SeatShown(seat.name, seat.level, seat.member, scores[scores.player(dealt)])
        for seat, dealt in zip(match.seats, match.dealt.seats, strict=True)
    ]
    for shown, seat in zip(seats, match.seats, strict=True):
        shown.plays_as, shown.helped = plays_as(shown.level, rules), table.is_helped(seat)
    seating = updates.Seating(seats, (), rules, ranks, describe(rules), true_as(rules), NEARLY_OUT)
    seating.known_deal, seating.day = match.dealt.known, match.dealt.day
    seating.master_plays_as = plays_as("master", rules)
    return seating


def _next_seats(table: Table) -> list[updates.SeatShown]:
    plans = {computer_key(plan): plan for plan in range(len(table.setup.seats))}
    return [
        updates.SeatShown(
            seat.name,
            seat.level,
            seat.member,
            table.scores[table.scores.player(seat)],
            helped=table.is_helped(seat),
            key=key,
            plan=plans.get(key),
        )
        for key, seat in next_seats_by_key(table).items()
    ]
