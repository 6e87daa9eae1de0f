"""The store in one SQLite file. Its statements run in a thread of their own.

It is meant for one server process, but a second that is started on the same file does no harm.
Each shows that it is running by locking a small file beside it, and polls for the other's writes.
"""

import asyncio
import glob
import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from idoubtit.runtime.store import StoreDown
from idoubtit.server.store.sql import Conflict, Row, SqlStore, Statement
from idoubtit.server.store.sqlite_damage import DamageWatch

_LOCK_WAIT_S = 1.0
_POLL_S = 0.2
_STARTING_S = 60  # a younger lock file may be about to be locked


class SqliteStore(SqlStore):
    dialect = "sqlite"

    def __init__(self, path: str) -> None:
        super().__init__()
        self._path = Path(path)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sqlite")
        self._connection: sqlite3.Connection | None = None
        self._lock_prefix = f"{self._path.name}-process-"
        self._held = ExitStack()
        self._damage = DamageWatch(self._path)

    async def open(self) -> None:
        await self.run(("SELECT 1", ()))  # makes the file, if it is new
        await self._damage.scan()
        if self._damage.found:
            raise StoreDown(self._damage.found)
        await self._migrate()
        lock_file = self._path.with_name(self._lock_prefix + self.process)
        self._held.callback(lock_file.unlink, missing_ok=True)
        try:
            lock = self._held.enter_context(
                closing(sqlite3.connect(lock_file, isolation_level=None))
            )
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise StoreDown(str(error)) from None
        for upkeep in self._poll(), self._damage.keep_scanning():
            self._held.callback(asyncio.create_task(upkeep).cancel)

    async def close(self) -> None:
        self._held.close()
        if self._connection:
            with suppress(StoreDown):  # so that the file alone is whole, whoever else has it open
                await self.run(("PRAGMA wal_checkpoint(FULL)", ()))
            await asyncio.get_running_loop().run_in_executor(self._thread, self._connection.close)
        self._thread.shutdown()

    async def check(self) -> None:
        await super().check()
        if self._damage.found:
            raise StoreDown(self._damage.found)

    async def processes(self) -> set[str]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._processes)

    async def run(self, *statements: Statement) -> list[Row]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, statements)

    def _run(self, statements: tuple[Statement, ...]) -> list[Row]:
        try:
            connection = self._connection = self._connection or self._connect()
            with connection:
                if len(statements) > 1:
                    connection.execute("BEGIN IMMEDIATE")
                return [connection.execute(*statement).fetchall() for statement in statements][-1]
        except sqlite3.IntegrityError:
            raise Conflict from None
        except (sqlite3.Error, OSError) as error:
            self._damage.note(error)
            raise StoreDown(self._damage.found or str(error)) from None

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(self._path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds hidden cards
        connection = sqlite3.connect(self._path, timeout=_LOCK_WAIT_S, isolation_level=None)
        # The error for text that is not UTF-8 would quote it, and so a hand.
        connection.text_factory = lambda data: data.decode(errors="replace")
        for pragma in "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON":
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _processes(self) -> set[str]:
        files = self._path.parent.glob(f"{glob.escape(self._lock_prefix)}*")
        named = {file.name.removeprefix(self._lock_prefix): file for file in files}
        return {name for name, file in named.items() if name == self.process or _is_held(file)}

    async def _poll(self) -> None:
        seen = None
        while True:
            with suppress(StoreDown):
                # It changes only when another connection commits.
                if seen != (seen := await self.run(("PRAGMA data_version", ()))):
                    self.on_missed_entries()
            await asyncio.sleep(_POLL_S)


def _is_held(lock_file: Path) -> bool:
    """Whether a process still holds this lock file. One that is long unused is deleted."""
    try:
        with closing(sqlite3.connect(lock_file, timeout=0)) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    with suppress(OSError):
        if lock_file.stat().st_mtime < time.time() - _STARTING_S:
            lock_file.unlink()
    return False
