"""Cards that lie face up, written as codes, as both the table and the review send them."""

from typing import Annotated

from msgspec import Meta, Struct, convert, structs

from idoubtit.engine.cards import Card
from idoubtit.engine.events import Discarded
from idoubtit.engine.record import LaterDeal, Turn
from idoubtit.engine.rules import MAX_PLAYERS
from idoubtit.engine.view import Claim

MOST_GIVEN_TURNS = 500


class GivenTurn(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A record's turn without its notes. One that has no `cards` is a pass."""

    seat: int
    cards: list[str] = []
    rank: str | int | None = None
    suit: str | None = None
    count: int | None = None
    caller: int | None = None
    believer: int | None = None

    @classmethod
    def of(cls, turn: Turn) -> "GivenTurn":
        return convert(turn, cls, from_attributes=True)

    def recorded(self) -> Turn:
        return Turn(**structs.asdict(self), passed=not self.cards)


class GivenDeal(Struct, tag="given", forbid_unknown_fields=True, omit_defaults=True):
    """Each seat's cards as they were dealt, the seat that plays `first`, and any `turns` so far.

    With lives it has a `rank`, and any deals beyond its `later_deals` are shuffled.
    """

    hands: Annotated[list[list[str]], Meta(max_length=MAX_PLAYERS)]
    first: int
    turns: Annotated[list[GivenTurn], Meta(max_length=MOST_GIVEN_TURNS)] = []
    rank: str | None = None
    later_deals: list[LaterDeal] = []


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
