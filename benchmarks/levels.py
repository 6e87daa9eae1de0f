"""The figures of docs/benchmarks.md for the levels, printed as Markdown tables.

    python -m benchmarks.levels panel | calls | ladder | strategies | tables | presets | speed

A row can be replayed with `idoubtit arena ... --seed 2026`, the first bot being the one measured.
The levels were tuned on other seeds.
"""

from collections import Counter
from itertools import pairwise
from statistics import quantiles
from time import thread_time_ns
from typing import Annotated

import typer

from idoubtit import Call, Called, Game, Rules
from idoubtit.bots import LEVELS
from idoubtit.bots.bot import BotClass
from idoubtit.bots.proof import find_proof
from idoubtit.engine.rules import PRESETS
from idoubtit.lab.arena import Arena
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.panel import HELD_OUT
from idoubtit.lab.standings import Outcome, Standings
from idoubtit.lab.strategies import STRATEGIES

SEED = 2026
LADDER = ("easy", "medium", "hard", "expert")
PRESET_SEATS = (3, 4, 7)

Only = Annotated[list[str] | None, typer.Argument(help="Measure only these.")]
app = typer.Typer(add_completion=False, help=__doc__)


@app.command()
def panel(only: Only = None, games: int = 400, jobs: int | None = None) -> None:
    """Each held-out player of the panel against a table of each level, and their mean."""
    heading("Against", "Seats", "Mean", *(f"`{name}`" for name in HELD_OUT))
    for seats in 3, 4:
        for level in only or LEVELS:
            everyone, each = Standings(["panel", *[level] * (seats - 1)]), []
            for number, name in enumerate(HELD_OUT):
                table = arena(name, level, seats, seed=SEED + number)
                outcomes = list(table.outcomes(games, jobs))
                each.append(f"{sum(outcome.winner == 0 for outcome in outcomes) / games:.0%}")
                for outcome in outcomes:
                    everyone.add(outcome)
            row(level, seats, share(everyone), *each)


@app.command()
def calls(only: Only = None, games: int = 500) -> None:
    """How often each level calls before a last play, at a table with one careful player."""
    heading("Level", "Seats", "Games with no call", "Calls a game", "Right")
    for level in only or LEVELS:
        for seats in 3, 4:
            table = arena("careful", level, seats)
            made = [early_calls(table.bot_game(number), number % seats) for number in range(games)]
            total, right = sum(map(len, made)), sum(map(sum, made))
            quiet = f"{made.count([]) / games:.1%}"
            row(level, seats, quiet, f"{total / games:.1f}", f"{right / total:.0%}")


@app.command()
def ladder(games: int = 10_000, jobs: int | None = None) -> None:
    """One seat of each level against a table of the level below."""
    heading("One seat of", "Against", "3 seats", "4 seats")
    for below, level in pairwise(LADDER):
        shares = [share(arena(level, below, seats).standings(games, jobs)) for seats in (3, 4)]
        row(level, below, *shares)


@app.command()
def strategies(only: Only = None, games: int = 10_000, jobs: int | None = None) -> None:
    """Each simple strategy against two Experts."""
    heading("Strategy", "Wins")
    for name in only or STRATEGIES:
        row(name, share(arena(name, "expert", 3).standings(games, jobs)))


@app.command()
def tables(games: int = 10_000) -> None:
    """Tables of one level: how long they play, and how many of their calls are on suspicion."""
    heading("Level", "Seats", "Unfinished", "Median", "99% within", "Longest", "On suspicion")
    for level in LADDER:
        for seats in 3, 4:
            standings, made = count_calls(arena(level, level, seats), games)
            suspicious = f"{made['suspicion'] / made.total():.0%}"
            row(level, seats, standings.unfinished, *standings.lengths, suspicious)


@app.command()
def presets(only: Only = None, games: int = 1000, jobs: int | None = None) -> None:
    """Every preset: skill against the level below, padding against Experts, and finishing."""
    fewer = max(games // 5, 1)  # for games that are long, and whose result is not close
    matches = {
        ("medium", "easy"): games,
        ("expert", "medium"): games,
        ("pad-all", "expert"): fewer,
    }
    titles = [f"{one} v {rest}" for one, rest in matches]
    heading("Preset", "Seats", "Fair share", *titles, "Unfinished", "Longest")
    for preset in only or PRESETS:
        for seats in PRESET_SEATS:
            results = [
                arena(*match, seats, preset).standings(size, jobs)
                for match, size in matches.items()
            ]
            alike = [arena(level, level, seats, preset).standings(fewer, jobs) for level in LADDER]
            unfinished = sum(table.unfinished for table in alike)
            longest = max(table.lengths.max for table in alike)
            row(preset, seats, f"{1 / seats:.1%}", *map(share, results), unfinished, longest)


@app.command()
def speed(games: int = 200) -> None:
    """Processor time for a decision, with the engine's share, at a small table and a huge one."""
    heading("Level", "Table", "Median", "99% within")
    sizes = {"classic": Rules(), "10 seats, 4 packs": Rules(players=10, packs=4, max_cards=16)}
    for level in LADDER:
        for name, rules in sizes.items():
            table = Arena((level,) * rules.players, rules, SEED)
            gaps = []
            for number in range(max(games // rules.packs**3, 1)):
                times = [thread_time_ns() for _ in table.bot_game(number).moves()]
                gaps += [(after - before) / 1000 for before, after in pairwise(times)]
            cuts = quantiles(gaps, n=100)
            row(level, name, f"{cuts[49]:.0f} µs", f"{cuts[98]:.0f} µs")


def arena(one: str, rest: str, seats: int, preset: str = "classic", seed: int = SEED) -> Arena:
    return Arena((one, *[rest] * (seats - 1)), Rules.preset(preset, players=seats), seed)


def against_two(one: BotClass, rest: BotClass, games: int) -> Standings:
    """Classic games for bots that the arena cannot name. The first player is drawn at random."""
    standings = Standings(["one", "rest", "rest"])
    for number in range(games):
        standings.add(outcome_of(BotGame(Rules(), [one, rest, rest], f"{SEED}:{number}").play()))
    return standings


def outcome_of(game: Game) -> Outcome:
    return Outcome(game.turns, game.places[0] if game.over else None)


def early_calls(bot_game: BotGame, apart_from: int) -> list[bool]:
    """Play the game, and say of each call before a last play whether it was right."""
    right = []
    for view, action, _ in bot_game.moves():
        if isinstance(action, Call) and not view.claim.last and view.seat != apart_from:
            since = bot_game.game.view(view.seat).events[len(view.events) :]
            right += [event.bluff for event in since if isinstance(event, Called)]
    return right


def count_calls(table: Arena, games: int) -> tuple[Standings, Counter[str]]:
    """Play the games, sorting the calls on plays other than last ones by their grounds."""
    standings, calls = Standings(table.bots), Counter[str]()
    for number in range(games):
        bot_game = table.bot_game(number)
        for view, action, _ in bot_game.moves():
            if isinstance(action, Call) and not view.claim.last:
                bot = bot_game.bots[view.seat]
                calls["proof" if find_proof(bot.memory, view.claim) else "suspicion"] += 1
        standings.add(outcome_of(bot_game.game))
    return standings, calls


def share(standings: Standings) -> str:
    if standings.failures:
        raise SystemExit(f"{standings.failures[0].name} {standings.failures[0].problem}")
    score = standings.scores[0]
    return f"{score.share:.1%} ({100 * score.low:.1f}–{100 * score.high:.1f})"


def heading(*titles: str) -> None:
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    app()
