"""Tallying conduct from a game's events, and carrying the tallies over a series of games."""

from collections import deque
from collections.abc import Hashable, Sequence

from idoubtit.bots.conduct import (
    CALLS_SEAT,
    HABITS,
    NOBODY,
    Conduct,
    note_answer,
    note_play,
    note_shown,
)
from idoubtit.bots.pile_memory import deal_of
from idoubtit.engine.actions import Play
from idoubtit.engine.events import Called, Cleared, Dealt, Discarded, Played, Reveal, Stood
from idoubtit.engine.record import Tallies
from idoubtit.engine.view import View

REMEMBERED_GAMES = 10
"""Older games are forgotten, since people change their ways."""


class Onlooker:
    """Adds one game's events to the `earlier` tallies. It reads nothing that a seat alone knows."""

    def __init__(self, view: View, earlier: Sequence[Conduct] = ()) -> None:
        self._counts = list(deal_of(view).counts)
        self.conduct = [each.copy() for each in earlier]
        """By seat."""
        self.conduct += [Conduct() for _ in self._counts[len(earlier) :]]
        self._rules = view.rules
        self._pile = self._read = 0
        self._play: Played

    def update(self, view: View) -> list[Conduct]:
        """The tallies, with every play that is settled in this later view of the same game."""
        for event in view.events[self._read :]:
            if isinstance(event, Dealt):
                self._counts, self._pile = list(event.counts), 0
            elif isinstance(event, Played) and event.face_up:  # which shows no habit
                self._counts[event.seat] -= event.count
                self._pile += event.count
            elif isinstance(event, Played):
                self._play = event
            elif isinstance(event, Stood):
                self._settle(event.count, None)
            elif isinstance(event, Reveal):
                self._settle(len(event.cards), event)
                if event.taker is not None:
                    self._counts[event.taker] += self._pile
                self._pile = 0
            elif isinstance(event, Cleared):
                self._pile = 0
            elif isinstance(event, Discarded):
                self._counts[event.seat] -= len(event.cards)
        self._read = len(view.events)
        return self.conduct

    def _settle(self, put_down: int, reveal: Reveal | None) -> None:
        seat, count = self._play.seat, self._play.count
        self._pile += put_down
        self._counts[seat] -= put_down
        left, bluff = self._counts[seat], bool(reveal and reveal.bluff)
        note_play(self.conduct[seat], count, left)
        if reveal:
            true = len(Play(reveal.cards, self._play.rank).true_cards)
            note_shown(self.conduct[seat], count, left, true, bluff)
        caller = reveal.caller if isinstance(reveal, Called) else NOBODY
        for hearer in [reveal.answerer] if reveal else self._could_call(seat):
            note_answer(
                self.conduct[hearer], seat, count, left, self._pile, hearer == caller, bluff
            )

    def _could_call(self, player: int) -> tuple[int, ...]:
        in_game = tuple(seat for seat, count in enumerate(self._counts) if count)
        return self._rules.answerers(player, in_game)


class Series:
    """The latest games of some players, who may change seats, leave or join between games."""

    def __init__(self) -> None:
        self._games: deque[tuple[Sequence[Hashable], list[Conduct]]] = deque(
            maxlen=REMEMBERED_GAMES
        )

    def add(self, players: Sequence[Hashable], view: View) -> None:
        """Tally a game. `players` identifies who sat in each seat, and `view` may be anyone's."""
        self._games.append((players, Onlooker(view).update(view)))

    def conduct_of(self, players: Sequence[Hashable]) -> list[Conduct]:
        """The tallies of these players, for a game in which they sit in this order."""
        totals = [Conduct() for _ in players]
        for then, conduct in self._games:
            seats = {old: players.index(each) for old, each in enumerate(then) if each in players}
            habits = {habit: habit for habit in range(CALLS_SEAT)}
            habits |= {CALLS_SEAT + old: CALLS_SEAT + new for old, new in seats.items()}
            for old, new in seats.items():
                for was, now in habits.items():
                    totals[new].times[now] += conduct[old].times[was]
                    totals[new].chances[now] += conduct[old].chances[was]
        return totals

    def tallies_of(self, players: Sequence[Hashable]) -> Tallies:
        """The same, as a record stores them."""
        if not self._games:
            return Tallies(0)
        conduct, used = self.conduct_of(players), CALLS_SEAT + len(players)
        times = [list(map(int, each.times[:used])) for each in conduct]
        chances = [list(map(int, each.chances[:used])) for each in conduct]
        return Tallies(len(self._games), times, chances)


def conduct_from(tallies: Tallies, seats: int) -> list[Conduct]:
    """A habit that the record leaves out was never seen, and one that is not known is ignored."""

    def fitted(counts: list[int]) -> list[float]:
        return [*counts, *[0.0] * HABITS][:HABITS]

    if not tallies.times:
        return [Conduct() for _ in range(seats)]
    return [Conduct(fitted(tallies.times[n]), fitted(tallies.chances[n])) for n in range(seats)]
