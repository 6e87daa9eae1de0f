"""A tournament's games. Each deal is played once for each seat, with the bots moved one seat on.

A batch is a run of deals at one of those seatings, and its bots' processes end with it. So no
process is shown the same deal twice, and since the batches are the same for any number of jobs, so
are the games of a bot that remembers its earlier ones.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple, NoReturn

from idoubtit.bots.bot import BotClass, BotError, storable
from idoubtit.engine.record_file import dump_record
from idoubtit.engine.rules import Rules
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.isolation.runner import Runner
from idoubtit.lab.loading import close_bots, load_bot
from idoubtit.lab.tournament.draw import draw_tables
from idoubtit.lab.tournament.entrants import Entrant
from idoubtit.lab.workers import run_batches

MAX_RUNNING = 40
"""The bots that one job keeps running. Beyond that, the one that has waited longest is stopped."""
_FEWEST_DEALS, _MOST_DEALS = 25, 100
"""In a batch. A larger field has larger batches, so that a process plays several games."""


class Fixture(NamedTuple):
    """One game, numbered from 0, with the bot in each seat."""

    number: int
    seating: tuple[int, ...]


class Forfeit(NamedTuple):
    bot: int
    problem: str


class Result(NamedTuple):
    number: int
    seating: tuple[int, ...]
    winner: int | None
    forfeits: list[Forfeit]
    record: bytes = b""


@dataclass(frozen=True)
class Tournament:
    entrants: Sequence[Entrant]
    rules: Rules
    seed: int
    move_time: float
    keep_records: bool = False

    def results(self, games: int, jobs: int) -> Generator[Result, None, None]:
        """Play the games. Their results come in no fixed order."""
        return run_batches(self._play_batch, self.batches(games), jobs)

    def batches(self, games: int) -> Iterator[list[Fixture]]:
        seats, bots = self.rules.players, len(self.entrants)
        size = min(max(3 * bots, _FEWEST_DEALS), _MOST_DEALS)
        deals = zip(range(0, games, seats), draw_tables(bots, seats, self.seed), strict=False)
        while run := list(islice(deals, size)):
            for moved in range(seats):
                if batch := [
                    Fixture(first + moved, table[-moved:] + table[:-moved])
                    for first, table in run
                    if first + moved < games
                ]:
                    yield batch

    def _play_batch(self, batch: list[Fixture]) -> Generator[Result, None, None]:
        loaded: dict[int, BotClass] = {}
        try:
            for fixture in batch:
                for bot in fixture.seating:  # and move it to the end, as the latest used
                    loaded[bot] = loaded.pop(bot) if bot in loaded else self._load(bot)
                while len(loaded) > MAX_RUNNING:
                    close_bots([loaded.pop(next(iter(loaded)))])
                yield self._play(fixture, [loaded[bot] for bot in fixture.seating])
        finally:
            close_bots(loaded.values())

    def _load(self, bot: int) -> BotClass:
        name, problem, is_script = self.entrants[bot]

        def broken(rng: Random) -> NoReturn:
            raise BotError("an error while loading", f"could not be loaded: {problem}")

        if not problem:
            try:
                return (Runner.of_script if is_script else load_bot)(name, self.move_time)
            except ValueError as error:  # its program has been removed
                problem = str(error)
        return broken

    def _play(self, fixture: Fixture, seats: list[BotClass]) -> Result:
        number, seating = fixture
        names = [storable(self.entrants[bot].name) for bot in seating]
        bot_game = BotGame(self.rules, seats, f"{self.seed}:{number // len(seats)}")
        while (seat := bot_game.next_seat()) is not None:
            bot_game.move_or_forfeit(seat)
        bot_game.close()
        problems = {seat: str(failure) for seat, failure in bot_game.forfeits.items()}
        for seat, bot in enumerate(seating):
            if problem := self.entrants[bot].problem:  # even if the game never came to its move
                problems[seat] = f"could not be loaded: {problem}"
        forfeits = [Forfeit(seating[seat], storable(why)) for seat, why in problems.items()]
        seat = _winner(bot_game, set(problems))
        record = dump_record(bot_game.record(names)) if self.keep_records else b""
        return Result(number, seating, None if seat is None else seating[seat], forfeits, record)


def _winner(bot_game: BotGame, forfeited: set[int]) -> int | None:
    """The seat that went out first. If that one has forfeited, the best of those that have not.

    The best is the next out, or else has the fewest cards, and then the earliest next turn.
    """
    places, hands = bot_game.game.places, bot_game.game.hands
    if not places:
        return None
    clockwise = [(places[0] + after) % len(hands) for after in range(len(hands))]
    ranked = [*places, *sorted(clockwise, key=lambda seat: len(hands[seat]))]
    return next((seat for seat in ranked if seat not in forfeited), None)
