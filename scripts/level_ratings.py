"""Rates the levels under each preset, for the rating in Your games to be measured against.

Each preset has one tournament at three seats. Name some presets to rate only those. Changing the
figures changes every player's rating, past games included.
"""

import json
import subprocess
import sys
from pathlib import Path

from idoubtit import Rules
from idoubtit.bots import master_covers
from idoubtit.engine.rules import PRESETS

FILE = Path(__file__).parent.parent / "web/src/pages/you/level-ratings.json"
LEVELS = ["easy", "medium", "hard", "expert", "master"]


def ratings_under(preset: str) -> dict[str, int]:
    levels = LEVELS if master_covers(Rules.preset(preset)) else LEVELS[:-1]
    games = 2400 if preset in ("classic", "lives") else 900
    command = [sys.executable, "-m", "idoubtit", "tournament", *levels, "--rules", preset]
    options = f"--games {games} --seed 2026 --jobs 1 --json".split()
    bots = json.loads(subprocess.check_output([*command, *options]))["bots"]
    ratings = {bot["name"]: round(bot["rating"]) for bot in bots}
    return {level: ratings[level] for level in levels}


if __name__ == "__main__":
    rated = json.loads(FILE.read_text())
    for preset in sys.argv[1:] or PRESETS:
        rated[preset] = ratings_under(preset)
        FILE.write_text(json.dumps(rated, indent=2) + "\n")
