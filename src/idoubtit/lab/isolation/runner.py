"""Bots whose moves come from another process: a program, or a Python file under `host`."""

import os
import shlex
import shutil
import sys
import weakref
from collections.abc import Sequence
from functools import cache
from random import Random

import msgspec

from idoubtit.bots.bot import BotError, Explains
from idoubtit.bots.conduct import Conduct
from idoubtit.engine.actions import Action
from idoubtit.engine.move_json import load_move
from idoubtit.engine.view import View
from idoubtit.engine.view_json import view_fields
from idoubtit.lab.bot_files import NoSuchBot
from idoubtit.lab.bot_game import BotInProcess
from idoubtit.lab.isolation.process import BotProcess, Echo, TooSlow
from idoubtit.lab.isolation.report import Report
from idoubtit.lab.isolation.scripts import check_script

VERSION = 1
"""Of the lines that a program is sent."""
START_TIME_S = 10.0
"""Added to the time limit for loading a file, making a bot, or a program's first answer."""

_HOST = (sys.executable, "-P", "-m", "idoubtit.lab.isolation.host")
# A fixed hash seed keeps the order of a set of cards the same, so that a seed repeats a game.
_HOST_VARIABLES = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}
_REPORT_START = b'{"type":"report"'
_NONSENSE = "an answer that is not a move"
_FLUSH = "(a program must flush its output after each line)"
_echo_of = cache(Echo)


class Runner:
    """A bot's class, in effect. A process that ends a game in good order plays the next too."""

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        move_time: float,
        hosted: bool,
        folder: str | None = None,
    ) -> None:
        self.name, self.move_time, self.hosted = name, move_time, hosted
        self.start_time = START_TIME_S
        self.has_answered = False
        self._command, self._folder, self._echo = command, folder, _echo_of(name)
        self._running: set[BotProcess] = set()
        self._idle: list[BotProcess] = []
        weakref.finalize(self, _stop_all, self._running, self._idle)

    @classmethod
    def of_file(cls, file: str, name: str | None, move_time: float) -> "Runner":
        """Runs the class `name`. Without one, it can only `check` the file."""
        if name is None:
            return cls(file, (*_HOST, file), move_time, hosted=True)
        return cls(f"{file}:{name}", (*_HOST, file, name), move_time, hosted=True)

    @classmethod
    def of_command(cls, command: str, move_time: float) -> "Runner":
        words = split_command(command)
        if not (program := shutil.which(words[0])):
            problem = f"there is no program {words[0]!r:.80} that can be run"
            if os.path.isfile(words[0]):
                problem += ": start with what runs it, as in 'cmd:node bot.js'"
            raise NoSuchBot(problem)
        check_script(program)
        return cls(f"cmd:{command}", (program, *words[1:]), move_time, hosted=False)

    @classmethod
    def of_script(cls, file: str, move_time: float) -> "Runner":
        """Runs an executable file in its own folder."""
        check_script(file)
        path = os.path.realpath(os.path.expanduser(file))
        return cls(file, [path], move_time, hosted=False, folder=os.path.dirname(path))

    def __call__(self, rng: Random) -> "ProcessBot":
        is_new = not self._idle
        return ProcessBot(self, self._start() if is_new else self._idle.pop(), is_new, rng)

    def another(self) -> "Runner":
        """A runner of the same bot that shares nothing with this one."""
        runner = Runner(self.name, self._command, self.move_time, self.hosted, self._folder)
        runner._echo = Echo(self.name)
        return runner

    def check(self) -> Report:
        """Load a Python file once. The report lists its bots if this runner names none.

        `ValueError` says why it does not load. A program is not started: it answers only views.
        """
        if not self.hosted:
            return Report()
        try:
            process = self._start()
            try:
                report = _report(process.ask(_line("load"), self.start_time + self.move_time))
            finally:
                self.release(process, reusable=False)
        except BotError as error:
            raise ValueError(f"{self.name} failed to load: it {error}") from None
        if report.problem:
            raise (NoSuchBot if report.missing else ValueError)(report.problem)
        return report

    def try_move(self, view: View) -> BotError | None:
        """Ask a new process for one move, and return how it failed, if it did."""
        try:
            bot = self(Random(0))
            bot.recall_conduct([Conduct() for _ in view.counts])
            bot.act(view)
        except BotError as error:
            return error
        finally:
            self.close()
        return None

    def release(self, process: BotProcess, reusable: bool) -> None:
        if reusable and process in self._running:
            self._idle.append(process)
        else:
            process.stop()
            self._running.discard(process)

    def close(self) -> None:
        """Stop its processes. It starts another if it is asked for a bot again."""
        _stop_all(self._running, self._idle)

    def _start(self) -> BotProcess:
        variables = _HOST_VARIABLES if self.hosted else {}
        process = BotProcess(self._command, self._folder, variables, self._echo)
        self._running.add(process)
        return process


class ProcessBot(Explains, BotInProcess):
    """Plays one seat of one game, and must then be closed. `act` may raise `BotError`."""

    def __init__(self, runner: Runner, process: BotProcess, is_new: bool, rng: Random) -> None:
        self._runner, self._process, self._is_new, self._rng = runner, process, is_new, rng
        self._earlier: Sequence[Conduct] = ()
        self._events_sent = 0
        self._in_order = True
        process.printed = 0

    def recall_conduct(self, earlier: Sequence[Conduct]) -> None:
        self._earlier = earlier

    def act(self, view: View) -> Action:
        runner, self._in_order = self._runner, False
        question = _line("move", view=view_fields(view, self._events_sent))
        if self._events_sent:
            answer = self._ask(question)
        elif runner.hosted:
            if self._is_new:
                self._ask(_line("load"), runner.start_time)
            self._ask(self._start_line(view), runner.start_time)
            answer = self._ask(question)
        else:
            answer = self._ask(self._start_line(view) + question, runner.start_time * self._is_new)
        self._events_sent = len(view.events)
        try:
            action, thought = load_move(answer)
        except ValueError as error:
            raise _nonsense(answer, error) from None
        self.reason, self.choice_odds = (thought.reason, thought.odds) if thought else ("", None)
        self._in_order = runner.has_answered = True
        return action

    def close(self, failed: bool = False) -> None:
        self._runner.release(self._process, reusable=self._in_order and not failed)

    def _start_line(self, view: View) -> bytes:
        state = {"rng": self._rng.getstate()} if self._runner.hosted else {}
        return _line(
            "start",
            version=VERSION,
            seat=view.seat,
            rules=view.rules,
            seed=self._rng.getrandbits(31),
            earlier=self._earlier,
            **state,
        )

    def _ask(self, lines: bytes, start_time: float = 0) -> bytes:
        runner = self._runner
        try:
            answer = self._process.ask(lines, runner.move_time + start_time)
        except TooSlow as error:
            if start_time and not runner.has_answered:
                runner.start_time = 0  # or one that never answers would cost that in every game
            if not runner.hosted and not runner.has_answered:
                raise TooSlow(f"{error.kind} {_FLUSH}", f"{error} {_FLUSH}") from None
            raise
        is_report = runner.hosted and answer.startswith(_REPORT_START)
        if is_report and (report := _report(answer)).problem:
            raise BotError(report.kind, report.problem)
        return answer


def split_command(command: str) -> list[str]:
    """A command's words, as a shell would split them. No shell runs it."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise NoSuchBot(f"cannot read the command {command!r:.80}: {error}") from None
    if not words:
        raise NoSuchBot("cmd: needs a command after it, as in 'cmd:node bot.js'")
    return list(map(os.path.expanduser, words))


def _line(kind: str, **fields: object) -> bytes:
    return msgspec.json.encode({"type": kind, **fields}) + b"\n"


def _report(answer: bytes) -> Report:
    try:
        return msgspec.json.decode(answer, type=Report)
    except ValueError as error:
        raise _nonsense(answer, error) from None


def _nonsense(answer: bytes, error: ValueError) -> BotError:
    start = answer[:100].decode(errors="replace")
    return BotError(_NONSENSE, f"answered {start!r}, which is not a move: {error!s:.200}")


def _stop_all(running: set[BotProcess], idle: list[BotProcess]) -> None:
    for process in list(running):
        process.stop(gently=process in idle)
    running.clear()
    idle.clear()
