"""Runs a store on an event loop of its own, which PostgreSQL needs on Windows.

There psycopg refuses the usual Proactor loop. The server cannot change to a selector loop instead:
on Windows that starts no subprocess, which reviews need, and watches at most 512 sockets.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

from anyio.from_thread import start_blocking_portal

from idoubtit.server.store.sql import Row, SqlStore, Statement

Result = TypeVar("Result")


class StoreInSelectorThread(SqlStore):
    def __init__(self, store: SqlStore) -> None:
        super().__init__()
        self.dialect, self.process = store.dialect, store.process
        self._store = store
        self._thread = ExitStack()

    async def open(self) -> None:
        options = {"loop_factory": asyncio.SelectorEventLoop}
        self._portal = self._thread.enter_context(start_blocking_portal(backend_options=options))
        call_here = asyncio.get_running_loop().call_soon_threadsafe

        def on_entry(code: str, number: int) -> None:
            call_here(self.on_entry, code, number)

        def on_missed_entries() -> None:
            call_here(self.on_missed_entries)

        self._store.on_entry, self._store.on_missed_entries = on_entry, on_missed_entries
        await self._call_there(self._store.open)

    async def close(self) -> None:
        with self._thread:
            await self._call_there(self._store.close)

    async def processes(self) -> set[str]:
        return await self._call_there(self._store.processes)

    async def run(self, *statements: Statement) -> list[Row]:
        return await self._call_there(partial(self._store.run, *statements))

    async def _call_there(self, job: Callable[[], Awaitable[Result]]) -> Result:
        return await asyncio.wrap_future(self._portal.start_task_soon(job))
