"""What `arena` and `tournament` share: their options, and the running of many games."""

import os
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from typing import Annotated, BinaryIO, TypeVar

import typer

from idoubtit.cli.records_output import RecordsOutput
from idoubtit.cli.terminal import fail
from idoubtit.engine.fields import Value, parse_value
from idoubtit.engine.rule_fields import RULE_FIELDS, rule_field
from idoubtit.engine.rules import PRESETS, Clash, Rules

MAX_GAMES = 1_000_000
MAX_JOBS = 256
MAX_MOVE_TIME_S = 3600

Result = TypeVar("Result")

Preset = Annotated[str, typer.Option(metavar="PRESET", help=f"One of {', '.join(PRESETS)}.")]
Changes = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="FIELD=VALUE",
        help=f"Change a rule, as in packs=2: {', '.join(f.name for f in RULE_FIELDS)}.",
    ),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=MAX_JOBS, help="Processes; one a core if not given.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def chosen_rules(preset: str, changes: Sequence[str] | None, seats: int) -> Rules:
    try:
        return Rules.preset(preset, **{"players": seats, **dict(map(_parse_change, changes or ()))})
    except Clash as clash:
        raise ValueError(f"{clash}. {clash.explanation}") from None


def _parse_change(text: str) -> tuple[str, Value]:
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if not name or not value:
        raise ValueError(f"--set takes FIELD=VALUE, such as packs=2, not {text!r:.40}")
    field = rule_field(name.replace("-", "_"))
    return field.name, parse_value(field, value)


def check_move_time(seconds: float | None) -> None:
    if seconds is not None and not 0 < seconds <= MAX_MOVE_TIME_S:
        fail(f"--move-time must be over 0 and at most {MAX_MOVE_TIME_S} seconds, not {seconds:g}")


@contextmanager
def printing_to_stderr() -> Iterator[None]:
    """Keep what a bot prints out of the result, and what any process that it starts prints."""
    sys.stdout.flush()
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(saved, 1)
        os.close(saved)


@contextmanager
def playing(
    results: Generator[Result, None, None], games: int, records: RecordsOutput | None
) -> Iterator[tuple[Iterable[Result], BinaryIO | None]]:
    """The results, behind a progress bar, and the open file for `records`."""
    from concurrent.futures import BrokenExecutor

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with ExitStack() as stack:
            file = stack.enter_context(records.open()) if records else None
            stack.enter_context(closing(results))
            if console.is_terminal:
                stack.enter_context(progress)
            yield progress.track(results, games, description="Playing"), file
    except OSError as error:
        fail(
            f"cannot {f'write {records.path}' if records else 'start the games'}: {error.strerror}"
        )
    except BrokenExecutor:
        fail(
            "a process died while playing: add --move-time 1 to find the bot that did it, "
            "or run with --jobs 1 to see why"
        )
