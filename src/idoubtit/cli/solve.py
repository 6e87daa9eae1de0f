"""`idoubtit solve`: work out the strategy by which Master plays Lives."""

from pathlib import Path
from typing import Annotated

import typer

from idoubtit.bots.lives import SOLVED_SEATS
from idoubtit.cli.terminal import fail, printable

ROUNDS = {2: 2000, 3: 600, 4: 200}
"""By seats. A round takes some twenty times as long with each further seat."""


def solve(
    file: Annotated[Path, typer.Argument(help="Where the solution goes.")] = Path("solution.bin"),
) -> None:
    """Solve a deal of Lives for the Master level."""
    from idoubtit.bots.lives.solution import VERSION, Solution
    from idoubtit.lab.solver import cfr
    from idoubtit.lab.solver.tree import Tree

    if file.is_dir() or not file.parent.is_dir():
        fail(f"cannot write {file}: name a file in a folder that exists")
    solution = Solution(VERSION, {})
    for seats in SOLVED_SEATS:
        tree = Tree(seats)
        solution.rows[seats] = cfr.solve(tree, ROUNDS[seats])
        best, fair = tree.best_share(solution.odds), 1 - 1 / seats
        typer.echo(
            f"{seats} seats: the best reply survives {best:.2%} of deals; {fair:.2%} is fair"
        )
    try:
        file.write_bytes(solution.to_bytes())
    except OSError as error:
        fail(f"cannot write {file}: {error.strerror}")
    typer.echo(printable(f"Done. The solution is in {file}"))
