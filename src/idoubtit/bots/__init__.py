"""Computer players. Each sees only the `View` of its own seat."""

from random import Random
from typing import NamedTuple

from idoubtit.bots.bot import Bot, BotClass
from idoubtit.bots.easy import Easy
from idoubtit.bots.expert import Expert
from idoubtit.bots.hard import Hard
from idoubtit.bots.master import covers as master_covers
from idoubtit.bots.master import create as create_master
from idoubtit.bots.medium import Medium
from idoubtit.bots.regulars import REGULARS
from idoubtit.text import Text, message

__all__ = ["LEVELS", "REGULARS", "STAND_IN", "Level", "create", "master_covers"]


class Level(NamedTuple):
    title: Text
    summary: Text
    make: BotClass


_MAKERS: dict[str, BotClass] = {
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    "expert": Expert,
    "master": create_master,
}
LEVELS = {
    key: Level(message(f"level-{key}"), message(f"level-{key}-summary"), make)
    for key, make in _MAKERS.items()
}
"""The levels, weakest first."""
STAND_IN = "medium"
"""The level that plays for anyone who cannot."""


def create(name: str, rng: Random) -> Bot:
    """A new player of the named level or regular, for one seat of one game."""
    key = name.strip().lower()
    level = LEVELS.get(key) or REGULARS.get(key)
    if level is None:
        raise ValueError(f"there is no level {name!r:.40}: choose from {', '.join(LEVELS)}")
    return level.make(rng)
