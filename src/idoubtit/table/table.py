"""A table's state, which is its log folded up. Only `apply` changes it."""

from collections import Counter, deque

from idoubtit.bots.bot import Bot
from idoubtit.table import log
from idoubtit.table.clock import Clock
from idoubtit.table.house import House
from idoubtit.table.match import Match
from idoubtit.table.roster import Member, Roster
from idoubtit.table.setup import Kind, Setup
from idoubtit.table.shown import ReactionShown

_RECEIPTS_KEPT = 200
_REACTIONS_KEPT = 6


class Table:
    def __init__(self, house: House) -> None:
        self.house = house
        self.length = 0
        """How many entries the log has."""
        self.revision = 0
        """Rises whenever something other than the play of the cards changes."""
        self.kind: Kind = "local"
        self.setup = Setup()
        self.roster = Roster()
        self.clock = Clock()
        self.paused = False
        self.match: Match | None = None
        self.games = 0
        self.stirred = 0
        """The table time at which the host last had something new to do, or did something."""
        self.scores: Counter[tuple[int | None, str]] = Counter()
        """Wins by member and name: a guest who takes a computer's name does not take its wins."""
        self.reactions: deque[ReactionShown] = deque(maxlen=_REACTIONS_KEPT)
        self.receipts: deque[str] = deque(maxlen=_RECEIPTS_KEPT)
        self.bots: dict[int, Bot] = {}
        """By seat, made when first needed. They are no part of the state: a view rebuilds one."""

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.game.over

    def person_at(self, seat: int) -> Member | None:
        """The member who decides for `seat` now; None if a computer player does."""
        member = self.match.seats[seat].member if self.match else None
        person = None if member is None else self.roster.members[member]
        return None if person is None or person.covered else person

    def apply(self, entry: log.Entry) -> None:
        if isinstance(stall := entry.facts[0], log.Stalled):
            self.clock = self.clock.stopped_at(stall.since)
        self.clock = self.clock.moved_to(entry.at)
        for fact in entry.facts:
            if isinstance(fact, log.MatchFact):
                self._apply_to_match(fact)
            else:
                self._apply_to_room(fact)
                self.revision += 1
                if self._stirs_host(fact):
                    self.stirred = self.clock.elapsed
        if entry.receipt:
            self.receipts.append(entry.receipt)
        if self.clock.running != self._should_run():
            self.clock = self.clock._replace(running=not self.clock.running)
            self.revision += 1
        self.length += 1

    def _stirs_host(self, fact: log.Fact) -> bool:
        by_host = getattr(fact, "member", None) == self.roster.host
        return by_host or isinstance(fact, log.Joined | log.SetupChanged | log.Left)

    def _should_run(self) -> bool:
        if self.paused or (self.match and self.match.looking is not None):
            return False
        return any(member.attentive for member in self.roster.members.values())

    def _apply_to_match(self, fact: log.MatchFact) -> None:
        assert self.match
        was_playing = self.playing
        self.match.apply(fact, self.clock.elapsed)
        if isinstance(fact, log.CardsPlayed):
            self.match.window_s = self.setup.options.window_s
        if isinstance(fact, log.BotFailed):
            self.bots.pop(fact.seat, None)
            self.revision += 1
        if was_playing and not self.playing:
            winner = self.match.dealt.seats[self.match.game.places[0]]
            self.scores[winner.member, winner.name] += 1
            self.stirred = self.clock.elapsed
            self.roster.uncover_those_here(self.clock.elapsed)
            self.revision += 1

    def _apply_to_room(self, fact: log.Fact) -> None:
        time = self.clock.elapsed
        match fact:
            case log.Opened(_, kind, setup):
                self.kind, self.setup = kind, setup
            case log.SetupChanged(setup):
                self.setup = setup
            case log.Paused(paused):
                self.paused = paused
                if self.match:
                    self.match.lifted_on = None
            case log.Reacted(member, reaction):
                self.reactions.append(ReactionShown(self.length, member, reaction))
            case log.GameDealt():
                self.match = Match(fact, self.match.play if self.match else 0, time)
                self.games += 1
                self.paused, self.bots = False, {}
                self.scores.update({(seat.member, seat.name): 0 for seat in fact.seats})
            case _ if isinstance(fact, log.MemberFact):
                self.roster.apply(fact, time)
                self._follow_roster()

    def _follow_roster(self) -> None:
        """Give leavers' seats to the computer, and put back a cover whose page has gone."""
        if not self.match:
            return
        for number, seat in enumerate(self.match.seats):
            if seat.member is not None and seat.member not in self.roster.members:
                self.match.hand_to_computer(number)
        if self.match.lifted_on not in self.roster.links():
            self.match.lifted_on = None
