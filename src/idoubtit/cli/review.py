"""`idoubtit review`: print the review of each finished game in a file."""

from typing import Annotated

import msgspec
import typer

from idoubtit.cli.terminal import RecordFile, fail, name_of, printable, records_in
from idoubtit.engine.record import BadRecord
from idoubtit.review import text
from idoubtit.review.structs import Review


def review(
    file: RecordFile,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each game.")
    ] = False,
    game: Annotated[
        int | None, typer.Option(min=1, help="Review only this game of the file, from 1.")
    ] = None,
    brief: Annotated[
        bool, typer.Option("--brief", help="Leave out what computer players knew and thought.")
    ] = False,
) -> None:
    """Review a finished game: who lied, each seat's figures, and the coach's notes."""
    from idoubtit.review import report

    problems, number = [], 0
    for number, record in enumerate(records_in(file), 1):
        if game not in (None, number):
            continue
        try:
            # Only a record of the first release, which has no `you`, keeps a seat named "You".
            found = text.in_english(report.review(record, visitor=record.you is not msgspec.UNSET))
        except BadRecord as error:
            problems.append(f"game {number}, {error}")
        else:
            typer.echo(msgspec.json.encode(found) if as_json else _in_words(number, found, brief))
        if game:
            break
    if game and number < game:
        fail(f"{name_of(file)}: there is no game {game}, as the file ends with game {number}")
    if problems:
        more = f" ({len(problems) - 1} more could not be reviewed)" if problems[1:] else ""
        fail(f"{name_of(file)}: {problems[0]}{more}")


def _in_words(number: int, found: Review, brief: bool) -> str:
    lines = [f"Game {number}: {found.result}", *text.lines(found, with_decisions=not brief), ""]
    return "\n".join(map(printable, lines))
