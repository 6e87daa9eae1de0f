"""What the review, `idoubtit replay` and `View.text` all say of a game in the same words."""

from collections.abc import Iterable
from functools import lru_cache

from idoubtit.engine.cards import Card, Claimable
from idoubtit.text import Message, Text, message

NOBODY_CALLED = message("step-nobody-called")


def passed(player: Text) -> Message:
    return message("step-passed", player=player)


def claim_label(count: int, rank: Claimable) -> Message:
    """As in "two 7s"."""
    return message("claim", rank=rank.code, count=count)


@lru_cache(maxsize=1024)
def claim_in_english(count: int, rank: Claimable) -> str:
    """Cached, as a long file or a series of views has the same few claims many times."""
    return str(claim_label(count, rank))


def codes(cards: Iterable[Card]) -> str:
    """As in "7H TS"."""
    return " ".join(map(str, cards))
