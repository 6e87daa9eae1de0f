"""Running a Python file in this process, and finding the bots in it."""

import os
import sys
import traceback
from functools import cache
from importlib.util import decode_source
from itertools import count
from pathlib import Path
from random import Random
from types import ModuleType

from idoubtit.bots.bot import BotClass

MAX_SOURCE_BYTES = 16 * 2**20
_module_numbers = count(1)


class NoSuchBot(ValueError):
    """A name that leads to no bot, as opposed to a bot that is broken."""


def bot_in_file(file: str, name: str) -> BotClass:
    """The class `name`, once it has made a bot. `ValueError` says what is wrong."""
    return _bot_in(_module_of(file), file, name)


def bots_in_file(file: str) -> list[str]:
    """The names of the bots that a file defines, less any that start with an underscore."""
    module = _module_of(file)
    return [
        name
        for name, value in vars(module).items()
        if _is_bot_class(value) and value.__module__ == module.__name__ and name[0] != "_"
    ]


def describe_error(error: BaseException) -> str:
    """An exception from a bot's own code, with the line that raised it."""
    said = f"{type(error).__name__}: {error}".removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)
    ours = (str(Path(__file__).parents[1]), str(Path(traceback.__file__).parent), "<")
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    return (
        f"{said} ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else said
    )


def _module_of(file: str) -> ModuleType:
    return _run_file(Path(os.path.expanduser(file)).absolute())


@cache
def _run_file(path: Path) -> ModuleType:
    source = _read_source(path)
    module = ModuleType(f"idoubtit_bot_{next(_module_numbers)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up by name
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # so that a bot can import the files beside it
    try:
        exec(compile(source, path, "exec"), vars(module))
    except SyntaxError as error:
        raise ValueError(f"{path.name} is not valid Python: {error}") from None
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise ValueError(f"{path.name} failed to load: {describe_error(error)}") from None
    return module


def _read_source(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise NoSuchBot(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_SOURCE_BYTES:
        raise ValueError(f"{path} is over the limit of {MAX_SOURCE_BYTES >> 20} MB for a bot")
    advice = "is in an encoding that Python does not read: save it as UTF-8"
    if b"\0" in data:
        raise ValueError(f"{path.name} has null bytes, as UTF-16 does, so it {advice}")
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise ValueError(f"{path.name} {advice}") from None


@cache
def _bot_in(module: ModuleType, file: str, name: str) -> BotClass:
    found = getattr(module, name, None)
    if not callable(found):
        bots = [key for key, value in vars(module).items() if _is_bot_class(value)]
        hint = f"it has {', '.join(bots)}" if bots else "nor has it any with an act method"
        raise NoSuchBot(f"{file} has no class {name!r:.40}: {hint}")
    make: BotClass = found
    try:
        bot = make(Random(0))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise ValueError(
            f"{name}(rng) failed, and a bot is made with one random.Random: {describe_error(error)}"
        ) from None
    if not callable(getattr(bot, "act", None)):
        raise ValueError(f"{name} has no method act(view)")
    return make


def _is_bot_class(value: object) -> bool:
    return isinstance(value, type) and hasattr(value, "act")
