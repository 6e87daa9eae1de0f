"""All the tables that one process has in memory, and the chores that it does between them."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from starlette.requests import HTTPConnection

from idoubtit.server import metrics
from idoubtit.server.codes import new_code, tidy_code
from idoubtit.server.garbage import Collector
from idoubtit.server.live import LiveTable, encoded, now_ms
from idoubtit.server.settings import Settings
from idoubtit.server.store import Store, StoreDown
from idoubtit.server.throttle import Buckets
from idoubtit.table import log
from idoubtit.table.house import House

_SWEEP_S = 1.0
_PURGE_S = 3600
_DAY_MS = 86_400_000


class Hall:
    def __init__(self, store: Store, settings: Settings, house: House) -> None:
        self.store, self.settings, self.house = store, settings, house
        self.new_tables = Buckets(*settings.limits.table_rate)
        self.joins = Buckets(*settings.limits.join_rate)
        self.reviews = Buckets(*settings.limits.review_rate)
        self.guesses = Buckets(*settings.limits.guess_rate)
        self.collector = Collector()
        self._sockets: Counter[str] = Counter()
        self._tables: dict[str, LiveTable] = {}
        self._alive: set[str] = set()
        self._link_numbers = itertools.count()
        store.on_entry, store.on_gap = self._hear_of, self._reread_all
        metrics.TABLES.set_function(lambda: len(self._tables))
        metrics.SOCKETS.set_function(self._sockets.total)

    @staticmethod
    def of(connection: HTTPConnection) -> "Hall":
        hall: Hall = connection.app.state.hall
        return hall

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(self._sweep()), asyncio.create_task(self._purge())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*(live.rest() for live in self._tables.values()))

    @contextmanager
    def counting_socket(self, address: str) -> Iterator[int]:
        """Count an open socket, and give how many its address has."""
        self._sockets[address] += 1
        try:
            yield self._sockets[address]
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
            self.collector.socket_closed(self._sockets.total())

    def name_link(self) -> str:
        return f"{self.store.process}/{next(self._link_numbers)}"

    async def create(self, first: log.Entry) -> str:
        """Store a new table, and return its code."""
        while not await self.store.create(code := new_code(), first.at, encoded(first)):
            pass
        return code

    async def find(self, typed: str) -> LiveTable | None:
        """The table with that code, as the store has it now."""
        if not (code := tidy_code(typed)):
            return None
        if code not in self._tables:
            self._tables[code] = LiveTable(code, self.store, self.house, self._alive)
        live = self._tables[code]
        await live.refresh()
        return live if live.table.length else None

    def _hear_of(self, code: str, number: int) -> None:
        if live := self._tables.get(code):
            live.hear_of(number)

    def _reread_all(self) -> None:
        for live in self._tables.values():
            if live.links:
                live.wake(reread=True)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_S)
            self._unload_idle()
            for buckets in self.new_tables, self.joins, self.reviews, self.guesses:
                buckets.forget_the_full()
            with suppress(StoreDown):
                await self._notice_deaths()

    def _unload_idle(self) -> None:
        before = time.monotonic() - self.settings.unload_after_s
        for code, live in list(self._tables.items()):
            if live.unused and (live.used_at < before or not live.table.length):
                del self._tables[code]

    async def _notice_deaths(self) -> None:
        known = set(self._alive)
        if dead := known - await self.store.processes():
            self._alive -= dead
            self._reread_all()

    async def _purge(self) -> None:
        while True:
            with suppress(StoreDown):
                await self.store.purge(
                    now_ms() - round(self.settings.keep_tables_days * _DAY_MS),
                    now_ms() - round(self.settings.keep_records_days * _DAY_MS),
                )
            await asyncio.sleep(_PURGE_S)
