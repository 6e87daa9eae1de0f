"""Moves as JSON, from bots in other processes and other languages."""

import msgspec

from idoubtit.engine.actions import Accept, Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import Card, Rank, Suit, parse_claimable
from idoubtit.engine.record import ChoiceOdds, Thought, choices_in
from idoubtit.text import Text
from idoubtit.text.cleaning import bounded

MAX_REASON = 1000
"""Characters. The rest of a longer reason is dropped."""

_PLAIN_ACTIONS: dict[str, Action] = {
    "call": Call(),
    "accept": Accept(),
    "pass": Pass(),
    "believe": Believe(),
}


class _Move(msgspec.Struct, omit_defaults=True):
    action: str
    cards: list[str] | None = None
    rank: str | int | None = None
    suit: str | None = None
    count: int | None = None
    reason: Text | None = None
    odds: ChoiceOdds | None = None


def dump_move(action: Action, thought: Thought | None = None) -> bytes:
    move = _Move(type(action).__name__.lower())
    if isinstance(action, Play):
        move.cards = list(map(str, action.cards))
        if isinstance(action.rank, str):
            move.suit = Suit(action.rank).code
        else:
            move.rank = Rank(action.rank).code
        move.count = action.count and int(action.count)
    if thought:
        move.reason, move.odds = _shortened(thought.reason), thought.odds
    return msgspec.json.encode(move)


def load_move(text: str | bytes) -> tuple[Action, Thought | None]:
    """A move and its reason. `ValueError` says why the text is not one."""
    try:
        move = msgspec.json.decode(text, type=_Move, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    thought = Thought(_shortened(move.reason), _sound(move.odds)) if move.reason else None
    name = move.action.strip().lower()
    if name in _PLAIN_ACTIONS:
        return _PLAIN_ACTIONS[name], thought
    if name != "play":
        raise ValueError(f"action must be play, {', '.join(_PLAIN_ACTIONS)}, not {name!r:.40}")
    if move.cards is None or (move.rank is None) == (move.suit is None):
        raise ValueError('a play needs "cards" and a "rank", or a "suit" in its place')
    claimed = parse_claimable(str(move.rank)) if move.suit is None else Suit.parse(move.suit)
    return Play(tuple(map(Card.parse, move.cards)), claimed, move.count), thought


def parse_action(text: str) -> Action:
    """Read a move written as JSON, such as `{"action": "call"}`. It may still be illegal.

    It may be in a Markdown code fence, as language models like to write it.
    """
    return load_move(text.strip().strip("`").removeprefix("json"))[0]


def _shortened(text: Text) -> Text:
    return text[:MAX_REASON] if isinstance(text, str) else bounded(text)


def _sound(odds: ChoiceOdds | None) -> ChoiceOdds | None:
    sound = all(0 <= chance <= 1 and _shortened(each) == each for each, chance in choices_in(odds))
    return odds if sound else None
