"""A bot in its own process, as a table on the server asks it: without waiting for the answer."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from idoubtit.bots.bot import BackgroundBot, BotError, Explains
from idoubtit.bots.conduct import Conduct
from idoubtit.engine.actions import Action
from idoubtit.engine.view import View
from idoubtit.lab.isolation.runner import Runner

MAX_PROCESSES = 100
"""Of one bot, over all tables. Anyone who can reach the server can ask for more."""


class BackgroundRunner:
    """A level's `make`. Each seat of each game has a new process, which knows no other table."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._free = threading.BoundedSemaphore(MAX_PROCESSES)

    def __call__(self, rng: Random) -> BackgroundBot:
        if not self._free.acquire(blocking=False):
            raise BotError("too many games at once", f"is in {MAX_PROCESSES} seats already")
        try:
            return _ThreadedBot(self._runner.another(), rng, self._free.release)
        except BaseException:
            self._free.release()
            raise


class _ThreadedBot(Explains, BackgroundBot):
    """Each question has a thread of its own, since in a pool it could wait behind a hung one."""

    def __init__(self, runner: Runner, rng: Random, on_closed: Callable[[], None]) -> None:
        self._runner, self._bot, self._on_closed = runner, runner(rng), on_closed
        self._answer: tuple[View, Action] | Exception | None = None

    def recall_conduct(self, earlier: Sequence[Conduct]) -> None:
        self._bot.recall_conduct(earlier)

    def think(self, view: View, on_done: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()

        def finish(answer: tuple[View, Action] | Exception) -> None:
            self._answer, self.thinking = answer, False
            self.reason, self.choice_odds = self._bot.reason_text, self._bot.choice_odds
            if not self.closed:
                on_done()

        def ask() -> None:
            answer: tuple[View, Action] | Exception
            try:
                answer = view, self._bot.act(view)
            except Exception as error:
                answer = error
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(finish, answer)

        threading.Thread(target=ask, daemon=True).start()
        self.thinking = True

    def has_answer(self, view: View) -> bool:
        if isinstance(self._answer, tuple):
            return self._answer[0] == view
        return self._answer is not None

    def act(self, view: View) -> Action:
        if isinstance(self._answer, Exception):
            raise self._answer
        assert self._answer
        return self._answer[1]

    def close(self) -> None:
        def stop() -> None:
            self._bot.close()
            self._runner.close()
            self._on_closed()

        if not self.closed:
            self.closed = True
            threading.Thread(target=stop).start()  # Python waits for it before it exits
