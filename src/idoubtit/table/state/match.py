"""One game at a table: the engine's `Game`, and what the table adds to it.

That is the seats, the pauses for the deal, a reveal or a discard, the covers of a shared device,
the public history, and the notes that a review will want.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Literal, assert_never

from msgspec import structs

from idoubtit.bots import STAND_IN
from idoubtit.engine.actions import Play
from idoubtit.engine.cards import Card
from idoubtit.engine.events import Believed, Called
from idoubtit.engine.face_up import SetLine
from idoubtit.engine.record import Answer, Expression, Record, Tallies, TurnNotes, dealt_game
from idoubtit.engine.view import View
from idoubtit.table.setup import Options
from idoubtit.table.state import log
from idoubtit.table.state.actions import action_of
from idoubtit.table.state.deal_ending import DealEnding
from idoubtit.table.state.history import (
    ClearLine,
    DealLine,
    LeadLine,
    Line,
    RevealLine,
    lines_at_deal,
    lines_between,
)
from idoubtit.text import message
from idoubtit.text.names import COLOURS, distinct

Phase = Literal["dealing", "turn", "window", "reveal", "discard", "over"]
INTERLUDES = ("dealing", "reveal", "discard")


class Match:
    def __init__(self, dealt: log.GameDealt, plays_before: int, time: int, you: int | None) -> None:
        """`you` is the seat of a lone player who gave no name."""
        self.dealt = dealt
        self.options = Options()
        """The table's options, which follow any change until the game is over."""
        self.game = dealt_game(dealt.rules, dealt.hands, dealt.first, dealt.rank, dealt.later_deals)
        self.public = self.game.public_view()
        """What a watcher knows."""
        self.seats = list(dealt.seats)
        self._seats_by_member: dict[int, tuple[int, ...]] = {}
        for number, seat in enumerate(self.seats):
            if seat.member is not None:
                self._seats_by_member[seat.member] = (*self.seats_of(seat.member), number)
        self.earlier = Tallies(0)
        """The players' habits in the table's earlier games."""
        self.among_strangers = False
        """If so, a stand-in's name says that it is a computer player."""
        self.revision = 0
        """Rises whenever something changes that a watcher can see."""
        self.lines: list[Line] = lines_at_deal(self.public)
        self.sets = [line for line in self.lines if isinstance(line, SetLine)]
        """Those that the latest deal or reveal completed, until their pause has ended."""
        self.deal = next((line for line in self.lines if isinstance(line, DealLine)), None)
        """With lives, the deal that is being shown."""
        self.lives_at_deal = self.public.lives
        self.ending: DealEnding | None = None
        """While the call that ended that deal is being shown. The engine is already past it."""
        self.lead: LeadLine | None = None
        """The card that was led face up in this round."""
        self.fresh: dict[int, list[Card]] = {}
        """What each seat has taken from piles since it last played."""
        self.bluffs_stood: Counter[int] = Counter()
        """By seat, the bluffs that everyone let go. Only that seat may be told."""
        self._claim_is_bluff = False
        self.started = time
        self.since = time
        """The table time at which the present phase began."""
        self.window_s: int | None = None
        """As it was set when the open play was made: a bluffing host cannot cut it short."""
        self.reveal: RevealLine | ClearLine | None = None
        self.looking: int | None = None
        """The seat that has stopped the call window to look at its hand."""
        self.lifted_on: str | None = None
        """The name of the connection on which the cover is lifted."""
        self.skipping = False
        self.archived = False
        self.late_calls = 0
        self.late_calls_archived = 0
        """How many of those the stored record has: one can come after the game has ended."""
        self._you = you
        self._plays_before = plays_before
        self._notes: list[TurnNotes] = []
        self.phase: Phase = "dealing"
        self.waiting: tuple[int, ...] = ()
        """The seats that may act now."""

    @property
    def play(self) -> int:
        """The number of the open play, or else of the next. It runs on from game to game."""
        return self._plays_before + self.game.turns + (not self.game.claim)

    @property
    def tell(self) -> Expression | None:
        """What the face of the open claim's player shows."""
        return self._notes[-1].tell if self.phase == "window" else None

    def shown_to(self, seat: int | None) -> View:
        """What to show a seat, or with None a watcher."""
        if self.ending:
            return self.ending.shown_to(seat)
        return self.public if seat is None else self.game.view(seat)

    def seats_of(self, member: int) -> tuple[int, ...]:
        return self._seats_by_member.get(member, ())

    def hands_of(self, member: int) -> tuple[int, ...]:
        """The seats that take turns with a member's device. With lives, those dealt in."""
        mine, lives = self.seats_of(member), self.lives_at_deal
        return tuple(seat for seat in mine if lives[seat]) if lives and len(mine) > 1 else mine

    def cover_for(self, member: int) -> int | None:
        """The seat that a shared device's cover names, if one is up or lifted."""
        mine = self.hands_of(member)
        if len(mine) < 2:
            return None
        seat = self.game.turn if self.phase == "turn" else self.answers_then_plays
        return seat if seat in mine else self.looking

    @property
    def answers_then_plays(self) -> int | None:
        """The one seat that may call the open claim, if letting it go begins that seat's turn."""
        rules, claim = self.game.rules, self.game.claim
        if not claim or rules.callers != "next" or rules.believe or rules.passers_out:
            return None
        ends_game = (
            claim.last and not rules.lives and rules.ends_at_place(len(self.game.places) + 1)
        )
        return None if ends_game else self.waiting[0]

    @property
    def answer_is_a_turn(self) -> bool:
        """Whether the table waits for the answer to the open claim as it does for a play."""
        if self.game.rules.believe or self.game.rules.lives:
            return True
        seat = self.answers_then_plays
        member = None if seat is None else self.seats[seat].member
        return member is not None and self.cover_for(member) is not None

    @property
    def must_call(self) -> int | None:
        """With lives, the last seat with cards, while the claim that it has to call is on show."""
        return self.ending.call.by if self.ending and not self.ending.call_is_shown else None

    @property
    def only_computers_left(self) -> bool:
        return all(map(self.public.is_out, self._seats_of_people()))

    @property
    def may_skip(self) -> bool:
        """With lives it goes by the deal on show, so that it tells nothing of how that ends."""
        if self.skipping:
            return False
        if lives := self.lives_at_deal:
            return self.phase != "over" and not any(lives[s] for s in self._seats_of_people())
        return self.only_computers_left and not self.game.over

    def _seats_of_people(self) -> Iterator[int]:
        return chain.from_iterable(self._seats_by_member.values())

    def notes_on(self, play: int) -> TurnNotes | None:
        turn = play - self._plays_before - 1
        return self._notes[turn] if 0 <= turn < len(self._notes) else None

    def note_leaving(self, member: int) -> None:
        for seat in self._seats_by_member.pop(member, ()):
            self.seats[seat] = structs.replace(self.seats[seat], member=None)
        self._seat_stand_ins()

    def _seat_stand_ins(self) -> None:
        """Replace leavers who still have cards to play, so that a win is not theirs."""
        for number, seat in enumerate(self.seats):
            left = seat.member is None and seat.level is None
            plays_on = (self.public.lives or self.public.counts)[number]
            if left and plays_on and not self.game.over:
                stand_in = message("seat-stand-in", player=seat.name)
                if self.among_strangers:
                    stand_in = message("seat-computer-for", player=seat.name)
                name = distinct(stand_in, (other.name for other in self.seats))
                self.seats[number] = log.Seat(name, STAND_IN, None, f"s{seat.key}.{self.play}")

    def apply(self, fact: log.MatchFact, time: int) -> None:
        match fact:
            case log.CardsPlayed():
                self._notes.append(TurnNotes(fact.seat, fact.thought, tell=fact.tell))
                self._move(fact, time)
            case log.TurnPassed():
                self._notes.append(TurnNotes(fact.seat, fact.thought))
                self._move(fact, time)
            case log.Answered(seat, answer, thought):
                self._notes[-1].answers[seat] = Answer(seat, answer, thought)
                self._move(fact, time)
            case log.CalledLate(seat, play):
                if notes := self.notes_on(play):
                    notes.answers[seat] = Answer(seat, "too-late")
                    self.late_calls += 1
            case log.StoppedToLook(seat):
                self.looking, self.lifted_on = seat, None
            case log.CoverLifted(connection):
                self.lifted_on = connection
            case log.CoverLowered():
                self.looking = self.lifted_on = None
            case log.InterludeEnded():
                self._end_interlude(time)
            case log.Skipped():
                self.skipping = True
                self.revision += 1
            case log.BotFailed(seat):
                self.seats[seat] = structs.replace(self.seats[seat], level=STAND_IN)
            case log.Archived():
                self.archived, self.late_calls_archived = True, self.late_calls
                self.revision += 1
            case _:
                assert_never(fact)

    def _move(self, fact: log.MoveFact, time: int) -> None:
        before, action = self.public, action_of(fact)
        seats = (None, *range(len(self.seats))) if before.lives else ()
        views = {seat: self.shown_to(seat) for seat in seats}
        self.game.apply(fact.seat, action)
        self.looking = self.lifted_on = None
        if before.claim and self.game.claim:
            self.waiting = self.game.waiting
            return  # the window is still open for the others, who are not told of this answer
        self.public = self.game.public_view()
        self._seat_stand_ins()
        if isinstance(action, Play):
            self.fresh.pop(fact.seat, None)
            self._claim_is_bluff = action.bluff
        lines = lines_between(before, self.public)
        if self.public.lives != before.lives:
            self._end_deal(views, lines)
            self._begin_phase(time)
            return
        for line in lines:
            self.lines.append(line)
            if isinstance(line, LeadLine):
                self.lead = line
            if isinstance(line, RevealLine | ClearLine):
                self.reveal, self.lead = line, None
            if isinstance(line, RevealLine) and line.taker is not None:
                line.forfeit = self.options.forfeit
                seen = self.game.view(line.taker).events[len(before.events) :]
                taken = next(event for event in seen if isinstance(event, Called | Believed))
                self.fresh.setdefault(line.taker, []).extend(taken.pile or ())
            if isinstance(line, SetLine):
                self.sets = [*self.sets, line]
                fresh = self.fresh[line.seat]
                self.fresh[line.seat] = [card for card in fresh if str(card) not in line.cards]
        if before.claim and self._claim_is_bluff and not isinstance(self.reveal, RevealLine):
            self.bluffs_stood[before.claim.seat] += 1
        self._begin_phase(time)

    def _end_deal(self, views: dict[int | None, View], lines: list[Line]) -> None:
        at, call = next((n, line) for n, line in enumerate(lines) if isinstance(line, RevealLine))
        call.forfeit = self.options.forfeit
        self.lines += lines[:at]
        self.ending = DealEnding(views, call, lines[at + 1 :])
        if not call.unasked:
            self._show_call(self.ending)

    def _show_call(self, ending: DealEnding) -> None:
        ending.call_is_shown, self.reveal = True, ending.call
        self.lines.append(ending.call)

    def _end_interlude(self, time: int) -> None:
        self.reveal, deal = None, None
        if self.phase == "discard":
            self.sets = []
        if self.ending and not self.ending.call_is_shown:
            self._show_call(self.ending)
        elif self.ending:
            self.lines += self.ending.after
            deal = next((line for line in self.ending.after if isinstance(line, DealLine)), None)
            self.ending = None
        self._begin_phase(time)
        if deal:
            self.deal, self.lives_at_deal = deal, self.public.lives
            self.phase, self.waiting = "dealing", ()

    def _begin_phase(self, time: int) -> None:
        game = self.game
        if self.reveal:
            self.phase, self.waiting = "reveal", ()
        elif self.ending:
            self.phase, self.waiting = "window", ()
        elif self.sets:
            self.phase, self.waiting = "discard", ()
        else:
            self.phase = "over" if game.over else "window" if game.claim else "turn"
            self.waiting = game.waiting
        self.since = time
        self.revision += 1

    def record(self) -> Record:
        """Whoever the table called "You" goes by their colour, since others may read this."""
        names, levels = [s.name for s in self.seats], [s.level for s in self.dealt.seats]
        if self._you is not None:
            names[self._you] = distinct(COLOURS[self._you], names)
        record = Record.of(self.game, names, levels, notes=self._notes, you=self._you)
        record.call_word = self.options.call
        if "master" in levels:
            record.earlier = self.earlier
        return record
