"""From names, files and folders to a tournament's bots. None of their code runs in this process."""

import os
from collections.abc import Sequence
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import NamedTuple

from idoubtit.engine.game import Game
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.lab.bot_files import NoSuchBot
from idoubtit.lab.isolation.runner import Runner
from idoubtit.lab.isolation.scripts import is_script
from idoubtit.lab.loading import built_in, check_bot, command_of

MIN_BOTS, MAX_BOTS = 2, 200
MAX_FILES = 1000
"""In one folder."""


class Entrant(NamedTuple):
    name: str
    """As `load_bot` takes it, unless it has a `problem` or `is_script`."""
    problem: str = ""
    """Why it does not load. It still has its seats, and forfeits every game."""
    is_script: bool = False
    """Its name is the path of an executable file."""


class Field(NamedTuple):
    entrants: list[Entrant]
    skipped: list[str]
    """For each file or class that is not a bot, a sentence that says so."""


def find_entrants(names: Sequence[str], rules: Rules, move_time: float, jobs: int) -> Field:
    """`ValueError` is for a name that leads to no bot. A bot that is broken still enters.

    A bot enters as often as it is named. One that is only found, in a file or folder, enters once.
    """
    _check_most(len(names))
    field, sources = Field([], []), []
    for name in map(str.strip, names):
        if _is_own(name) and os.path.isdir(os.path.expanduser(name)):
            sources += [(source, True) for source in _in_folder(name, field.skipped)]
        else:
            sources.append((name, False))
    game = Game(rules, seed=0)
    trial_view = game.view(game.waiting[0])

    def bots_of(source: tuple[str, bool]) -> Field:
        return _bots_of(*source, trial_view, move_time)

    entered = {_identity(source) for source, _ in sources if not _is_file(source)}
    with ThreadPool(jobs) as pool:  # whose threads do not hold up Ctrl-C
        for (source, _), found in zip(sources, pool.imap(bots_of, sources), strict=True):
            field.skipped.extend(found.skipped)
            for entrant in found.entrants:
                if not _is_file(source) or _identity(entrant.name) not in entered:
                    field.entrants.append(entrant)
                    entered.add(_identity(entrant.name))
            _check_most(len(field.entrants))
    return field


def _check_most(count: int) -> None:
    if count > MAX_BOTS:
        raise ValueError(f"a tournament takes {MIN_BOTS} to {MAX_BOTS} bots, and these are more")


def _is_own(name: str) -> bool:
    """Whether the name can only be a path, with or without a class."""
    return not built_in(name) and command_of(name) is None


def _is_file(name: str) -> bool:
    return _is_own(name) and (_is_python(name) or is_script(name))


def _is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def _identity(name: str) -> tuple[str, str]:
    """The file and the class, the same for every way of writing their path."""
    if built_in(name):
        return "", name
    if (command := command_of(name)) or _is_file(name):
        file, class_name = command or name, ""
    else:
        file, _, class_name = name.rpartition(":")
    return os.path.realpath(os.path.expanduser(file.strip())), class_name.strip()


def _in_folder(folder: str, skipped: list[str]) -> list[str]:
    """The Python files and the scripts in a folder, in an order that is the same everywhere."""
    try:
        paths = sorted(Path(os.path.expanduser(folder)).iterdir(), key=lambda path: path.name)
    except OSError as error:
        raise ValueError(f"cannot read {folder}: {error.strerror}") from None
    if len(paths) > MAX_FILES:
        raise ValueError(f"{folder} is over the limit of {MAX_FILES:,} files for a folder of bots")
    sources = []
    for path in paths:
        if path.name.startswith((".", "_")):
            continue
        shown = os.path.join(folder, path.name)
        if not os.path.isfile(path):
            skipped.append(f"{shown} is not a file: name a folder itself to enter its bots")
        elif _is_file(shown):
            sources.append(shown)
        else:
            skipped.append(f"{shown} is neither a .py file nor an executable that starts with #!")
    return sources


def _bots_of(source: str, in_folder: bool, view: View, move_time: float) -> Field:
    try:
        if not _is_file(source):
            check_bot(source, move_time)
        elif _is_python(source):
            return _in_python_file(source, view, move_time)
        else:
            Runner.of_script(source, move_time)
    except ValueError as error:
        if isinstance(error, NoSuchBot) and not in_folder:
            raise
        return Field([Entrant(source, str(error))], [])
    return Field([Entrant(source, is_script=_is_file(source))], [])


def _in_python_file(file: str, view: View, move_time: float) -> Field:
    """Its classes, unless none of them makes a move and the file does as a program."""
    try:
        field, has_moved = _classes_in(file, view, move_time)
    except NoSuchBot:
        raise
    except ValueError as error:
        field, has_moved = Field([Entrant(file, str(error))], []), False
    if has_moved or not is_script(file):
        return field
    try:
        failure = Runner.of_script(file, move_time).try_move(view)
    except ValueError as error:
        cause = str(error)
    else:
        if not failure:
            return Field([Entrant(file, is_script=True)], [])
        cause = f"it {failure}"
    return Field(field.entrants, [*field.skipped, f"{file} as a program, because {cause}"])


def _classes_in(file: str, view: View, move_time: float) -> tuple[Field, bool]:
    """The file's bots, and whether any made its trial move.

    A class that fails that move is a broken bot, unless it looks like a part of another one.
    """
    report = Runner.of_file(file, None, move_time).check()
    if not report.bots:
        return Field([], [f"{file} defines no class with an act method"]), False
    runners = {name: Runner.of_file(file, name, move_time) for name in report.bots}
    failures = {name: runner.try_move(view) for name, runner in runners.items()}
    field, has_moved = Field([], []), not all(failures.values())
    for name, failure in failures.items():
        spec = runners[name].name
        problem = _loading_problem(runners[name]) if failure else ""
        if failure and (failure.kind == "NotImplementedError" or name in report.bases):
            field.skipped.append(f"{spec} is only a base class: {problem or f'it {failure}'}")
        elif problem and has_moved:
            field.skipped.append(f"{spec} is not a bot: {problem}")
        else:
            field.entrants.append(Entrant(spec, problem))
    return field, has_moved


def _loading_problem(runner: Runner) -> str:
    try:
        runner.check()
    except ValueError as error:
        return str(error)
    return ""
