"""The running score of a table."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from idoubtit.table.state.log import Seat
from idoubtit.text import Text

MOST_SCORES = 100


class Scores(Counter[str]):
    """Wins by players' keys. Past `MOST_SCORES`, the earliest who have gone are forgotten."""

    def __init__(self) -> None:
        super().__init__()
        self.names: dict[str, Text] = {}
        """What each player was last called, in the order of their latest deals."""

    def note_deal(self, seats: Sequence[Seat], present: Collection[str]) -> None:
        dealt = {seat.key: seat.name for seat in seats}
        self.update(dict.fromkeys(dealt, 0))
        self.names = {key: name for key, name in self.names.items() if key not in dealt} | dealt
        gone = [key for key in self.names if key not in present]
        for key in gone[: max(0, len(self) - MOST_SCORES)]:
            del self[key], self.names[key]

    def note_win(self, seat: Seat) -> None:
        self[seat.key] += 1
        self.names.setdefault(seat.key, seat.name)

    def rekey(self, new_keys: Mapping[str, str]) -> None:
        wins = list(self.items())
        self.clear()
        for key, won in wins:
            self[new_keys[key]] += won
        self.names = {new_keys[key]: name for key, name in self.names.items()}
