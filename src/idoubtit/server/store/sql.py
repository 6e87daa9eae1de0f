"""The store, in the SQL that both databases speak.

Entries that wait together are inserted together, so a busy server pays for one flush to disk and
not for a hundred. Python may be linked to an old SQLite, so there is no `RETURNING` (3.35) or
`ON CONFLICT` (3.24) here.
"""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from idoubtit.runtime.store import EntryMissing, Listed, Store, StoreDown
from idoubtit.server.store import migrations

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[object]]
"""SQL with `?` for each of its values."""

_BATCH = 200  # the codes of a batch must fit into one PostgreSQL notification
_GATHER_S = 0.01  # between flushes when busy: each costs more processor time than a move does
_PURGE_BATCH = 20
_NEVER = 2**62
_SPARED_UNTIL = "(SELECT ended_at FROM unlimited_use)"
_ADD_ENTRIES = "INSERT INTO entries (code, number, stored_at, body) VALUES "


class Conflict(Exception):
    """A write broke a key, and changed nothing."""


class _Waiting(NamedTuple):
    row: tuple[str, int, int, str]
    stored: asyncio.Future[bool]


class SqlStore(Store):
    dialect: migrations.Dialect

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    @abstractmethod
    async def open(self) -> None:
        """Connect, and bring the schema up to date."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def run(self, *statements: Statement) -> list[Row]:
        """Run statements as one transaction, and return the rows of the last."""

    async def check(self) -> None:
        """Raise `StoreDown` unless the database is in working order."""
        await self.run(("SELECT max(version) FROM schema_versions", ()))

    async def create(self, code: str, now: int, body: str) -> bool:
        try:
            await self.run(
                ("INSERT INTO tables (code, opened_at) VALUES (?, ?)", (code, now)),
                (_ADD_ENTRIES + "(?, 0, ?, ?)", (code, now, body)),
            )
        except Conflict:
            return False
        return True

    async def append(self, code: str, number: int, now: int, body: str) -> bool:
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting((code, number, now, body), stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return await stored

    async def entries(self, code: str, start: int = 0) -> list[str]:
        sql = "SELECT number, body FROM entries WHERE code = ? AND number >= ? ORDER BY number"
        rows = await self.run((sql, (code, start)))
        for expected, (number, _) in enumerate(rows, start):
            if number != expected:
                raise EntryMissing(expected)
        return [body for _, body in rows]

    async def add_to_list(self, name: str, item: Listed) -> bool:
        sql = "INSERT INTO table_lists (name, number, code) VALUES (?, ?, ?)"
        try:
            await self.run((sql, (name, *item)))
        except Conflict:
            return False
        return True

    async def end_of_list(self, name: str, most: int) -> list[Listed]:
        sql = "SELECT number, code FROM table_lists WHERE name = ? ORDER BY number DESC LIMIT ?"
        return [*map(Listed._make, await self.run((sql, (name, most))))]

    async def save_record(self, name: str, now: int, body: str) -> None:
        sql = "INSERT INTO records (id, stored_at, body) VALUES (?, ?, ?)"
        with suppress(Conflict):
            await self.run((sql, (name, now, body)))

    async def replace_record(self, name: str, body: str) -> None:
        await self.run(("UPDATE records SET body = ? WHERE id = ?", (body, name)))

    async def record(self, name: str) -> str | None:
        if not _could_be_stored(name):
            return None
        rows = await self.run(("SELECT body FROM records WHERE id = ?", (name,)))
        return rows[0][0] if rows else None

    async def kept_records(self, names: Sequence[str]) -> list[str]:
        """Those of `names` that have a record."""
        if not (names := [*filter(_could_be_stored, names)]):
            return []
        rows = await self.run((f"SELECT id FROM records WHERE id IN ({_marks(names)})", names))
        return [name for (name,) in rows]

    async def has_expired(self, name: str) -> bool:
        sql = "SELECT 1 FROM expired WHERE name = ?"
        return _could_be_stored(name) and bool(await self.run((sql, (name,))))

    async def note_start(self, now: int, *, limited: bool) -> None:
        """Whatever is here while a server keeps games without limit is never purged later.

        So one evening behind a tunnel does not cost a family its old games.
        """
        if limited:
            sql = "UPDATE unlimited_use SET ended_at = ? WHERE ended_at = ?"
            await self.run((sql, (now, _NEVER)))
        else:
            await self.run(("UPDATE unlimited_use SET ended_at = ?", (_NEVER,)))

    async def purge(self, tables_before: int, records_before: int) -> None:
        stale_tables = f"""SELECT code FROM tables
            WHERE opened_at > {_SPARED_UNTIL} AND opened_at < ? AND ? > (
            SELECT stored_at FROM entries WHERE code = tables.code ORDER BY number DESC LIMIT 1)"""
        await self._delete("tables", "code", (stale_tables, (tables_before, tables_before)))
        stale_records = (
            f"SELECT id FROM records WHERE stored_at > {_SPARED_UNTIL} AND stored_at < ?"
        )
        await self._delete("records", "id", (stale_records, (records_before,)))

    async def _delete(self, table: str, key: str, keys: Statement) -> None:
        """Delete rows and list them as expired, a few at a time, so that moves get their turn."""
        select, values = keys
        while rows := await self.run((f"{select} LIMIT {_PURGE_BATCH}", values)):
            found = [name for (name,) in rows]
            # Selected again, as a table may have been used since.
            still, given = f"{select} AND {key} IN ({_marks(found)})", (*values, *found)
            unlisted = f"NOT EXISTS (SELECT 1 FROM expired WHERE name = {key})"
            with suppress(Conflict):  # another process is deleting the same rows
                await self.run(
                    (f"INSERT INTO expired (name) {still} AND {unlisted}", given),
                    (f"DELETE FROM {table} WHERE {key} IN ({still})", given),
                )

    async def _migrate(self) -> None:
        await self._create_versions()
        while (version := await self._version()) < len(migrations.MIGRATIONS):
            step = migrations.statements(migrations.MIGRATIONS[version], self.dialect)
            claim = ("INSERT INTO schema_versions (version) VALUES (?)", (version + 1,))
            try:
                await self.run(claim, *((sql, ()) for sql in step))
            except Conflict:
                if await self._version() == version:  # or another process made this step first
                    raise StoreDown(f"the data does not fit schema {version + 1}") from None
        if version > len(migrations.MIGRATIONS):
            raise StoreDown(f"its schema is version {version}, from a newer release: upgrade Cheat")

    async def _create_versions(self) -> None:
        await self.run(("CREATE TABLE IF NOT EXISTS schema_versions (version INT PRIMARY KEY)", ()))

    async def _version(self) -> int:
        rows = await self.run(("SELECT max(version) FROM schema_versions", ()))
        return rows[0][0] or 0

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            try:
                # In key order, so that two processes' batches cannot deadlock.
                await self._write(sorted(batch, key=lambda waiting: waiting.row[:2]))
            except Exception as error:
                unwritten, self._waiting = [*batch, *self._waiting], []
                for waiting in unwritten:
                    if not waiting.stored.done():
                        waiting.stored.set_exception(error)
            if len(batch) > 1:
                await asyncio.sleep(_GATHER_S)

    async def _write(self, batch: list[_Waiting]) -> None:
        sql = _ADD_ENTRIES + ", ".join(["(?, ?, ?, ?)"] * len(batch))
        try:
            await self.run((sql, [value for waiting in batch for value in waiting.row]))
        except Conflict:
            if len(batch) == 1:
                _answer(batch, stored=False)
            else:
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
        else:
            _answer(batch, stored=True)


def _could_be_stored(name: str) -> bool:
    """Our names are printable ASCII, and PostgreSQL would refuse to look for a NUL."""
    return name.isascii() and name.isprintable()


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" for _ in values)


def _answer(batch: list[_Waiting], *, stored: bool) -> None:
    for waiting in batch:
        if not waiting.stored.cancelled():
            waiting.stored.set_result(stored)
