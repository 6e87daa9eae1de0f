"""Adding up a tournament's results.

A game counts as its winner beating each other bot, and as everyone else beating a bot that
forfeited.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from idoubtit.lab.tournament.games import Result
from idoubtit.lab.tournament.ratings import rate


class Standing(NamedTuple):
    name: str
    games: int
    wins: int
    rating: float
    low: float
    high: float
    forfeits: int


@dataclass
class Forfeits:
    """The `games` that one bot forfeited, and its `problem` in the first of them."""

    name: str
    games: int
    first_game: int
    problem: str


class Ranking:
    """The results may be added in any order, and give the same standings."""

    def __init__(self, names: Sequence[str], seats: int) -> None:
        self.games = self.unfinished = 0
        self._names, self._seats = names, seats
        self._played, self._wins = Counter[int](), Counter[int]()
        self._beat = Counter[tuple[int, int]]()
        self.forfeits: dict[int, Forfeits] = {}
        """By bot."""

    def add(self, result: Result) -> None:
        self.games += 1
        self.unfinished += result.winner is None
        self._played.update(result.seating)
        forfeited = [forfeit.bot for forfeit in result.forfeits]
        played_on = [bot for bot in result.seating if bot not in forfeited]
        self._beat.update((bot, loser) for bot in played_on for loser in forfeited)
        if (winner := result.winner) is not None:
            self._wins[winner] += 1
            self._beat.update((winner, bot) for bot in played_on if bot != winner)
        for bot, problem in result.forfeits:
            game = result.number + 1
            noted = self.forfeits.setdefault(bot, Forfeits(self._names[bot], 0, game, problem))
            noted.games += 1
            if game < noted.first_game:
                noted.first_game, noted.problem = game, problem

    @property
    def forfeiters(self) -> list[Forfeits]:
        return [self.forfeits[bot] for bot in sorted(self.forfeits)]

    def standings(self) -> list[Standing]:
        """Best first."""
        bots, rows = range(len(self._names)), []
        # A bot that fails and never wins sinks without end, and would lift the others as it did.
        averaged = [bot for bot in bots if self._wins[bot] or bot not in self.forfeits]
        for bot, rating in enumerate(rate(len(bots), self._beat, self._seats, averaged or bots)):
            forfeits = self.forfeits[bot].games if bot in self.forfeits else 0
            row = self._names[bot], self._played[bot], self._wins[bot], *rating, forfeits
            rows.append(Standing(*row))
        return sorted(rows, key=lambda row: -row.rating)
