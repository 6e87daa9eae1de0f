"""`idoubtit tournament`: rank up to 200 bots."""

import csv
import io
import json
import math
import re
import secrets
import sys
import time
from typing import TYPE_CHECKING, Annotated

import typer

from idoubtit.cli import contests
from idoubtit.cli.records_output import Append, Overwrite, Records, RecordsOutput, records_output
from idoubtit.cli.terminal import fail, printable
from idoubtit.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules

if TYPE_CHECKING:
    from idoubtit.lab.tournament.entrants import Entrant
    from idoubtit.lab.tournament.games import Tournament
    from idoubtit.lab.tournament.ranking import Ranking

_INTERRUPTED = 130
_USUAL_SEATS = 3
_SEED_BITS = 53
"""Too many seeds to try them all, and few enough for any reader of JSON to keep one exact."""
_PROGRESS_EVERY_S = 10


def tournament(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="Levels, file.py:Class, cmd:COMMAND, or files and folders of bots.",
        ),
    ],
    seats: Annotated[
        int | None,
        typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="At each table: 3, or 2 for two bots."),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=contests.MAX_GAMES, help="How many to play in all.")
    ] = 1000,
    seed: Annotated[
        int | None, typer.Option(help="Repeats a run. If not given, it is drawn at random.")
    ] = None,
    rules: contests.Preset = "classic",
    changes: contests.Changes = None,
    move_time: Annotated[
        float, typer.Option(metavar="S", help="Seconds for a move of a bot that is not built in.")
    ] = 1,
    jobs: contests.Jobs = None,
    records: Records = None,
    append: Append = False,
    overwrite: Overwrite = False,
    as_json: contests.AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the standings as CSV.")] = False,
) -> None:
    """Play bots at balanced tables, and rank them by a rating."""
    from idoubtit.bots.bot import storable
    from idoubtit.lab.tournament.games import Tournament
    from idoubtit.lab.tournament.ranking import Ranking
    from idoubtit.lab.workers import cores

    if as_json and as_csv:
        fail("choose one of --json and --csv")
    contests.check_move_time(move_time)
    output = records_output(records, append, overwrite, bots)
    jobs = jobs or cores()
    if seed is None:
        seed = secrets.randbits(_SEED_BITS)
    try:
        trial_rules = contests.chosen_rules(rules, changes, seats or _USUAL_SEATS)
        entrants = _entrants(bots, trial_rules, move_time, jobs)
        chosen = contests.chosen_rules(rules, changes, seats or min(_USUAL_SEATS, len(entrants)))
    except ValueError as error:
        fail(str(error))
    if chosen.players > len(entrants):
        fail(f"{len(entrants)} bots cannot fill {chosen.players} seats: add levels, such as medium")
    if output:
        output.check(entrant.name for entrant in entrants)
    ranking = Ranking([storable(entrant.name) for entrant in entrants], chosen.players)
    contest = Tournament(entrants, chosen, seed, move_time, bool(records))
    finished = _play(contest, ranking, games, jobs, output)
    for bot in ranking.forfeiters:
        count = "1 game" if bot.games == 1 else f"{bot.games:,} games"
        _note(f"{bot.name} forfeited {count}. In game {bot.first_game} it {bot.problem}")
    (_print_json if as_json else _print_csv if as_csv else _print_table)(ranking, seed)
    if not finished:
        raise typer.Exit(_INTERRUPTED)


def _note(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)  # which the progress bar makes room for


def _entrants(bots: list[str], rules: Rules, move_time: float, jobs: int) -> "list[Entrant]":
    from idoubtit.lab.tournament.entrants import MAX_BOTS, MIN_BOTS, find_entrants

    entrants, skipped = find_entrants(bots, rules, move_time, jobs)
    for reason in skipped:
        _note(f"Not entered: {reason}.")
    for name, problem, _ in entrants:
        if problem:
            _note(f"{name} will forfeit its games: {problem}")
    if len(entrants) < MIN_BOTS:
        raise ValueError(f"a tournament takes {MIN_BOTS} to {MAX_BOTS} bots, not {len(entrants)}")
    return entrants


def _play(
    contest: "Tournament", ranking: "Ranking", games: int, jobs: int, records: RecordsOutput | None
) -> bool:
    """False if Ctrl-C stopped it."""
    seats = contest.rules.players
    if games < (enough := math.ceil(len(contest.entrants) / seats) * seats):
        _note(f"Too few games: it takes {enough} for every bot to play a deal from every seat.")
    unsaved: dict[int, bytes] = {}
    saved, reported_at, has_bar = 0, time.monotonic(), sys.stderr.isatty()
    try:
        with contests.playing(contest.results(games, jobs), games, records) as (results, file):
            try:
                for result in results:
                    ranking.add(result)
                    if file:
                        unsaved[result.number] = result.record
                        while saved in unsaved:
                            file.write(unsaved.pop(saved))
                            saved += 1
                    if not has_bar and time.monotonic() > reported_at + _PROGRESS_EVERY_S:
                        reported_at = time.monotonic()
                        _note(f"Played {ranking.games:,} of {games:,} games.")
            finally:
                if file:
                    file.writelines(unsaved[number] for number in sorted(unsaved))
    except KeyboardInterrupt:
        _note(f"Stopped after {ranking.games:,} of {games:,} games.")
        return False
    return True


def _print_json(ranking: "Ranking", seed: int) -> None:
    summary = {
        "seed": seed,
        "games": ranking.games,
        "unfinished": ranking.unfinished,
        "bots": [row._asdict() for row in ranking.standings()],
        "faults": [vars(bot) for bot in ranking.forfeiters],
    }
    typer.echo(json.dumps(summary))


def _print_csv(ranking: "Ranking", seed: int) -> None:
    from idoubtit.lab.tournament.ranking import Standing

    writer = csv.writer(text := io.StringIO())
    writer.writerow(Standing._fields)
    for name, *figures in ranking.standings():
        writer.writerow([_as_text(printable(name)), *figures])
    # Without the byte order mark, Excel reads a name such as Zoë in the wrong encoding.
    encoding = "utf-8" if text.getvalue().isascii() else "utf-8-sig"
    typer.echo(text.getvalue().encode(encoding), nl=False)
    _note(_seed_line(seed))  # a spreadsheet would round it


def _as_text(name: str) -> str:
    """A cell that no spreadsheet takes for a formula, even one that splits lines at semicolons."""
    return re.sub(r"""(^|;)(?=[\s"]*[-=+@])""", r"\1'", name)


def _print_table(ranking: "Ranking", seed: int) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    titles = ["Rating", "95% interval", "Games", "Wins"]
    if ranking.forfeits:
        titles.append("Forfeits")
    table = Table(
        Column("", justify="right", no_wrap=True),
        Column("Bot", overflow="fold"),
        *(Column(title, justify="right", no_wrap=True) for title in titles),
        box=box.SIMPLE_HEAD,
        collapse_padding=True,
    )
    for place, row in enumerate(ranking.standings(), 1):
        counts = (f"{count:,}" for count in (row.games, row.wins, row.forfeits))
        figures = f"{row.rating:.0f}", f"{row.low:.0f} to {row.high:.0f}", *counts
        table.add_row(str(place), Text(printable(row.name)), *figures[: len(titles)])
    Console().print(table)
    typer.echo(f"Games: {ranking.games:,}, of which {ranking.unfinished:,} had no winner.")
    typer.echo(_seed_line(seed))


def _seed_line(seed: int) -> str:
    return f"Seed: {seed}. Add --seed {seed} to play the same games again."
