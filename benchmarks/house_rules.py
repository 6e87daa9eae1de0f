"""The figures of docs/benchmarks.md for house rules, printed as Markdown tables.

    python -m benchmarks.house_rules ladder | lengths [PRESET ...]
    python -m benchmarks.house_rules options [--seats 3] [OPTION ...]

A cell can be replayed with `idoubtit arena ... --seed 2026`.
"""

from itertools import pairwise
from typing import Any

import typer

from benchmarks.levels import LADDER, SEED, Only, arena, heading, row
from idoubtit import Rules
from idoubtit.bots import master_covers
from idoubtit.engine.rules import PRESETS
from idoubtit.lab.arena import Arena
from idoubtit.lab.standings import Standings

WITHOUT_LIVES = [name for name in PRESETS if not Rules.preset(name).lives]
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
            "hand_size": [7],
        }.items()
        for value in values
    },
    "russian": dict(PRESETS["russian"]),
}

app = typer.Typer(add_completion=False, help=__doc__)


@app.command()
def ladder(only: Only = None, games: int = 2000, seed: int = SEED, jobs: int | None = None) -> None:
    """The share that each level wins against two of the level below."""
    heading("Preset", *LADDER[1:])
    for preset in only or WITHOUT_LIVES:
        tables = [arena(level, below, 3, preset, seed) for below, level in pairwise(LADDER)]
        shares = [finished(table, games, jobs).scores[0].share for table in tables]
        row(f"`{preset}`", *(f"{share:.1%}" for share in shares))


@app.command()
def lengths(only: Only = None, games: int = 100, seed: int = SEED, jobs: int | None = None) -> None:
    """The median turns at a table of each level, from Easy to Expert."""
    heading("Preset", "Three seats", "Four seats")
    for preset in only or WITHOUT_LIVES:
        cells = []
        for seats in 3, 4:
            tables = [arena(level, level, seats, preset, seed) for level in LADDER]
            cells.append(", ".join(str(finished(t, games, jobs).lengths.median) for t in tables))
        row(f"`{preset}`", *cells)


@app.command()
def options(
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


def finished(table: Arena, games: int, jobs: int | None) -> Standings:
    standings = table.standings(games, jobs)
    if standings.failures or standings.unfinished:
        raise SystemExit(f"A game failed or did not end: {table}")
    return standings


if __name__ == "__main__":
    app()
