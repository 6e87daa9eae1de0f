"""The guided first game: seven scripted turns at an ordinary table."""

from typing import Literal, NamedTuple

from msgspec import Struct, structs

from idoubtit.engine.actions import Accept, Call, Play
from idoubtit.engine.cards import Card, Rank
from idoubtit.engine.game import Game
from idoubtit.engine.record import Thought
from idoubtit.engine.rules import Rules
from idoubtit.table.commands import ReadOn, Refusal
from idoubtit.table.setup import Options, SeatPlan, Setup
from idoubtit.table.state import log
from idoubtit.table.state.actions import action_of, fact_of
from idoubtit.table.state.match import Match
from idoubtit.table.state.table import Table
from idoubtit.text import Message, message

_LEARNER = 0
_HANDS = ("AS AH 3C 3D 3H 7S", "2D 5C 8H 9S JD KC", "4S 6H 9D TC QH KS")


class LessonStep(Struct):
    """What the guided game asks for now, and the cards to pick for it, if any.

    While it `waits`, nothing happens until the reader sends `read-on`.
    """

    number: int
    of: int
    text: Message
    cards: list[str]
    action: Literal["play", "call", "let-go", "watch"]
    waits: bool = False


class _Turn(NamedTuple):
    cards: str
    caller: int | None = None


_SCRIPT = (
    _Turn("AS AH"),
    _Turn("2D"),
    _Turn("TC QH", caller=_LEARNER),
    _Turn("3C 3D 3H"),
    _Turn("5C"),
    _Turn("6H"),
    _Turn("7S", caller=1),
)


def setup(options: Options) -> Setup:
    seats = (SeatPlan(), SeatPlan(level="easy"), SeatPlan(level="easy"))
    return Setup(Rules(), seats, structs.replace(options, window_s=None))


def game() -> Game:
    return Game(Rules(), hands=[_cards(hand) for hand in _HANDS], first=_LEARNER)


def scripted_move(match: Match, seat: int) -> log.MoveFact:
    thought = Thought(message("lesson-reason"))
    number = _number(match)
    turn = _SCRIPT[number - 1]
    if match.game.claim:
        return fact_of(seat, Call() if seat == turn.caller else Accept(), thought)
    return fact_of(seat, Play(_cards(turn.cards), Rank(number)), thought)


def check_move(table: Table, match: Match, fact: log.MoveFact) -> None:
    """Refuse a move of the learner's that leaves the script, by saying the step again."""
    made, wanted = action_of(fact), action_of(scripted_move(match, _LEARNER))
    if isinstance(made, Play) and isinstance(wanted, Play):
        follows = sorted(made.cards) == sorted(wanted.cards)
    else:
        follows = made == wanted
    if not follows:
        raise Refusal(step(table, match).text, cause="off-script")


def is_being_read(table: Table, match: Match) -> bool:
    """Whether the table is holding a line that asks for no move of the learner's."""
    if table.kind != "lesson":
        return False
    if claim := match.game.claim:
        return claim.seat == _LEARNER
    return match.phase == "reveal" or (match.phase == "turn" and match.game.turn != _LEARNER)


def read_on(table: Table, command: ReadOn) -> list[log.Fact]:
    """What follows the line that has been read. For a line that has gone, nothing does."""
    match = table.match
    if not match or table.kind != "lesson":
        raise Refusal(message("refusal-not-lesson"))
    if (command.play, command.phase) != (match.play, match.phase):
        return []
    if table.paused:
        raise Refusal(message("refusal-paused"))
    if not is_being_read(table, match):
        raise Refusal(step(table, match).text, cause="off-script")
    if match.phase == "reveal":
        return [log.InterludeEnded()]
    caller = _SCRIPT[_number(match) - 1].caller
    seats = (caller,) if match.game.claim and caller is not None else match.waiting
    return [scripted_move(match, seat) for seat in seats]


def step(table: Table, match: Match) -> LessonStep:
    number = _number(match)
    turn = _SCRIPT[number - 1]
    moment = {"dealing": "before", "turn": "before", "window": "during"}.get(match.phase, "reveal")
    action: Literal["play", "call", "let-go", "watch"] = "watch"
    if _LEARNER in match.waiting:
        answer: Literal["call", "let-go"] = "call" if turn.caller == _LEARNER else "let-go"
        action = answer if match.game.claim else "play"
    cards = turn.cards.split() if action == "play" else []
    line, waits = message(f"lesson-{number}-{moment}"), is_being_read(table, match)
    return LessonStep(number, len(_SCRIPT), line, cards, action, waits)


def _number(match: Match) -> int:
    return match.game.turns + (match.phase in ("dealing", "turn"))


def _cards(codes: str) -> list[Card]:
    return [Card.parse(code) for code in codes.split()]
