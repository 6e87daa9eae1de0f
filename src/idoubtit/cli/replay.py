"""`idoubtit replay`: check records and print their games turn by turn."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from idoubtit.cli.terminal import printable, records_in
from idoubtit.engine.actions import Believe, Call, Pass, Play
from idoubtit.engine.record import Record
from idoubtit.engine.words import claim_words


def replay(
    file: Annotated[Path, typer.Argument(help="A record, or a file with one on each line.")],
) -> None:
    """Check game records against the rules, and print them."""
    for number, record in enumerate(records_in(file), 1):
        lines = [f"Game {number}", *_story(record), ""]
        typer.echo("\n".join(map(printable, lines)))


def _story(record: Record) -> Iterator[str]:
    game = record.start()
    for seat, hand in enumerate(game.hands):
        yield f"      {record.name(seat)} is dealt {' '.join(map(str, hand))}"
    bluff = False
    for turn, seat, action in record.moves(game):
        name, pile = record.name(seat), len(game.pile)
        match action:
            case Play(cards, rank):
                bluff = action.bluff
                claim, shown = claim_words(action.claimed, rank), " ".join(map(str, cards))
                truth = "a bluff" if bluff else "true"
                yield f"{game.turns + 1:4}. {name} claims {claim}: {shown} ({truth})"
            case Pass():
                yield f"{game.turns + 1:4}. {name} passes"
            case Call():
                taker = record.name(turn.seat) if bluff else name
                yield f"      {name} calls, and {taker} takes the pile of {pile}"
            case Believe() if bluff:
                yield f"      {name} believes it, and takes the pile of {pile}"
            case Believe():
                yield f"      {name} believes it, and the pile of {pile} leaves the game"
    if not game.over:
        yield "The game is unfinished."
    elif len(game.places) == 1:
        yield f"{record.name(game.places[0])} wins."
    else:
        yield f"Order of finishing: {', '.join(map(record.name, game.places))}."
