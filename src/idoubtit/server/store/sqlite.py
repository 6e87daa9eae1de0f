"""The store in one SQLite file, for one server process. A thread of its own does the waiting."""

import asyncio
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from idoubtit.server.store.sql import Conflict, Row, Statement, Store, StoreDown

_LOCK_WAIT_S = 1.0


class SqliteStore(Store):
    dialect = "sqlite"

    def __init__(self, path: str) -> None:
        super().__init__()
        self._path = Path(path)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sqlite")
        self._connection: sqlite3.Connection | None = None

    async def open(self) -> None:
        await self._migrate()

    async def close(self) -> None:
        if self._connection:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._connection.close)
        self._thread.shutdown()

    async def processes(self) -> set[str]:
        return {self.process}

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
            raise StoreDown(str(error)) from None

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(self._path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds hidden cards
        connection = sqlite3.connect(self._path, timeout=_LOCK_WAIT_S, isolation_level=None)
        for pragma in "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON":
            connection.execute(f"PRAGMA {pragma}")
        return connection
