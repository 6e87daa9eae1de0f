"""The limits that a table holds its devices to, and the token bucket that enforces a rate."""

from dataclasses import dataclass

from idoubtit.runtime.clock import Clock

MAX_FILE_BYTES = 2 * 1024 * 1024
"""Of a file of records that is to be reviewed."""

MAX_NEW_TABLE_BYTES = 64 * 1024
"""Of a request for a table, which may carry the turns of a game so far."""

Rate = tuple[float, float]
"""A burst, and then so many a second."""


@dataclass(frozen=True)
class TableLimits:
    message_bytes: int = 8 * 1024
    message_rate: Rate = (200, 30)
    reaction_rate: Rate = (5, 0.5)
    tabs: int = 8
    """Connections that one member may have open to one process."""
    members: int = 30
    """People in one room: ten seats, and twenty watchers."""
    big_screens: int = 10
    log_entries: int = 200_000
    """A table closes at this length. It deals no new game past half, so that its last can end."""


class Bucket:
    __slots__ = ("_burst", "_clock", "_filled_at", "_level", "_per_second")

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._burst, self._per_second = rate
        self._clock = clock
        self._level, self._filled_at = self._burst, clock.seconds()

    @property
    def full(self) -> bool:
        return self._refill() >= self._burst

    @property
    def empty(self) -> bool:
        return self._refill() < 1

    def take(self, amount: int = 1) -> bool:
        if self._refill() < amount:
            return False
        self._level -= amount
        return True

    def give_back(self) -> None:
        self._level += 1

    def _refill(self) -> float:
        now = self._clock.seconds()
        self._level = min(self._burst, self._level + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._level
