"""The score of an arena: each bot's share of the wins, how sure that is, and what went wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist, median_low
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Failure(NamedTuple):
    """What a bot did wrong, and a record of the game that stops just before it."""

    bot: int
    problem: str
    record: bytes


class Outcome(NamedTuple):
    """How one game ended. Bots are numbered in the order they were given, whatever their seats."""

    turns: int
    winner: int | None
    failure: Failure | None = None
    record: bytes = b""
    """The whole game with the bots' reasons, if the arena keeps records."""
    more_places: bool = False
    """It had a winner, but was stopped before the other places were settled."""


class Score(NamedTuple):
    """A bot's first places, as a share of all games with its 95% interval."""

    name: str
    wins: int
    share: float
    low: float
    high: float


class Lengths(NamedTuple):
    """The lengths of the games, in turns."""

    median: int
    p99: int
    max: int


@dataclass
class Failures:
    """The games that one bot broke, with the first of them to show how."""

    name: str
    games: int
    first_game: int
    problem: str
    record: bytes


class Standings:
    """Adds up the outcomes of games between the bots with these `names`."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._wins = [0] * len(names)
        self._turns: list[int] = []
        self.unfinished = 0
        """Games that ran out of turns, or that a bot broke."""
        self._failures: dict[int, Failures] = {}

    def add(self, outcome: Outcome) -> None:
        self._turns.append(outcome.turns)
        self.unfinished += outcome.winner is None or outcome.more_places
        if outcome.winner is not None:
            self._wins[outcome.winner] += 1
        if outcome.failure:
            bot, problem, record = outcome.failure
            first = Failures(self._names[bot], 0, self.games, problem, record)
            self._failures.setdefault(bot, first).games += 1

    @property
    def games(self) -> int:
        return len(self._turns)

    @property
    def failures(self) -> list[Failures]:
        return [self._failures[bot] for bot in sorted(self._failures)]

    @property
    def lengths(self) -> Lengths:
        turns = sorted(self._turns)
        return Lengths(median_low(turns), turns[ceil(0.99 * len(turns)) - 1], turns[-1])

    @property
    def scores(self) -> list[Score]:
        return [
            Score(name, wins, wins / self.games, *interval(wins, self.games))
            for name, wins in zip(self._names, self._wins, strict=True)
        ]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays accurate near 0 and 1."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    scale = games + _Z**2
    low = (centre - spread) / scale if wins else 0.0
    high = (centre + spread) / scale if wins < games else 1.0
    return low, high
