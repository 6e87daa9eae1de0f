"""Running a Python file in this process, and finding the bots in it."""

import inspect
import os
import traceback
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.util import decode_source
from pathlib import Path
from random import Random
from typing import Any, Protocol

from idoubtit.bots.bot import Bot, BotClass, remind
from idoubtit.bots.conduct import Conduct
from idoubtit.engine.actions import Action
from idoubtit.engine.view import View
from idoubtit.lab.bot_scope import BotScope

MAX_SOURCE_BYTES = 16 * 2**20


class NoSuchBot(ValueError):
    """A name that leads to no bot, as opposed to a bot that is broken."""


class BotFile:
    """A file that is run once, when it is first needed. `ValueError` says what is wrong with it."""

    def __init__(self, path: Path) -> None:
        self._path, self._source = path, _read_source(path)
        self.scope = BotScope(path)
        self._checked: set[str] = set()

    def bot(self, name: str) -> BotClass:
        """What makes bots of the class `name`, once it has made one."""
        found = self._globals.get(name)
        if not callable(found):
            bots = [key for key, value in self._globals.items() if _is_bot_class(value)]
            hint = f"it has {', '.join(bots)}" if bots else "nor has it any with an act method"
            raise NoSuchBot(f"{self._path.name} has no class {name!r:.40}: {hint}")
        if name not in self._checked:
            with self.scope:
                _check_class(found, name)
            self._checked.add(name)
        return lambda rng: _ScopedBot(self.scope, found, rng)

    def classes(self) -> dict[str, type]:
        """The file's public bots, each under one name.

        A file that defines none may import them from a package or a private module beside it.
        """
        names: dict[type, str] = {}
        for name, value in self._globals.items():
            if _is_bot_class(value) and not name.startswith("_"):
                names.setdefault(value, name)
        own = [each for each in names if each.__module__ == self.scope.main.__name__]
        imported = [each for each in names if self._is_part(each.__module__)]
        return {names[each]: each for each in own or imported}

    def _is_part(self, module: str) -> bool:
        """Whether it is one of the bot's modules, and not a file that could be entered itself."""
        package = self.scope.modules.get(module.partition(".")[0])
        return package is not None and (module.startswith("_") or hasattr(package, "__path__"))

    @cached_property
    def _globals(self) -> dict[str, Any]:
        name, namespace = self._path.name, vars(self.scope.main)
        try:
            with self.scope:
                exec(compile(self._source, self._path, "exec"), namespace)
        except SyntaxError as error:
            raise ValueError(f"{name} is not valid Python: {error}") from None
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise ValueError(f"{name} failed to load: {describe_error(error)}") from None
        return namespace


class _ScopedBot:
    """A bot that is made and asked inside its file's scope."""

    def __init__(self, scope: BotScope, make: BotClass, rng: Random) -> None:
        self._scope = scope
        with scope:
            self._bot: Bot = make(rng)

    def recall_conduct(self, earlier: Sequence[Conduct]) -> None:
        with self._scope:
            remind(self._bot, earlier)

    def act(self, view: View) -> Action:
        with self._scope:
            return self._bot.act(view)

    def __getattr__(self, name: str) -> Any:
        return getattr(super().__getattribute__("_bot"), name)


def bot_file(file: str) -> BotFile:
    return _bot_file_at(Path(os.path.expanduser(file)).absolute())


_bot_file_at = cache(BotFile)


def describe_error(error: BaseException) -> str:
    """An exception from a bot's own code, with the line that raised it."""
    said = f"{type(error).__name__}: {error}".removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)
    ours = (str(Path(__file__).parents[1]), str(Path(traceback.__file__).parent), "<")
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    return (
        f"{said} ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else said
    )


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


def _check_class(make: BotClass, name: str) -> None:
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


def _is_bot_class(value: object) -> bool:
    if not isinstance(value, type) or not hasattr(value, "act"):
        return False
    return not inspect.isabstract(value) and Protocol not in value.__bases__
