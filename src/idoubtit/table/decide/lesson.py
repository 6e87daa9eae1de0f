"""The guided games, classic and Lives: a few scripted turns at an ordinary table."""

from typing import Literal, NamedTuple

from msgspec import Struct, structs

from idoubtit.engine.actions import Accept, Call, Play
from idoubtit.engine.cards import Card, Rank
from idoubtit.engine.deal import Deal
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


class _Lesson(NamedTuple):
    rules: Rules
    deals: tuple[tuple[str, ...], ...]
    """Each seat's hand, for each deal."""
    script: tuple[_Turn, ...]
    ranks: tuple[Rank, ...] = ()
    """With lives, the rank of each deal."""
    prefix: str = ""
    """Of its messages' ids, after `lesson-`."""


_CLASSIC = _Lesson(
    Rules(),
    deals=(("AS AH 3C 3D 3H 7S", "2D 5C 8H 9S JD KC", "4S 6H 9D TC QH KS"),),
    script=(
        _Turn("AS AH"),
        _Turn("2D"),
        _Turn("TC QH", caller=_LEARNER),
        _Turn("3C 3D 3H"),
        _Turn("5C"),
        _Turn("6H"),
        _Turn("7S", caller=1),
    ),
)
_LIVES = _Lesson(
    Rules(lives=1),
    deals=(
        ("QS QH QD QC XX", "QH QS KS KH AS", "KC KD AH AD AC"),
        ("KS KH XX AS AH", "KC KD QS QH AC", "QC QD QS QH AD"),
    ),
    script=(
        _Turn("QS QH"),
        _Turn("QH QS"),
        _Turn("KC KD AH", caller=_LEARNER),
        _Turn("AS AH"),
        _Turn("KC"),
        _Turn("KS KH XX"),
    ),
    ranks=(Rank.QUEEN, Rank.KING),
    prefix="lives-",
)


def setup(asked: Rules, options: Options) -> Setup:
    """Rules with lives ask for the lesson in Lives, and any others for the classic one."""
    seats = (SeatPlan(), SeatPlan(level="easy"), SeatPlan(level="easy"))
    return Setup(_lesson(asked).rules, seats, structs.replace(options, window_s=None))


def game(rules: Rules) -> Game:
    lesson = _lesson(rules)
    hands = [tuple(map(_cards, deal)) for deal in lesson.deals]
    if not lesson.ranks:
        return Game(rules, hands=hands[0], first=_LEARNER)
    return Game(rules, deals=list(map(Deal, hands, lesson.ranks)), first=_LEARNER)


def scripted_move(match: Match, seat: int) -> log.MoveFact:
    thought, turn = Thought(message("lesson-reason")), _turn(match)
    if match.game.claim:
        return fact_of(seat, Call() if seat == turn.caller else Accept(), thought)
    return fact_of(seat, Play(_cards(turn.cards), match.public.ranks[0]), thought)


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
    if claim := match.shown_to(None).claim:
        for_another = match.game.rules.callers == "next" and _LEARNER not in match.waiting
        return claim.seat == _LEARNER or for_another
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
    if not match.waiting:
        return [log.InterludeEnded()]
    caller = _turn(match).caller
    seats = (caller,) if match.game.claim and caller is not None else match.waiting
    return [scripted_move(match, seat) for seat in seats]


def step(table: Table, match: Match) -> LessonStep:
    lesson, number, turn = _lesson(match.game.rules), _number(match), _turn(match)
    moment = {"dealing": "before", "turn": "before", "window": "during"}.get(match.phase, "reveal")
    action: Literal["play", "call", "let-go", "watch"] = "watch"
    if _LEARNER in match.waiting:
        answer: Literal["call", "let-go"] = "call" if turn.caller == _LEARNER else "let-go"
        action = answer if match.game.claim else "play"
    cards = turn.cards.split() if action == "play" else []
    name = f"{lesson.prefix}{number}-{moment}"
    line, waits = message(f"lesson-{name}"), is_being_read(table, match)
    return LessonStep(number, len(lesson.script), line, cards, action, waits)


def _lesson(rules: Rules) -> _Lesson:
    return _LIVES if rules.lives else _CLASSIC


def _turn(match: Match) -> _Turn:
    return _lesson(match.game.rules).script[_number(match) - 1]


def _number(match: Match) -> int:
    return match.game.turns + (match.phase in ("dealing", "turn"))


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, codes.split()))
