"""A record's cards, and its first turns, in the form that opens a table with them."""

from idoubtit.engine.given_deal import MOST_GIVEN_TURNS, GivenDeal, GivenTurn
from idoubtit.engine.record import Record


def deal_after(record: Record, turns: int) -> GivenDeal | None:
    """The game after so many turns, or None if that is more than a table takes."""
    if turns > MOST_GIVEN_TURNS:
        return None
    tidy = Record.of(record.replay())  # a file may spell its cards in other ways
    played = [*map(GivenTurn.of, tidy.turns[:turns])]
    return GivenDeal(tidy.hands, tidy.first, played, tidy.rank, tidy.later_deals)
