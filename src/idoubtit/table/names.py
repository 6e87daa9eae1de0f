"""Names as people type them: kept as text, and cleared of what is not text."""

from idoubtit.table.commands import Refusal
from idoubtit.table.setup import MAX_NAME, Setup
from idoubtit.text import Text, message
from idoubtit.text.cleaning import plain
from idoubtit.text.lookalikes import looks, visible
from idoubtit.text.names import SEAT_YOU, spelling

MAX_CODE_POINTS = 5 * MAX_NAME  # one emoji or accented letter can be several


def seat_called_you(setup: Setup) -> int | None:
    """The seat of a person who plays alone on their device and gave no name."""
    people = [number for number, seat in enumerate(setup.seats) if seat.level is None]
    return people[0] if len(people) == 1 and not unless_you(setup.seats[people[0]].name) else None


def unless_you(name: Text) -> Text:
    """`name`, or "" if it reads as "You", which each screen keeps for its own player."""
    return "" if looks(spelling(name)) & looks(spelling(SEAT_YOU)) else name


def tidy_name(typed: str) -> str:
    """The name to show, or "" if nothing of it can be seen."""
    name = plain(typed)
    if len(name) > MAX_CODE_POINTS or len(visible(name)) > MAX_NAME:
        raise Refusal(message("refusal-long-name", most=MAX_NAME))
    return name if visible(name).strip() else ""
