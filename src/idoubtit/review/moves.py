"""Moves as the arguments of messages, for hints, notes and the story of a game."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypedDict, assert_never

from idoubtit.engine.actions import Accept, Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import JOKER, Card, Rank
from idoubtit.engine.record import answer_kind
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.text import Text, message


class Claimed(TypedDict):
    rank: str
    count: int


def claimed(play: Play) -> Claimed:
    return {"rank": play.rank.code, "count": play.claimed}


def card_list(cards: Sequence[Card], rules: Rules) -> list[Text]:
    """Cards by what they are true as: "an 8 and two jacks", or "a club and two hearts"."""
    kinds = sorted(map(rules.claim_of, cards), key=lambda kind: (kind is Rank.JOKER, kind))
    groups = Counter(kinds).items()
    return [message("cards-of-rank", rank=rank.code, count=count) for rank, count in groups]


def told(action: Action, view: View) -> tuple[str, dict[str, Any]]:
    """The kind of a move, which ends the id of each message that tells it, and the arguments."""
    match action:
        case Play([card], rank) if view.face_up:
            return "lead", {"card": str(card), "rank": rank.code, "wild": card == JOKER}
        case Play() if action.bluff or JOKER in action.cards:
            return "play", {"cards": card_list(action.cards, view.rules), **claimed(action)}
        case Play():
            return "true", {**claimed(action)}
        case Pass():
            return "pass", {}
        case Call() | Believe() | Accept():
            return answer_kind(action), {}
        case _:
            assert_never(action)
