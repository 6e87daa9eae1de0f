"""The figures of docs/benchmarks.md for the later house rules, printed as a Markdown table.

    python -m benchmarks.house_rules [--games 1000] [--seats 3] [OPTION ...]

A cell can be replayed with `idoubtit arena ... --seed 2026`.
"""

from typing import Any

import typer

from benchmarks.levels import LADDER, SEED, Only, heading, row
from idoubtit import Rules
from idoubtit.bots import master_covers
from idoubtit.engine.rules import PRESETS
from idoubtit.lab.arena import Arena

ASIDE_FOR_TWO = 12
OPTIONS: dict[str, dict[str, Any]] = {
    **{
        f"{name}={value}": {name: value}
        for name, values in {
            "set_aside": [ASIDE_FOR_TWO],
            "jokers": [1, 2],
            "opening": ["any", "ace-of-spades"],
            "pack_size": [40, 36, 32],
            "callers": ["next"],
            "discard_sets": [True],
        }.items()
        for value in values
    },
    "russian": dict(PRESETS["russian"]),
}


def main(
    only: Only = None, games: int = 1000, seats: int = 3, seed: int = SEED, jobs: int | None = None
) -> None:
    """Tables of one level: the median and the longest game. Then Expert against Mediums.

    The unfinished games are those of all these tables, and of Masters where it covers the rules.
    """
    heading("Option", *LADDER, "Unfinished", "Expert's wins", "Of a fair share")
    for option in only or OPTIONS:
        rules = Rules(
            seats, **OPTIONS[option] | ({"set_aside": ASIDE_FOR_TWO} if seats == 2 else {})
        )
        tables = [(level,) * seats for level in LADDER] + [("expert", *["medium"] * (seats - 1))]
        *alike, mixed = played = [Arena(t, rules, seed=seed).standings(games, jobs) for t in tables]
        if master_covers(rules):
            played.append(Arena(("master",) * seats, rules, seed=seed).standings(games, jobs))
        assert not any(each.failures for each in played)
        lengths = [f"{each.lengths.median} / {each.lengths.max}" for each in alike]
        share, unfinished = mixed.scores[0].share, sum(each.unfinished for each in played)
        row(f"`{option}`", *lengths, unfinished, f"{share:.1%}", f"{share * seats:.2f}")


if __name__ == "__main__":
    typer.run(main)
