"""Cards that lie face up, written as codes, as both the table and the review send them."""

from msgspec import Struct

from idoubtit.engine.cards import Card
from idoubtit.engine.events import Discarded
from idoubtit.engine.view import Claim


class TurnedCard(Struct):
    """`false` marks a card that is not what was claimed, or one beyond the number claimed."""

    card: str
    false: bool


class SetLine(Struct, tag="set"):
    """`seat` held every card of `rank`, so they were shown and left the game."""

    seat: int
    rank: str
    cards: list[str]


def set_line(event: Discarded) -> SetLine:
    return SetLine(event.seat, event.rank.code, [str(card) for card in event.cards])


def turned_over(cards: tuple[Card, ...], claim: Claim) -> list[TurnedCard]:
    """The cards of a play, true ones first. Any beyond the number claimed are false too."""
    ordered = sorted(cards, key=lambda card: not card.counts_as(claim.rank))
    return [
        TurnedCard(str(card), not card.counts_as(claim.rank) or position >= claim.count)
        for position, card in enumerate(ordered)
    ]
