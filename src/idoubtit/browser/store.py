"""The store in a browser: IndexedDB, with a copy in memory that carries on while that fails."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal, Protocol

from idoubtit.runtime.memory_store import MemoryStore
from idoubtit.runtime.store import Listed, Store, StoreDown

Saving = Literal["saved", "unsaved", "overtaken"]
"""Whether the database holds all that has been played here. `overtaken` means that another tab has
stored other moves in place of the backlog, so this process must start again from the database."""


class Database(Protocol):
    """IndexedDB, as `database.ts` offers it. Any method raises if storage is blocked or full."""

    async def add_entries(self, code: str, start: int, bodies: list[str]) -> bool: ...
    async def entries(self, code: str, start: int) -> Iterable[str]: ...
    async def add_records(self, names: list[str], bodies: list[str]) -> None: ...
    async def put_record(self, name: str, body: str) -> None: ...
    async def record(self, name: str) -> str | None: ...
    async def processes(self) -> Iterable[str]: ...


class BrowserStore(Store):
    """Each tab is a process of its own, and they share the database as servers share theirs.

    What could not be written joins a backlog, and play goes on. A table's later entries wait behind
    it, so that what the database holds is always a whole log, if a short one.
    """

    def __init__(
        self, process: str, database: Database, on_saving: Callable[[Saving], None]
    ) -> None:
        super().__init__()
        self.process = process
        self._database, self._on_saving = database, on_saving
        self._memory = MemoryStore()
        self._saving: Saving = "saved"
        self._unsaved_from: dict[str, int] = {}
        """For each table with a backlog, the number of its first entry."""
        self._unsaved_records: dict[str, str] = {}
        self._writing = asyncio.Lock()

    async def processes(self) -> set[str]:
        return {self.process, *await self._database.processes()}

    async def create(self, code: str, now: int, body: str) -> bool:
        async with self._writing:
            is_free = await self._write(code, 0, body)
            return is_free and await self._memory.create(code, now, body)

    async def append(self, code: str, number: int, now: int, body: str) -> bool:
        await self.write_backlog()
        async with self._writing:
            is_free = await self._write(code, number, body)
            return is_free and await self._memory.append(code, number, now, body)

    async def entries(self, code: str, start: int = 0) -> list[str]:
        if code not in self._unsaved_from:
            known = len(self._memory.logs.get(code, ()))
            try:
                if stored := [*await self._database.entries(code, known)]:
                    self._memory.logs.setdefault(code, [])[known:] = stored
            except Exception as error:
                if not known:  # an empty log would be taken for a table that has gone
                    raise StoreDown(str(error)) from None
        return await self._memory.entries(code, start)

    async def add_to_list(self, name: str, item: Listed) -> bool:
        return await self._memory.add_to_list(name, item)

    async def end_of_list(self, name: str, most: int) -> list[Listed]:
        return await self._memory.end_of_list(name, most)

    async def save_record(self, name: str, now: int, body: str) -> None:
        await self.replace_record(name, body)  # a table here has one device, so no two differ

    async def replace_record(self, name: str, body: str) -> None:
        async with self._writing:
            self._unsaved_records[name] = body
        await self.write_backlog()

    async def record(self, name: str) -> str | None:
        try:
            return self._unsaved_records.get(name) or await self._database.record(name)
        except Exception as error:
            raise StoreDown(str(error)) from None

    async def import_records(self, records: dict[str, str]) -> None:
        """Store all of those whose names are new, or raise `StoreDown` and store none."""
        try:
            await self._database.add_records([*records], [*records.values()])
        except Exception as error:
            raise StoreDown(str(error)) from None

    async def purge(self, tables_before: int, records_before: int) -> None:
        """Does nothing: this is a player's only copy, which is never deleted for its age."""

    async def has_expired(self, name: str) -> bool:
        return False

    async def write_backlog(self) -> None:
        """Try again to store whatever could not be."""
        async with self._writing:
            # Records go first, since a log says that its game's record has been stored.
            with suppress(Exception):
                for name, body in [*self._unsaved_records.items()]:
                    await self._database.put_record(name, body)
                    del self._unsaved_records[name]
                for code, start in [*self._unsaved_from.items()]:
                    bodies = self._memory.logs[code][start:]
                    if not await self._database.add_entries(code, start, bodies):
                        self._report("overtaken")
                        return
                    del self._unsaved_from[code]
            self._report("unsaved" if self._unsaved_from or self._unsaved_records else "saved")

    async def _write(self, code: str, number: int, body: str) -> bool:
        """Store an entry, or add it to the backlog. False if another tab has that number."""
        if code not in self._unsaved_from and not self._unsaved_records:
            with suppress(Exception):
                return await self._database.add_entries(code, number, [body])
        self._unsaved_from.setdefault(code, number)
        self._report("unsaved")
        return True

    def _report(self, saving: Saving) -> None:
        if self._saving not in (saving, "overtaken"):
            self._saving = saving
            self._on_saving(saving)
