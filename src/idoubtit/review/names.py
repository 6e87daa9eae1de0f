"""What a review calls each seat."""

from dataclasses import dataclass

from idoubtit.engine.record import Record
from idoubtit.text import YOU, Text
from idoubtit.text.cleaning import cleaned
from idoubtit.text.names import COLOURS, SEAT_YOU, distinct

LONGEST_NAME = 40


@dataclass(frozen=True)
class Names:
    """A name for each seat that is short, plain and its own, and the seat addressed as "you"."""

    by_seat: list[Text]
    you: int | None

    def __getitem__(self, seat: int) -> Text:
        """The seat as the argument of a message."""
        return YOU if seat == self.you else self.by_seat[seat]


def names_of(record: Record, visitor: bool = False) -> Names:
    """A `visitor` did not play, so for them the seat called "you" goes by its colour."""
    you = record.seat_called_you()
    names: list[Text] = []
    for seat, given in enumerate(record.names or [""] * len(record.hands)):
        name = cleaned(given, LONGEST_NAME)
        if seat == you:
            name = "" if visitor else SEAT_YOU
        names.append(distinct(name or COLOURS[seat], names))
    return Names(names, None if visitor else you)
