"""`idoubtit replay`: check records and print their games turn by turn."""

from collections.abc import Iterator
from typing import assert_never

import typer

from idoubtit.cli.terminal import RecordFile, printable, records_in
from idoubtit.engine.actions import Play
from idoubtit.engine.deal import Hands
from idoubtit.engine.events import (
    Believed,
    Called,
    Cleared,
    Dealt,
    Discarded,
    Event,
    Passed,
    Played,
    Stood,
    WentOut,
)
from idoubtit.engine.game import Game
from idoubtit.engine.narration import claim_in_english, codes
from idoubtit.engine.record import Record
from idoubtit.text import message


def replay(file: RecordFile) -> None:
    """Check game records against the rules, and print them."""
    for number, record in enumerate(records_in(file), 1):
        lines = [f"Game {number}", *story(record), ""]
        typer.echo("\n".join(map(printable, lines)))


def story(record: Record) -> Iterator[str]:
    game = record.start()
    yield from _deal(game, game.hands if game.lives else game.dealt, record)
    yield from filter(None, (_line(event, record, game, 0) for event in game.public_view().events))
    for seat, action in record.replay().moves:
        seen, pile = len(game.view(seat).events), len(game.pile)
        game.apply(seat, action)
        for event in game.view(seat).events[seen:]:
            if isinstance(event, Dealt):
                yield from _deal(game, game.hands, record)
            elif line := _line(event, record, game, pile):
                yield line
    if not game.over:
        yield "The game is unfinished."
    elif len(game.places) == 1:
        yield f"{record.name(game.places[0])} wins."
    else:
        yield f"Order of finishing: {', '.join(map(record.name, game.places))}."


def _deal(game: Game, hands: Hands, record: Record) -> Iterator[str]:
    if game.lives:
        yield f"Deal {game.deals_begun}: {message('ranks', rank=game.public_view().ranks[0].code)}"
    for seat, hand in enumerate(hands):
        if hand:
            yield f"      {record.name(seat)} is dealt {codes(hand)}"
    if game.rules.undealt and game.set_aside:
        yield f"      Set aside: {codes(game.set_aside)}"


def _line(event: Event, record: Record, game: Game, pile: int) -> str | None:
    """An event as the seat that moved saw it, with `pile` cards in the pile before that move."""
    name, turn = record.name, game.turns
    match event:
        case Played(seat, rank, _, cards, face_up=True):
            led = message("ranks", rank=rank.code)
            return f"{turn:4}. {name(seat)} leads {led}: {codes(cards or ())} (face up)"
        case Played(seat, rank, count, cards):
            play = Play(cards or (), rank, count)
            claim, truth = claim_in_english(count, rank), "a bluff" if play.bluff else "true"
            return f"{turn:4}. {name(seat)} claims {claim}: {codes(play.cards)} ({truth})"
        case Passed(seat):
            return f"{turn:4}. {name(seat)} passes"
        case Called(caller=caller, taker=loser) if game.lives:
            left = f"{game.lives[loser]} left" if game.lives[loser] else "out"
            return f"      {name(caller)} calls, and {name(loser)} loses a life ({left})"
        case Called(caller=caller, taker=taker):
            return f"      {name(caller)} calls, and {name(taker)} takes the pile of {pile}"
        case Believed(believer=believer, taker=None):
            return f"      {name(believer)} believes it, and the pile of {pile} leaves the game"
        case Believed(believer=believer):
            return f"      {name(believer)} believes it, and takes the pile of {pile}"
        case Discarded(seat, _, cards):
            return f"      {name(seat)} discards {codes(cards)}"
        case Dealt() | Stood() | Cleared() | WentOut():
            return None
        case _:
            assert_never(event)
