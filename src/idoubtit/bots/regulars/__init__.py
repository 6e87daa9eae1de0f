"""The regulars: named computer players, each of whom plays as a level but for one habit.

This file says who they are. `habits` and `player` are loaded only when one is seated or reviewed.
"""

from random import Random
from typing import NamedTuple

from idoubtit.bots.bot import Bot
from idoubtit.text import Message, message


class Regular(NamedTuple):
    key: str
    level: str
    """The level that it plays as, wherever its habit does not apply."""

    @property
    def title(self) -> Message:
        return message(f"regular-{self.key}")

    @property
    def summary(self) -> Message:
        """It does not give the habit away."""
        return message(f"regular-{self.key}-summary")

    def make(self, rng: Random) -> Bot:
        from idoubtit.bots.regulars.player import RegularPlayer  # which imports this file

        return RegularPlayer(self, rng)


_BY_LEVEL = {
    "easy": ("thimble", "clover", "dumpling"),
    "medium": ("marigold", "turnip", "tumble"),
    "hard": ("barnacle", "velvet", "nettle"),
    "expert": ("quill", "juniper", "hawthorn"),
}
REGULARS = {key: Regular(key, level) for level, keys in _BY_LEVEL.items() for key in keys}
"""By key, from the weakest level. Keys are stored, so they are never changed."""
