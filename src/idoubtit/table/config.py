"""The settings that a program gives all its tables. No client can choose any of them."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import get_args

from idoubtit.bots import LEVELS, Level
from idoubtit.bots.regulars import REGULARS, Regular
from idoubtit.engine.game import Game
from idoubtit.engine.rules import Rules
from idoubtit.table.setup import PublicGame


def _shuffled(rules: Rules, salt: int) -> Game:
    return Game(rules)


def _random_salt(games_dealt: int) -> int:
    return secrets.randbits(63)


@dataclass(frozen=True)
class TableConfig:
    """The levels on offer, how games are dealt, and how long waits are.

    Tests fix the `deal` and its `salt`, and shorten the waits.
    """

    levels: Mapping[str, Level] = field(default_factory=lambda: LEVELS)
    deal: Callable[[Rules, int], Game] = _shuffled
    salt: Callable[[int], int] = _random_salt
    """Gives the seed of a game's computer players and of their delays."""
    tempo: float = 1.0
    """Scales the deal, the reveal and the computer players' thinking."""
    patience: float = 1.0
    """Scales the waits for people who are idle, away or on a slow line."""
    public_games: tuple[PublicGame, ...] = get_args(PublicGame)
    """Those that Play now offers."""

    @property
    def computers(self) -> Mapping[str, Level | Regular]:
        """All that a seat's `level` may name."""
        return {**self.levels, **REGULARS}
