"""Offering bots that are named on the command line as levels at a server's tables."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import PurePath

from idoubtit.bots import Level
from idoubtit.bots.bot import storable
from idoubtit.lab.isolation.background import BackgroundRunner
from idoubtit.lab.isolation.runner import split_command
from idoubtit.lab.loading import built_in, command_of, runner_of
from idoubtit.text import message

_LONGEST_PROGRAM_TITLE = 24


def own_levels(specs: Iterable[str], move_time: float) -> dict[str, Level]:
    """By key. `ValueError` says what is wrong with a bot."""
    levels: dict[str, Level] = {}
    for spec in specs:
        if not (make := built_in(spec)):
            runner = runner_of(spec, move_time)
            runner.check()
            make = BackgroundRunner(runner)
        name = storable(_name_of(spec))
        titles = (name if number == 1 else f"{name} {number}" for number in count(1))
        title = next(title for title in titles if _key(title) not in levels)
        levels[_key(title)] = Level(title, message("level-own-summary"), make)
    return levels


def _key(title: str) -> str:
    return f"own-{title.lower().replace(' ', '-')}"


def _name_of(spec: str) -> str:
    """A bot's class, or the first file that its command names, or else its program.

    Everyone sees this, so it never has the rest of a command, where there may be a secret.
    """
    if (command := command_of(spec)) is None:
        return spec.rpartition(":")[2].strip()
    program, *arguments = split_command(command)
    file = next((word for word in arguments if os.path.isfile(word)), program)
    return PurePath(file).stem[:_LONGEST_PROGRAM_TITLE]
