"""The figures of docs/benchmarks.md for Master, from real arena games, printed as Markdown tables.

    python -m benchmarks.master experts | habits | released | strategies | tables | cross-table

A row can be replayed with `idoubtit arena ... --seed 2026`, the first bot being the one measured.
Master never trained on the engine's deals. Its scripted opponents resemble many of these bots.
"""

from dataclasses import replace
from functools import partial
from itertools import permutations
from pathlib import Path

import typer

from benchmarks.levels import Only, against_two, arena, heading, row, share
from idoubtit.bots import LEVELS
from idoubtit.bots.master.network import load_layers
from idoubtit.bots.master.player import Master
from idoubtit.lab.panel import HELD_OUT, TUNING
from idoubtit.lab.strategies import STRATEGIES

RELEASED = Path(__file__).parents[1] / "tests/released/master.npz"
SEATS = (3, 4, 5, 6)
app = typer.Typer(add_completion=False, help=__doc__)


@app.command()
def experts(preset: str = "classic", games: int = 10_000, jobs: int | None = None) -> None:
    """One Master at a table of Experts."""
    heading("Seats", "Master wins", "Times its fair share")
    for seats in SEATS:
        standings = arena("master", "expert", seats, preset).standings(games, jobs)
        row(seats, share(standings), f"{standings.scores[0].share * seats:.2f}")


@app.command()
def habits(only: Only = None, games: int = 10_000, jobs: int | None = None) -> None:
    """Expert, then Master in first games and in series of ten, against two of each player."""
    heading("Against two", "Expert", "Master, first game", "Master, series of ten")
    for name in only or [*HELD_OUT, *TUNING, *STRATEGIES]:
        master = arena("master", name, 3)
        matches = arena("expert", name, 3), master, replace(master, series=10)
        row(name, *(share(match.standings(games, jobs)) for match in matches))


@app.command()
def released(games: int = 10_000) -> None:
    """Master against two of the first release's Master."""
    print(share(against_two(Master, partial(Master, layers=load_layers(RELEASED)), games)))


@app.command()
def strategies(only: Only = None, games: int = 10_000, jobs: int | None = None) -> None:
    """Each simple strategy against two Masters."""
    heading("Strategy", "It against two Masters")
    for name in only or STRATEGIES:
        row(name, share(arena(name, "master", 3).standings(games, jobs)))


@app.command()
def tables(games: int = 10_000, jobs: int | None = None) -> None:
    """How long tables of Masters play."""
    heading("Seats", "Unfinished", "Median", "99% within", "Longest")
    for seats in SEATS:
        standings = arena("master", "master", seats).standings(games, jobs)
        row(seats, standings.unfinished, *standings.lengths)


@app.command()
def cross_table(games: int = 10_000, jobs: int | None = None) -> None:
    """One seat of each level against two of each other level."""
    results = {
        (one, rest): arena(one, rest, 3).standings(games, jobs)
        for one, rest in permutations(LEVELS, 2)
    }
    heading("One seat of", *(f"Two {level}" for level in LEVELS))
    for one in LEVELS:
        row(one, *("–" if one == rest else share(results[one, rest]) for rest in LEVELS))


if __name__ == "__main__":
    app()
