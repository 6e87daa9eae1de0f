"""What the runtime needs from the place where logs and records are kept.

The key of an entry is (table, number). Only one writer can store a number; any other is told that
it is taken, reads that entry and decides again. That settles every race, between calls and between
processes.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple


class StoreDown(Exception):
    """The database is full, locked or out of reach. A write may still turn out to have landed."""


class EntryMissing(Exception):
    """A log goes on past an entry that the store has lost."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.number = number


class Listed(NamedTuple):
    """An item in a named list of tables. Like a log's entries, items are numbered from 0."""

    number: int
    code: str


def next_number(end_of_list: list[Listed]) -> int:
    return end_of_list[0].number + 1 if end_of_list else 0


class Store(ABC):
    """Times are milliseconds of Unix time. Any method may raise `StoreDown`."""

    def __init__(self) -> None:
        self.process = secrets.token_hex(4)
        """This process's name among all that share the store."""
        self.on_entry: Callable[[str, int], None] = lambda code, number: None
        """Called with news of an entry, which another process may have stored."""
        self.on_missed_entries: Callable[[], None] = lambda: None
        """Called when such news may have been missed."""

    @abstractmethod
    async def processes(self) -> set[str]:
        """The processes that are running tables from this store now."""

    @abstractmethod
    async def create(self, code: str, now: int, body: str) -> bool:
        """Start a log with its first entry. False if the code is taken."""

    @abstractmethod
    async def append(self, code: str, number: int, now: int, body: str) -> bool:
        """Store an entry durably. False if that number is taken, or the table has gone."""

    @abstractmethod
    async def entries(self, code: str, start: int = 0) -> list[str]:
        """A table's entries in order, from the number `start`. May raise `EntryMissing`."""

    @abstractmethod
    async def add_to_list(self, name: str, item: Listed) -> bool:
        """False if that number is taken. An item is deleted with its table."""

    @abstractmethod
    async def end_of_list(self, name: str, most: int) -> list[Listed]:
        """A list's last items, the newest first."""

    @abstractmethod
    async def save_record(self, name: str, now: int, body: str) -> None:
        """Keep a finished game's record, unless there is one of that name already."""

    @abstractmethod
    async def replace_record(self, name: str, body: str) -> None:
        """Change a record, if it is still kept. It keeps its time of storing."""

    @abstractmethod
    async def record(self, name: str) -> str | None: ...

    @abstractmethod
    async def purge(self, tables_before: int, records_before: int) -> None:
        """Delete tables that have had no entry, and records stored, before those moments."""

    @abstractmethod
    async def has_expired(self, name: str) -> bool:
        """Whether `purge` has deleted a table with that code, or a record of that name."""
