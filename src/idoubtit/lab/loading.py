"""From a name on the command line to a bot: one of ours, `file.py:Class` or `cmd:COMMAND`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from idoubtit.bots import LEVELS, REGULARS
from idoubtit.bots.bot import BotClass
from idoubtit.lab.bot_files import NoSuchBot, bot_file
from idoubtit.lab.panel import PANEL
from idoubtit.lab.strategies import STRATEGIES

if TYPE_CHECKING:
    from idoubtit.lab.isolation.runner import Runner

PROGRAM_MOVE_TIME_S = 60.0
"""A program's limit where none is given. One that does not flush its output would wait for ever."""
_PROGRAM = "cmd:"


def load_bot(spec: str, move_time: float | None = None) -> BotClass:
    """The bot that `spec` names. `ValueError` says what is wrong with the name, file or class.

    A program runs in its own process, and so does a Python file if there is a `move_time`. Then
    the file is not read until a game needs it, or `check_bot` does.
    """
    if make := built_in(spec):
        return make
    if move_time is None and command_of(spec) is None:
        file, name = _file_and_class(spec)
        return bot_file(file).bot(name)
    return runner_of(spec, move_time or PROGRAM_MOVE_TIME_S)


def check_bot(spec: str, move_time: float | None = None) -> None:
    """Raise `ValueError` unless the bot loads; `NoSuchBot` if there is none of that name."""
    if move_time is None or built_in(spec):
        load_bot(spec)
    else:
        runner_of(spec, move_time).check()


def close_bots(loaded: Iterable[BotClass]) -> None:
    """Stop the processes of these results of `load_bot`."""
    for make in loaded:
        if not isinstance(make, type) and hasattr(make, "close"):
            make.close()


def built_in(spec: str) -> BotClass | None:
    key = spec.strip().lower().replace("_", "-")
    ours = LEVELS.get(key) or REGULARS.get(key)
    return ours.make if ours else STRATEGIES.get(key) or PANEL.get(key)


def command_of(spec: str) -> str | None:
    spec = spec.strip()
    return spec[len(_PROGRAM) :].strip() if spec.lower().startswith(_PROGRAM) else None


def runner_of(spec: str, move_time: float) -> "Runner":
    """What runs a bot that is not built in, in its own process."""
    from idoubtit.lab.isolation.runner import Runner

    if (command := command_of(spec)) is not None:
        return Runner.of_command(command, move_time)
    return Runner.of_file(*_file_and_class(spec), move_time)


def _file_and_class(spec: str) -> tuple[str, str]:
    spec = spec.strip()
    if spec.lower().endswith(".py"):
        raise NoSuchBot(f"{spec} needs the name of a class too, as in {spec}:MyBot")
    file, _, name = (part.strip() for part in spec.rpartition(":"))
    if not file:
        raise NoSuchBot(
            f"there is no bot {spec!r:.60}: choose a level ({', '.join(LEVELS)}), a regular "
            f"({', '.join(REGULARS)}), a simple "
            f"strategy ({', '.join(STRATEGIES)}), one of the panel ({', '.join(PANEL)}) "
            "or your own, as file.py:Class or cmd:COMMAND"
        )
    return file, name
