"""`idoubtit arena`: play bots against each other and report who wins."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from idoubtit.cli import contests
from idoubtit.cli.records_output import Append, Overwrite, Records, records_output
from idoubtit.cli.terminal import fail, printable
from idoubtit.engine.rules import MAX_PLAYERS, MIN_PLAYERS

if TYPE_CHECKING:
    from idoubtit.lab.standings import Standings


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT...",
            help="One for each seat: a level, a regular, a strategy, a panel member, "
            "file.py:Class or cmd:COMMAND.",
        ),
    ],
    games: Annotated[
        int, typer.Option(min=1, max=contests.MAX_GAMES, help="How many to play.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    rules: contests.Preset = "classic",
    changes: contests.Changes = None,
    jobs: contests.Jobs = None,
    records: Records = None,
    append: Append = False,
    overwrite: Overwrite = False,
    as_json: contests.AsJson = False,
    series: Annotated[
        int,
        typer.Option(
            min=1,
            max=contests.MAX_GAMES,
            help="Carry what was seen of each bot over so many games.",
        ),
    ] = 1,
    move_time: Annotated[
        float | None,
        typer.Option(
            metavar="S", help="Run each bot of your own in a process, with S seconds for a move."
        ),
    ] = None,
) -> None:
    """Play bots against each other, and show each one's share of the wins."""
    from idoubtit.lab.arena import Arena
    from idoubtit.lab.standings import Standings

    output = records_output(records, append, overwrite, bots)
    contests.check_move_time(move_time)
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        fail(f"name {MIN_PLAYERS} to {MAX_PLAYERS} bots, one a seat, not {len(bots)}")
    with contests.printing_to_stderr():
        try:
            chosen = contests.chosen_rules(rules, changes, len(bots))
            names = tuple(bot.strip() for bot in bots)
            contest = Arena(names, chosen, seed, bool(records), series, move_time)
        except ValueError as error:
            fail(str(error))
        standings = Standings(names)
        with contests.playing(contest.outcomes(games, jobs), games, output) as (outcomes, file):
            for outcome in outcomes:
                standings.add(outcome)
                if file:
                    file.write(outcome.record)
    _report_failures(standings)
    if as_json:
        typer.echo(json.dumps(_json_summary(standings)))
    else:
        _print_table(standings)


def _report_failures(standings: "Standings") -> None:
    for bot in standings.failures:
        lines = (
            f"{bot.name} broke {bot.games:,} of {standings.games:,} games, which count as "
            f"unfinished. In game {bot.first_game} it {bot.problem}",
            "This record stops just before that move. Save it to a file for `idoubtit replay`:",
            bot.record.decode().strip(),
        )
        typer.echo("\n".join(map(printable, lines)), err=True)


def _json_summary(standings: "Standings") -> dict[str, object]:
    return {
        "games": standings.games,
        "unfinished": standings.unfinished,
        "plays": standings.lengths._asdict(),
        "bots": [score._asdict() for score in standings.scores],
        "faults": [{**vars(bot), "record": json.loads(bot.record)} for bot in standings.failures],
    }


def _print_table(standings: "Standings") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    figures = (Column(title, justify="right") for title in ("Wins", "Share", "95% interval"))
    table = Table(Column("Bot", overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for name, wins, share, low, high in standings.scores:
        table.add_row(
            Text(printable(name)), f"{wins:,}", f"{share:.1%}", f"{low:.1%} to {high:.1%}"
        )
    Console().print(table)
    median, p99, longest = standings.lengths
    typer.echo(f"Games: {standings.games:,}, of which {standings.unfinished:,} unfinished.")
    typer.echo(f"Turns: median {median}, 99% within {p99}, longest {longest}.")
