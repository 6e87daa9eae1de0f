"""What a review calls each seat.

It tells its story in the past tense, where a verb is the same for "You" as for a name.
"""

from dataclasses import dataclass

from idoubtit.engine.record import Record
from idoubtit.text.cleaning import cleaned
from idoubtit.text.names import COLOURS, SEAT_YOU, distinct, spelling

LONGEST_NAME = 40


@dataclass(frozen=True)
class Names:
    """A name for each seat that is short, plain and its own, and the seat addressed as "you"."""

    by_seat: list[str]
    you: int | None

    def __getitem__(self, seat: int) -> str:
        return self.by_seat[seat]

    def mid_sentence(self, seat: int) -> str:
        return "you" if seat == self.you else self[seat]


def names_of(record: Record, visitor: bool = False) -> Names:
    """A `visitor` did not play, so for them the seat called "you" goes by its colour."""
    you = record.seat_called_you()
    names: list[str] = []
    for seat, given in enumerate(record.names or [""] * len(record.hands)):
        name = spelling(cleaned(given, LONGEST_NAME))
        if seat == you:
            name = "" if visitor else spelling(SEAT_YOU)
        names.append(distinct(name or spelling(COLOURS[seat]), names))
    return Names(names, None if visitor else you)
