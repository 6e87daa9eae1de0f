"""The learning curve, as a table and a picture: how often the learner wins, as training goes on."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from idoubtit.lab.training.recipe import Company

_LINES = {
    Company.WILD: "against two scripted players with any habits",
    Company.SOUND: "against two scripted players with good habits",
    Company.LEAGUE: "against itself and a past self or an exploiter",
    Company.FROZEN: "against two frozen networks",
}


class Point(NamedTuple):
    """One stage's three-seat training games."""

    decisions: int
    """Made so far in the run."""
    exploiter: bool
    shares: dict[str, float]
    """The share of the games won, by `Company`."""

    def __str__(self) -> str:
        won = ", ".join(f"{company} {share:.1%}" for company, share in self.shares.items())
        return f"{'exploiter' if self.exploiter else 'learner'} won {won or 'no three-seat game'}"


def write_curve(points: Sequence[Point], folder: Path) -> None:
    with (folder / "curve.csv").open("w", newline="") as stream:
        table = csv.DictWriter(stream, ["decisions", "learner", *Company])
        table.writeheader()
        for decisions, exploiter, shares in points:
            row = {"decisions": decisions, "learner": "exploiter" if exploiter else "main"}
            table.writerow(row | {company: round(share, 4) for company, share in shares.items()})
    _draw(points).savefig(folder / "curve.png")


def _draw(points: Sequence[Point]) -> Figure:
    figure = Figure(figsize=(8, 4.5), dpi=110, layout="constrained")
    axes = figure.subplots()
    axes.axhline(1 / 3, color="grey", linestyle=":", label="a fair share")
    for company, label in _LINES.items():
        if line := _series(points, company, exploiter=False):
            axes.plot(*line, label=label)
    if marks := _series(points, Company.FROZEN, exploiter=True):
        axes.plot(*marks, "kx", label="an exploiter against two of the learner")
    axes.set(xlabel="Decisions learned from", ylabel="Three-seat games won", ylim=(0, 1))
    axes.xaxis.set_major_formatter(EngFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, fontsize="small", loc="lower right")
    return figure


def _series(points: Sequence[Point], company: Company, exploiter: bool) -> list[tuple[float, ...]]:
    """The decisions and the shares, or nothing if no such games were played."""
    chosen = [point for point in points if point.exploiter == exploiter and company in point.shares]
    return list(zip(*[(point.decisions, point.shares[company]) for point in chosen], strict=True))
