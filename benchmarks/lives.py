"""The figures of docs/benchmarks.md for the levels in Lives, printed as Markdown tables.

    python -m benchmarks.lives replies | replies-in-games | panel | ladder | habits

The levels were tuned on other seeds, and not against the held-out panel.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

import typer

from benchmarks.levels import SEED, Only, arena, heading, outcome_of, row, share
from idoubtit import Action, Called, Dealt, Game, Rules, View
from idoubtit.bots import LEVELS
from idoubtit.bots.bot import BotClass
from idoubtit.bots.expert import Expert
from idoubtit.bots.lives import SOLVED_SEATS
from idoubtit.bots.lives.deal import MOST_CARDS, Move, Situation
from idoubtit.bots.lives.solution import shipped
from idoubtit.bots.player import Choice
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.panel import HELD_OUT
from idoubtit.lab.solver.tree import Tree
from idoubtit.lab.standings import Standings
from idoubtit.lab.strategies import CallAll, NeverCall

SEATS = (3, 4)

app = typer.Typer(add_completion=False, help=__doc__)


class NeverLies(Expert):
    in_lives = replace(Expert.in_lives, mixes=False, plays_safe=1)


class NeverCalls(NeverCall, Expert):
    pass


class AlwaysCalls(CallAll, Expert):
    pass


class DumpsPairs(Expert):
    """Plays its false cards first, two at a time, and goes out on the true ones."""

    def take_turn(self, view: View) -> Choice:
        now = Situation.of(view)
        true, false, _ = now.hand
        move = Move(0, min(false, 2)) if false else Move(min(true, MOST_CARDS), 0)
        return Choice(now.play(move), "Dumps its false cards.")


HABITS = {
    "Never lies by choice": NeverLies,
    "Never calls": NeverCalls,
    "Always calls": AlwaysCalls,
    "Dumps pairs": DumpsPairs,
}


@app.command()
def replies() -> None:
    """The share of deals that the exact best reply survives at a table of Masters."""
    heading("Seats", "Best reply", "Fair share")
    for seats in SOLVED_SEATS:
        row(seats, f"{Tree(seats).best_share(shipped().odds):.2%}", f"{1 - 1 / seats:.2%}")


@app.command()
def replies_in_games(games: int = 800, most_seats: int = 4) -> None:
    """That best reply in whole games, where from three seats Master also reads its rivals."""
    best = {seats: Tree(seats).reply_to(shipped().odds) for seats in range(2, most_seats + 1)}

    class BestReply:
        def __init__(self, rng: Random) -> None:
            pass

        def act(self, view: View) -> Action:
            now = Situation.of(view)
            chances = now.actions(best[len(now.seats)](now.position, now.hand))
            return max(chances, key=chances.__getitem__)

    heading("Seats", "Deals survived beyond a fair share", "Games won")
    for seats in range(3, most_seats + 1):
        played = against(BestReply, "master", seats, games)
        gains = [100 * gain for game in played for gain in gains_by_deal(game)]
        margin = 1.96 * stdev(gains) / sqrt(len(gains))
        row(seats, f"{fmean(gains):+.1f} ± {margin:.1f} points", games_won(played))


@app.command()
def panel(only: Only = None, games: int = 100, jobs: int | None = None) -> None:
    """The held-out panel against a table of each level, with so many games for each player."""
    heading("Against", "3 seats", "4 seats")
    for level in only or LEVELS:
        shares = []
        for seats in SEATS:
            everyone = Standings(["panel", *[level] * (seats - 1)])
            for number, name in enumerate(HELD_OUT):
                table = arena(name, level, seats, "lives", SEED + number)
                for outcome in table.outcomes(games, jobs):
                    everyone.add(outcome)
            shares.append(share(everyone))
        row(level, *shares)


@app.command()
def ladder(only: Only = None, games: int = 2000, seats: int = 3, jobs: int | None = None) -> None:
    """One seat of each level against a table of the level below."""
    heading("One seat of", "Against", "Wins")
    for below, level in pairwise(LEVELS):
        if level in (only or LEVELS):
            row(level, below, share(arena(level, below, seats, "lives").standings(games, jobs)))


@app.command()
def habits(only: Only = None, games: int = 200, seats: int = 3) -> None:
    """An Expert with one simple habit, against a table of Expert or of Master."""
    heading("Against", *HABITS)
    for level in only or ("expert", "master"):
        row(level, *(games_won(against(habit, level, seats, games)) for habit in HABITS.values()))


def against(one: BotClass, level: str, seats: int, games: int) -> list[Game]:
    """Games with a bot in seat 0 that the arena cannot name. The leader is drawn at random."""
    rules, rest = Rules.preset("lives", players=seats), [LEVELS[level].make] * (seats - 1)
    return [BotGame(rules, [one, *rest], f"{SEED}:{number}").play() for number in range(games)]


def games_won(games: list[Game]) -> str:
    standings = Standings(["one", *["rest"] * (games[0].rules.players - 1)])
    for game in games:
        standings.add(outcome_of(game))
    return share(standings)


def gains_by_deal(game: Game) -> Iterator[float]:
    """For each deal that seat 0 was in, its fair share of the lost life, less what it lost."""
    for event in game.public_view().events:
        if isinstance(event, Dealt):
            lives = event.lives
        elif isinstance(event, Called) and lives[0]:
            yield 1 / sum(map(bool, lives)) - (event.taker == 0)


if __name__ == "__main__":
    app()
