"""The parts of an update that are the same for every device, built once for all of them."""

from collections.abc import Mapping

from idoubtit.bots.master import plays_as
from idoubtit.engine.description import describe
from idoubtit.engine.snapshot import NEARLY_OUT
from idoubtit.engine.truth import true_as
from idoubtit.table.decide import host_controls, lesson, takeover
from idoubtit.table.decide.dealing import next_seats
from idoubtit.table.display import consequences, updates
from idoubtit.table.state import log, stakes, timing
from idoubtit.table.state.clock import Countdown, TableClock
from idoubtit.table.state.history import claim_line
from idoubtit.table.state.line_up import member_key, plan_key
from idoubtit.table.state.match import INTERLUDES, Match
from idoubtit.table.state.roster import NOBODY, Member
from idoubtit.table.state.table import Table
from idoubtit.text import Text, message
from idoubtit.text.lookalikes import looks
from idoubtit.text.names import spelling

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
        table, names, seats = self.table, _names(self.table), _next_seats(self.table)
        return updates.RoomShown(
            kind=table.kind,
            setup=table.setup,
            you=NOBODY,
            host=table.roster.host,
            host_in=self._timer(timing.host_away(table), table.room_clock),
            members=[self._member(member, seats) for member in table.roster.members.values()],
            next_seats=seats,
            games=table.games,
            scores=_scores(table, names),
            reactions=list(table.reactions),
            seating=_seating(table, table.match, names) if table.match else None,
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
            may_pause=False,
            could_be=[],
            namesakes=[],
            deal_in=self._timer(timing.next_deal(table), table.clock),
        )

    def _timer(self, countdown: Countdown | None, clock: TableClock) -> updates.Timer | None:
        if countdown is None:
            return None
        return updates.Timer(countdown.left(clock.read(self._now)), countdown.length, clock.running)

    def _build_game(self, match: Match) -> updates.GameShown:
        table, view = self.table, match.shown_to(None)
        return updates.GameShown(
            number=table.games,
            play=match.play,
            phase=match.phase,
            paused=not table.clock.running and (table.paused or match.looking is None),
            timer=self._timer(self._phase_ends if match.must_call is None else None, table.clock),
            idle=self._timer(self._idle, table.clock),
            counts=view.counts,
            pile=view.pile,
            turn=view.turn,
            ranks=[rank.code for rank in view.ranks],
            may_pass=view.may_pass,
            must_play=consequences.must_play(view, match.game.turns),
            claim=claim_line(view.claim) if view.claim else None,
            tell=match.tell,
            letting_go=consequences.letting_go(view),
            reveal=match.reveal,
            high_stakes=stakes.high_stakes(match),
            places=view.places,
            loser=consequences.loser(view),
            to_act=[],
            cover=None,
            hand=None,
            may_skip=match.may_skip,
            skipping=match.skipping,
            may_move_on=match.phase in INTERLUDES and host_controls.plays_alone(table),
            may_hint=False,
            lesson=lesson.step(table, match) if table.kind == "lesson" else None,
            review=match.dealt.review if match.archived and not match.ending else None,
            sets=match.sets,
            discarded_ranks=[rank.code for rank in view.discarded_ranks],
            deal=match.deal,
            lives=view.lives,
            answerer=match.answers_then_plays,
            must_call=match.must_call,
            face_up=view.face_up,
            lead=match.lead,
            passed=view.passed if view.rules.passers_out else (),
        )

    def _member(self, member: Member, seats: list[updates.SeatShown]) -> updates.MemberShown:
        table = self.table
        wants_seat = member.sitting and member.here and member.asks_for is None
        has_seat = table.holds_cards(member) or any(seat.member == member.id for seat in seats)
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
            wins=table.scores[member_key(member.id)],
            dealt_in=member.dealt_in,
            moves=member.moves,
            ready=member.ready,
            helped=member_key(member.id) in table.helped,
            table_full=wants_seat and not has_seat,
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


def _names(table: Table) -> dict[str, Text]:
    """By key, the names of all who have a score or a seat in the latest game.

    Someone who has gone is marked if their name is now another's.
    """
    seats = table.match.seats if table.match else ()
    names = table.scores.names | {seat.key: seat.name for seat in seats}
    present = table.present_keys()
    names |= {member_key(member.id): member.name for member in table.roster.members.values()}
    taken = {look for key in present & names.keys() for look in looks(spelling(names[key]))}
    for key, name in reversed(names.items()):
        if key not in present:
            readings = looks(spelling(name))
            names[key] = name if taken.isdisjoint(readings) else message("seat-left", player=name)
            taken |= readings
    return names


def _scores(table: Table, names: Mapping[str, Text]) -> list[updates.Score]:
    seated = {seat.key for seat in table.match.seats} if table.match else set()
    listed = seated | set(map(member_key, table.roster.members))
    listed.update([key for key in table.scores.names if key not in listed][-_MOST_GONE:])
    ranked = table.scores.most_common()
    return [updates.Score(names[key], wins, key) for key, wins in ranked if key in listed]


def _seat(table: Table, seat: log.Seat, name: Text) -> updates.SeatShown:
    wins, helped = table.scores[seat.key], table.is_helped(seat)
    return updates.SeatShown(name, seat.level, seat.member, wins, helped=helped, key=seat.key)


def _seating(table: Table, match: Match, names: Mapping[str, Text]) -> updates.Seating:
    rules = match.game.rules
    seats = [_seat(table, seat, names[seat.key]) for seat in match.seats]
    for shown in seats:
        shown.plays_as = plays_as(shown.level, rules)
    return updates.Seating(
        seats=seats,
        mine=(),
        rules=rules,
        ranks=[rank.code for rank in rules.claimable],
        paragraphs=describe(rules),
        true_as=true_as(rules),
        true_counts=consequences.true_counts(rules),
        nearly_out=NEARLY_OUT,
        pack_ranks=[rank.code for rank in rules.ranks],
        undealt=0 if rules.lives else rules.undealt,
        known_deal=match.dealt.known,
        day=match.dealt.day,
        master_plays_as=plays_as("master", rules),
    )


def _next_seats(table: Table) -> list[updates.SeatShown]:
    seats = [_seat(table, seat, seat.name) for seat in next_seats(table)]
    if table.kind == "room":
        plans = {plan_key(plan): number for number, plan in enumerate(table.setup.seats)}
        for shown in seats:
            shown.plan = plans.get(shown.key)
    return seats
