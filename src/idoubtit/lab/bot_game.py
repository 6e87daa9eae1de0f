"""One game between bots. A bot that raises or breaks the rules ends only that game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from idoubtit.bots.bot import Bot, BotClass, BotError, Explains, remind, tell_of, thought_of
from idoubtit.bots.conduct import Conduct
from idoubtit.bots.medium import Medium
from idoubtit.engine.actions import Action, Pass, Play
from idoubtit.engine.game import Game
from idoubtit.engine.record import Answer, Record, Thought, TurnNotes, answer_kind
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.lab.bot_files import describe_error
from idoubtit.text import message, sentences

MAX_TURNS = 1000
"""A game that is still going after so many turns is left unfinished."""


class BotFailure(Exception):
    """The bot in `seat` raised an exception, made an illegal move, or lost its process."""

    def __init__(self, seat: int, problem: str) -> None:
        super().__init__(problem)
        self.seat = seat


class BotInProcess(ABC):
    """A bot that holds a process until it is closed."""

    @abstractmethod
    def close(self, failed: bool = False) -> None: ...


class Move(NamedTuple):
    """What a bot was shown, what it did, and why."""

    view: View
    action: Action
    thought: Thought | None


class BotGame:
    """A game with a bot in each seat. The same seed gives the same game."""

    def __init__(
        self,
        rules: Rules,
        seats: Sequence[BotClass],
        seed: int | str,
        earlier: Sequence[Conduct] = (),
    ) -> None:
        """`earlier` has each seat's tallies from the earlier games of a series."""
        self._rng = Random(seed)
        self.game = Game(rules, seed=self._rng.getrandbits(64))
        self.bots: dict[int, Bot] = {}
        self.forfeits: dict[int, BotFailure] = {}
        """By seat, the failures after which Medium has played on."""
        self._seats = seats
        self._earlier = earlier or [Conduct() for _ in seats]
        self._notes: list[TurnNotes] = []
        self._in_processes: dict[int, BotInProcess] = {}

    def moves(self) -> Iterator[Move]:
        """Play the game, yielding each move as it is made. A bot's failure raises `BotFailure`."""
        try:
            while (seat := self.next_seat()) is not None:
                yield self._move(seat)
        finally:
            self.close()

    def next_seat(self) -> int | None:
        """Who is asked next, or None at the end.

        The seats answer a claim in a random order, so of several who would call, any may be first.
        """
        game, waiting = self.game, self.game.waiting
        if not waiting or (game.turns >= MAX_TURNS and not game.claim):
            return None
        return waiting[0] if len(waiting) == 1 else self._rng.choice(waiting)

    def move_or_forfeit(self, seat: int) -> BotFailure | None:
        """Make the seat's move. If its bot fails, Medium makes it and keeps the seat."""
        try:
            self._move(seat)
        except BotFailure as failure:
            if seat in self.forfeits:
                raise
            self.forfeits[seat] = failure
            self.bots[seat] = _StandIn(Random(self._rng.getrandbits(64)))
            self._move(seat)
            return failure
        return None

    def apply(self, seat: int, action: Action, thought: Thought | None = None) -> None:
        """Make a move for a seat, as `Game.apply` does, and keep its reason for the record."""
        self.game.apply(seat, action)
        if isinstance(action, Play | Pass):
            self._notes.append(TurnNotes(seat, thought))
        else:
            self._notes[-1].answers[seat] = Answer(seat, answer_kind(action), thought)

    def close(self) -> None:
        """Free the processes that its bots have, for their next games."""
        for seat in list(self._in_processes):
            self._in_processes.pop(seat).close()

    def play(self) -> Game:
        for _ in self.moves():
            pass
        return self.game

    def record(self, names: Sequence[str]) -> Record:
        """The game so far, with the reason each bot gave for each move."""
        return Record.of(self.game, names, computers=names, notes=self._notes)

    def _move(self, seat: int) -> Move:
        view = self.game.view(seat)
        try:
            if seat not in self.bots:
                self.bots[seat] = self._seats[seat](Random(self._rng.getrandbits(64)))
                if isinstance(bot := self.bots[seat], BotInProcess):
                    self._in_processes[seat] = bot
                remind(self.bots[seat], self._earlier)
            action = self.bots[seat].act(view)
            thought, tell = thought_of(self.bots[seat]), tell_of(self.bots[seat])
        except BotError as error:
            raise self._failure(seat, str(error)) from error
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self._failure(seat, f"raised {describe_error(error)}") from error
        try:
            self.apply(seat, action, thought)
        except (ValueError, TypeError) as error:  # IllegalMove, or a value too odd to judge
            raise self._failure(seat, f"made an illegal move, {action!r:.200}: {error}") from error
        if isinstance(action, Play):
            self._notes[-1].tell = tell
        return Move(view, action, thought)

    def _failure(self, seat: int, problem: str) -> BotFailure:
        if bot := self._in_processes.pop(seat, None):
            bot.close(failed=True)
        return BotFailure(seat, problem)


class _StandIn(Explains):
    """Medium, whose reasons say that it is not the bot that the record names."""

    def __init__(self, rng: Random) -> None:
        self._medium = Medium(rng)

    def act(self, view: View) -> Action:
        action = self._medium.act(view)
        self.reason = sentences(message("reason-forfeited"), self._medium.reason_text)
        return action
