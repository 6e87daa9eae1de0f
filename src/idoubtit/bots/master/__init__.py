"""Master, the level that learned by playing. `player` has the bot; only `network` needs NumPy.

`tally`, `observation`, `evidence` and `moves` are written in the part of Python that Numba
compiles, so training (`idoubtit.lab.training`) runs the very code that plays at the table.
"""

from dataclasses import fields
from functools import lru_cache
from random import Random

from idoubtit.bots.bot import Bot
from idoubtit.bots.lives import is_solved
from idoubtit.engine.rules import Rules

FEWEST_SEATS = 3
MOST_SEATS = 6
_MAY_DIFFER = ("players", "sequence", "max_cards", "opening")


@lru_cache(maxsize=64)
def covers(rules: Rules) -> bool:
    """Whether Master has learned or solved these rules. Under any others it plays as Expert."""
    if rules.lives:
        return is_solved(rules)
    classic = Rules()
    return (
        FEWEST_SEATS <= rules.players <= MOST_SEATS
        and rules.step is not None
        and (rules.max_cards is None or rules.max_cards >= rules.copies)
        and all(
            field.name in _MAY_DIFFER or getattr(rules, field.name) == getattr(classic, field.name)
            for field in fields(rules)
        )
    )


def plays_as(level: str | None, rules: Rules) -> str | None:
    """The level that plays in place of `level` under these rules, if another does."""
    return "expert" if level == "master" and not covers(rules) else None


def create(rng: Random) -> Bot:
    """A new Master. Its code is loaded when the first is made, and its network when needed."""
    from idoubtit.bots.master.player import Master  # which imports this file

    return Master(rng)
