"""Moves as the arguments of messages, for hints, notes and the story of a game."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypedDict, assert_never

from idoubtit.engine.actions import Accept, Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import JOKER, Card
from idoubtit.engine.record import answer_kind
from idoubtit.text import Text, message


class Claimed(TypedDict):
    rank: str
    count: int


def claimed(play: Play) -> Claimed:
    return {"rank": play.rank.code, "count": play.claimed}


def card_list(cards: Sequence[Card]) -> list[Text]:
    """Cards by rank alone, as in "an 8 and two jacks"."""
    groups = sorted(Counter(card.rank for card in cards).items())
    return [message("cards-of-rank", rank=rank.code, count=count) for rank, count in groups]


def told(action: Action) -> tuple[str, dict[str, Any]]:
    """The kind of a move, which ends the id of each message that tells it, and the arguments."""
    match action:
        case Play() if action.bluff or JOKER in action.cards:
            return "play", {"cards": card_list(action.cards), **claimed(action)}
        case Play():
            return "true", {**claimed(action)}
        case Pass():
            return "pass", {}
        case Call() | Believe() | Accept():
            return answer_kind(action), {}
        case _:
            assert_never(action)
