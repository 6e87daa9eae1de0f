"""What a review calls each seat."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from idoubtit.engine.record import Record
from idoubtit.text import YOU, Text
from idoubtit.text.cleaning import cleaned
from idoubtit.text.names import COLOURS, SEAT_YOU, distinct, person_behind, stand_in_of

LONGEST_NAME = 40


@dataclass(frozen=True)
class Names:
    """A name for each seat that is short, plain and its own, and the seat addressed as "you"."""

    by_seat: list[Text]
    you: int | None
    people: frozenset[int]
    """The seats that the record says were dealt to people."""

    def __getitem__(self, seat: int) -> Text:
        """The seat as the argument of a message."""
        return YOU if seat == self.you else self.by_seat[seat]

    def as_played(self, by_computer: Mapping[int, bool]) -> "Names":
        """With each of these seats that is a person's named for who really moved in it."""
        by_seat = list(self.by_seat)
        for seat in self.people.intersection(by_computer):
            named_for = stand_in_of if by_computer[seat] else person_behind
            by_seat[seat] = named_for(by_seat[seat])
        return replace(self, by_seat=by_seat)


def names_of(record: Record, visitor: bool = False) -> Names:
    """A `visitor` did not play, so for them the seat called "you" goes by its colour."""
    you = record.seat_called_you()
    names: list[Text] = []
    for seat, given in enumerate(record.names or [""] * len(record.hands)):
        name = cleaned(given, LONGEST_NAME)
        if seat == you:
            name = "" if visitor else SEAT_YOU
        names.append(distinct(name or COLOURS[seat], names))
    people = frozenset(seat for seat, level in enumerate(record.computers) if level is None)
    return Names(names, None if visitor else you, people)
