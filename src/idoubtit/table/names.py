"""Names as people type them: kept as text, cleared of what is not text, and made distinct."""

from idoubtit.table.commands import Refusal
from idoubtit.table.setup import MAX_NAME, Setup
from idoubtit.text.cleaning import plain
from idoubtit.text.lookalikes import looks, visible

COLOURS = ("Orange", "Purple", "Green", "Blue", "Red", "Teal", "Pink", "Yellow", "Brown", "Grey")
YOU = "You"
"""What the table calls a lone person who gave no name."""

MAX_CODE_POINTS = 5 * MAX_NAME  # one emoji or accented letter can be several


def seat_called_you(setup: Setup) -> int | None:
    """The seat of a person who plays alone on their device and gave no name."""
    people = [number for number, seat in enumerate(setup.seats) if seat.level is None]
    return people[0] if len(people) == 1 and not own_name(setup.seats[people[0]].name) else None


def own_name(name: str) -> str:
    """`name`, or "" if it reads as "You", which each screen keeps for its own player."""
    return "" if looks(name) & looks(YOU) else name


def tidy_name(typed: str) -> str:
    """The name to show, or "" if nothing of it can be seen."""
    name = plain(typed)
    if len(name) > MAX_CODE_POINTS or len(visible(name)) > MAX_NAME:
        raise Refusal(f"A name can be at most {MAX_NAME} characters long")
    return name if visible(name).strip() else ""
