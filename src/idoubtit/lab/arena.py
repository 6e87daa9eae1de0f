"""Many games between the same bots, on as many cores as there are.

Each series of games depends only on the arena's seed and its own number, and outcomes come back in
order, so the result does not depend on how they were shared out. Bots travel to the worker
processes by name, and each process loads them for itself.
"""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from idoubtit.bots.bot import BotClass, storable
from idoubtit.bots.conduct import Conduct
from idoubtit.bots.series import Series
from idoubtit.engine.record import Record
from idoubtit.engine.record_file import dump_record
from idoubtit.engine.rules import Rules
from idoubtit.lab.bot_game import BotFailure, BotGame
from idoubtit.lab.loading import check_bot, close_bots, load_bot
from idoubtit.lab.standings import Failure, Outcome, Standings
from idoubtit.lab.workers import cores, run_batches

_BATCH = 25
"""Games sent to a process at once: enough to hide the cost of sending, few enough to share out."""


@dataclass(frozen=True)
class Arena:
    """A table of `bots`, each named as `load_bot` takes it. They move one seat on every game."""

    bots: tuple[str, ...]
    rules: Rules = field(default_factory=Rules)
    seed: int = 0
    keep_records: bool = False
    series: int = 1
    """So many games in a row carry over the tallies of each bot's habits."""
    move_time: float | None = None
    """With this many seconds for a move, each bot that is not built in has its own process."""

    def __post_init__(self) -> None:
        if len(self.bots) != self.rules.players:
            raise ValueError(f"there are {len(self.bots)} bots for {self.rules.players} players")
        if self.series < 1:
            raise ValueError(f"a series has at least one game, not {self.series}")
        if self.move_time is not None and not self.move_time > 0:
            raise ValueError(f"move_time must be over 0 seconds, not {self.move_time}")
        for bot in dict.fromkeys(self.bots):
            check_bot(bot, self.move_time)

    def standings(self, games: int, jobs: int | None = None) -> Standings:
        standings = Standings(self.bots)
        for outcome in self.outcomes(games, jobs):
            standings.add(outcome)
        return standings

    def outcomes(self, games: int, jobs: int | None = None) -> Generator[Outcome, None, None]:
        """Play the games, with one process for each core unless `jobs` says otherwise."""
        size = -(-_BATCH // self.series) * self.series
        batches = (range(games)[start : start + size] for start in range(0, games, size))
        early: dict[int, Outcome] = {}
        with closing(run_batches(self._play_batch, batches, jobs or cores())) as played:
            for number in range(games):
                while number not in early:
                    early.update([next(played)])
                yield early.pop(number)
            next(played, None)  # the last batches stop their bots

    def bot_game(self, number: int, earlier: Sequence[Conduct] = ()) -> BotGame:
        """The game of that number, counted from 0, dealt and ready to play."""
        return self._deal(self._load(), number, earlier)

    def _seating(self, number: int) -> list[int]:
        """Which bot is in each seat."""
        return [(seat - number) % len(self.bots) for seat in range(len(self.bots))]

    def _load(self) -> list[BotClass]:
        return [load_bot(bot, self.move_time) for bot in self.bots]

    def _deal(self, loaded: list[BotClass], number: int, earlier: Sequence[Conduct]) -> BotGame:
        seats = [loaded[bot] for bot in self._seating(number)]
        return BotGame(self.rules, seats, f"{self.seed}:{number}", earlier)

    def _play_batch(self, numbers: range) -> Generator[tuple[int, Outcome], None, None]:
        """`numbers` begins with the first game of a series."""
        loaded = self._load()
        try:
            for number in numbers:
                if number % self.series == 0:
                    series = Series()
                seating = self._seating(number)
                bot_game = self._deal(loaded, number, series.conduct_of(seating))
                yield number, self._play(bot_game, seating)
                if (number + 1) % self.series:
                    series.add(seating, bot_game.game.public_view())
        finally:
            close_bots(loaded)

    def _play(self, bot_game: BotGame, seating: list[int]) -> Outcome:
        names = [storable(self.bots[bot]) for bot in seating]
        game, failure = bot_game.game, None
        try:
            bot_game.play()
        except BotFailure as error:
            failure = Failure(seating[error.seat], str(error), dump_record(Record.of(game, names)))
        winner = seating[game.places[0]] if game.places else None
        record = dump_record(bot_game.record(names)) if self.keep_records else b""
        return Outcome(game.turns, winner, failure, record, bool(game.places) and not game.over)
