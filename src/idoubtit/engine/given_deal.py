"""A deal and its first turns, as a review offers them and a table takes them."""

from typing import Annotated

from msgspec import Meta, Struct, convert, structs

from idoubtit.engine.record import BareTurn, LaterDeal, Turn
from idoubtit.engine.rules import MAX_PLAYERS

MOST_GIVEN_TURNS = 500


class GivenTurn(BareTurn, forbid_unknown_fields=True):
    """A record's turn without its notes. One that has no `cards` is a pass."""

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
