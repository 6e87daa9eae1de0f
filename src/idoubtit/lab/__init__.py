"""The arena, the learning environment and training. Importing this needs no extra."""

from typing import TYPE_CHECKING

from idoubtit.engine.rules import Rules
from idoubtit.lab.extras import require

if TYPE_CHECKING:
    from idoubtit.lab.environment.aec import CheatEnv


def env(rules: Rules | str = "classic", *, render_mode: str | None = None) -> "CheatEnv":
    """Cheat as a PettingZoo AEC environment, under these rules or the preset of this name."""
    require("env")
    from idoubtit.lab.environment.aec import CheatEnv

    return CheatEnv(Rules.preset(rules) if isinstance(rules, str) else rules, render_mode)
