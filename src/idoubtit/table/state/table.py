"""A table's state, built by applying the entries of its log in order. Nothing else changes it."""

from collections import deque
from collections.abc import Hashable
from operator import attrgetter
from typing import assert_never

from msgspec import Struct, structs

from idoubtit.bots.bot import Bot
from idoubtit.bots.series import Series
from idoubtit.table.commands import Reaction
from idoubtit.table.config import TableConfig
from idoubtit.table.names import seat_called_you
from idoubtit.table.setup import Kind, Setup
from idoubtit.table.state import keyless_logs, log
from idoubtit.table.state.clock import TableClock
from idoubtit.table.state.line_up import LineUp, member_key, plan_key
from idoubtit.table.state.match import Match
from idoubtit.table.state.receipts import Receipts
from idoubtit.table.state.roster import Member, Roster
from idoubtit.table.state.scores import Scores
from idoubtit.table.tour import TOUR, TourTable
from idoubtit.text import Text

_PLAYS_IN_PERSON = attrgetter("plays_in_person")
_FACTS_THAT_RESTART_HOST_WAIT = (log.Joined, log.SetupChanged, log.Left, log.LockChanged)
_REACTIONS_KEPT = 6


class ReactionShown(Struct):
    """`number` rises with each reaction, so a client can tell which it has shown."""

    number: int
    member: int
    reaction: Reaction


class PauseShown(Struct):
    """A room's game was last paused, or resumed, by the host of this `name`.

    `member` is their id, until they leave the room.
    """

    paused: bool
    name: Text
    member: int | None


class Table:
    def __init__(self, config: TableConfig) -> None:
        self.config = config
        self.length = 0
        """How many entries the log has."""
        self.revision = 0
        """Rises whenever something other than the play of the cards changes."""
        self.kind: Kind = "local"
        self.setup = Setup()
        self.tour: TourTable | None = None
        self.roster = Roster()
        self.clock = TableClock()
        self.paused = False
        self.pause: PauseShown | None = None
        self._paused_ms = 0
        """How far room time is ahead of table time."""
        self._room_clock_runs_in_pause = False
        self.line_up = LineUp()
        self.helped: set[str] = set()
        """The keys of the people whom the host allows hints."""
        self.match: Match | None = None
        self.games = 0
        self._series = Series()
        self.host_wait_from = 0
        """The room time at which the host last had something new to do, or did something."""
        self.deal_wait_from = 0
        """The table time at which the last game ended, or someone came to an empty table."""
        self.scores = Scores()
        self.reactions: deque[ReactionShown] = deque(maxlen=_REACTIONS_KEPT)
        self.receipts = Receipts()
        self.bots: dict[int, Bot] = {}
        """By seat, made when first needed. They are no part of the state: a view rebuilds one."""

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.game.over

    @property
    def online(self) -> bool:
        """Each person has a device of their own, and the game does not wait long for any."""
        return self.kind in ("room", "public")

    @property
    def room_clock(self) -> TableClock:
        clock = self.clock
        return TableClock(
            self._room_time, clock.at, clock.running or self._room_clock_runs_in_pause
        )

    @property
    def waits_for_host(self) -> bool:
        """Nothing will be played until the host deals or resumes."""
        return self.paused or not self.playing

    @property
    def _room_time(self) -> int:
        return self.clock.elapsed + self._paused_ms

    def is_helped(self, seat: log.Seat) -> bool:
        return seat.key in self.helped

    def present_keys(self) -> set[str]:
        """Those of the players who have not left the table or been taken out of its set-up."""
        return {
            *map(member_key, self.roster.members),
            *map(plan_key, self.line_up.plans_and_spares),
        }

    def person_at(self, seat: int) -> Member | None:
        """The member who decides for `seat` now; None if a computer player does."""
        member = self.match.seats[seat].member if self.match else None
        person = None if member is None else self.roster.members[member]
        return None if person is None or person.has_stand_in else person

    def holds_cards(self, member: Member) -> bool:
        """Whether they have a seat in a game that is being played."""
        return self.playing and self.match is not None and bool(self.match.seats_of(member.id))

    def host_candidates(self) -> list[Member]:
        """The guests who could become the host, in order: those who have been given a seat.

        Between games a seat in the next one counts, unless its guest may be one who was removed.
        """
        roster = self.roster
        if self.playing:
            seated = list(filter(self.holds_cards, roster.members.values()))
        else:
            seated = [m for m in roster.next_players() if m.dealt_in or not m.may_have_been_removed]
        guests = (member for member in seated if member.id != roster.host)
        return sorted(
            guests, key=lambda m: (not m.plays_in_person, not m.dealt_in, m.id < roster.host)
        )

    def next_host(self) -> Member | None:
        """The first of the `host_candidates`, if they are there to take the role."""
        candidates = self.host_candidates()
        return candidates[0] if candidates and candidates[0].plays_in_person else None

    def apply(self, entry: log.Entry) -> None:
        stall = entry.facts[0] if isinstance(entry.facts[0], log.Stalled) else None
        if self._room_clock_runs_in_pause:
            self._paused_ms += max(0, (stall.since if stall else entry.at) - self.clock.at)
        if stall:
            self.clock = self.clock.stopped_at(stall.since)
        self.clock = self.clock.moved_to(entry.at)
        for fact in entry.facts:
            if isinstance(fact, log.MatchFact):
                self._apply_to_match(fact)
                continue
            if self.waits_for_host and not self.next_host():
                self.host_wait_from = self._room_time  # nobody has been kept waiting
            if isinstance(fact, log.MemberFact):
                self._apply_to_roster(fact)
            else:
                self._apply_to_table(fact)
            self.revision += 1
            if self._restarts_host_wait(fact):
                self.host_wait_from = self._room_time
        if entry.receipt:
            self.receipts.add(entry.receipt)
        if self.clock.running != self._should_run():
            self.clock = self.clock.set_running(not self.clock.running)
            self.revision += 1
        self._room_clock_runs_in_pause = (
            self.paused and self.kind == "room" and self._anyone_plays_in_person()
        )
        self.length += 1

    def _restarts_host_wait(self, fact: log.Fact) -> bool:
        by_host = getattr(fact, "member", None) == self.roster.host
        return by_host or isinstance(fact, _FACTS_THAT_RESTART_HOST_WAIT)

    def _should_run(self) -> bool:
        if self.paused or (self.match and self.match.looking is not None):
            return False
        return self._anyone_plays_in_person()

    def _anyone_plays_in_person(self) -> bool:
        return any(map(_PLAYS_IN_PERSON, self.roster.members.values()))

    def _apply_to_match(self, fact: log.MatchFact) -> None:
        assert self.match
        was_playing, seats = self.playing, self.match.seats.copy()
        self.match.apply(fact, self.clock.elapsed)
        if isinstance(fact, log.CardsPlayed):
            self.match.window_s = self.setup.options.window_s
        if isinstance(fact, log.BotFailed):
            self.bots.pop(fact.seat, None)
        if self.match.seats != seats:
            self.revision += 1
        if was_playing and not self.playing:
            self.scores.note_win(self.match.seats[self.match.game.places[0]])
            self.host_wait_from = self._room_time
            self.deal_wait_from = self.clock.elapsed
            if self.roster.has_host:  # or the idle must say that they are back, to be dealt in
                self.roster.dismiss_stand_ins_of_those_here(self.clock.elapsed)
            self.revision += 1

    def _apply_to_table(self, fact: log.TableFact) -> None:
        match fact:
            case log.Opened(_, kind, setup, tour):
                self.tour = TOUR.get(tour or "")
                self.kind, self.roster.has_host = kind, kind != "public"
                self._set_up(setup)
            case log.SetupChanged(setup, kept_names):
                self._set_up(setup)
                self.line_up.kept_names |= kept_names
            case log.SeatsArranged(order):
                self.line_up.order = keyless_logs.order_by_key(order, self.line_up)
            case log.HintsAllowed(who, allowed):
                keys = self._keys_of(who)
                self.helped = self.helped | keys if allowed else self.helped - keys
            case log.Paused(paused, host):
                self.paused = paused
                by = None if host is None else self.roster.members[host]
                self.pause = PauseShown(paused, by.name, by.id) if by else None
                if self.match:
                    self.match.lifted_on = None
            case log.Reacted(member, reaction):
                self.reactions.append(ReactionShown(self.length, member, reaction))
            case log.GameDealt():
                self._begin_match(fact)
            case log.Stalled():
                pass  # `apply` has left that time out of the clock
            case _:
                assert_never(fact)

    def _set_up(self, setup: Setup) -> None:
        self.line_up.change(setup.seats)
        self.setup = structs.replace(setup, seats=self.line_up.plans)
        if self.match and self.playing:
            self.match.options = setup.options

    def _keys_of(self, member_or_name: int | Text) -> set[str]:
        if isinstance(member_or_name, int):
            return {member_key(member_or_name)}
        assert self.match
        return {seat.key for seat in self.match.seats if seat.name == member_or_name}

    def _begin_match(self, dealt: log.GameDealt) -> None:
        if not all(seat.key for seat in dealt.seats):
            dealt = keyless_logs.add_keys(dealt, self.kind == "room", self.line_up, self.scores)
        if self.match:
            self._series.add(_players(self.match.dealt), self.match.public)
        plays_before = self.match.play if self.match else 0
        self.match = Match(dealt, plays_before, self.clock.elapsed, seat_called_you(self.setup))
        self.match.options = self.setup.options
        self.match.among_strangers = self.kind == "public"
        self.match.earlier = self._series.tallies_of(_players(dealt))
        self.games += 1
        self.paused, self.pause, self.bots = False, None, {}
        self.scores.note_deal(dealt.seats, self.present_keys())
        for person in self.roster.members.values():
            person.ready = False
            person.dealt_in |= bool(self.match.seats_of(person.id))

    def _apply_to_roster(self, fact: log.MemberFact) -> None:
        """Also gives leavers' seats to the computer, and lowers a cover whose page has gone."""
        if not self.roster.members:
            self.deal_wait_from = self.clock.elapsed
        self.roster.apply(fact, self.clock.elapsed, self._room_time)
        if self.pause and self.pause.member not in self.roster.members:
            self.pause = PauseShown(self.pause.paused, self.pause.name, None)
        if not self.match:
            return
        for seat in self.match.seats:
            if seat.member is not None and seat.member not in self.roster.members:
                self.match.note_leaving(seat.member)
        if self.match.lifted_on not in self.roster.connections():
            self.match.lifted_on = None


def _players(dealt: log.GameDealt) -> list[Hashable]:
    """Whose habits each seat has. A computer player whose level has changed has new ones."""
    return [(seat.key, seat.level) for seat in dealt.seats]
