"""The tables that one process has in memory."""

import asyncio
import itertools
import logging
from contextlib import suppress

from idoubtit.runtime.clock import Clock, SteadyTime
from idoubtit.runtime.codes import new_code, tidy_code
from idoubtit.runtime.connection import Channel, Connection
from idoubtit.runtime.limits import TableLimits
from idoubtit.runtime.live_table import LiveTable
from idoubtit.runtime.monitor import Monitor
from idoubtit.runtime.store import Store, StoreDown
from idoubtit.table.config import TableConfig
from idoubtit.table.decide.presence import connection_name
from idoubtit.table.state import log

_DAY_MS = 86_400_000
_logger = logging.getLogger("idoubtit")


class TableRegistry:
    """Loads tables on demand, unloads idle ones and deletes expired ones."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        config: TableConfig | None = None,
        limits: TableLimits | None = None,
        monitor: Monitor | None = None,
    ) -> None:
        self.store, self.clock = store, clock
        self.config = config or TableConfig()
        self.limits = limits or TableLimits()
        self.monitor = monitor or Monitor()
        self.loaded: dict[str, LiveTable] = {}
        self._alive: set[str] = set()
        self._steady_time = SteadyTime(clock)
        self._connection_numbers = itertools.count()
        store.on_entry = self._on_entry_stored
        store.on_missed_entries = self._resync_from_store

    def new_connection(self, channel: Channel) -> Connection:
        name = connection_name(self.store.process, next(self._connection_numbers))
        return Connection(name, channel)

    async def create(self, first: log.Entry) -> str:
        """Store a new table, and return its code."""
        while not await self.store.create(code := new_code(), first.at, log.encode(first)):
            pass
        return code

    async def find(self, typed_code: str) -> LiveTable | None:
        """The table with that code, as the store has it now. May raise `TableDamaged`."""
        if not (code := tidy_code(typed_code)):
            return None
        if code not in self.loaded:
            self.loaded[code] = LiveTable(
                code,
                self.config,
                self.store,
                self.clock,
                self.monitor,
                self._alive,
                self.limits.log_entries,
            )
        live = self.loaded[code]
        await live.refresh()
        return live if live.table.length else None

    async def has_expired(self, typed_code: str) -> bool:
        """For a code that `find` does not find: whether its table was deleted for its age."""
        code = tidy_code(typed_code)
        return code is not None and await self.store.has_expired(code)

    def unload_idle(self, idle_s: float) -> None:
        before = self.clock.seconds() - idle_s
        for code, live in list(self.loaded.items()):
            if live.unused and (live.used_at < before or not live.exists):
                del self.loaded[code]

    async def check_processes(self) -> None:
        """If another process has died, have its connections logged as closed."""
        known = set(self._alive)
        with suppress(StoreDown):
            if dead := known - await self.store.processes():
                self._alive -= dead
                self._resync_from_store()

    async def delete_expired(self, table_days: float | None, record_days: float | None) -> None:
        """Delete what is older than so many days. With None, all of that kind are kept."""
        now = min(self.clock.now(), self._steady_time.now())  # a clock set ahead deletes nothing

        def cut_off(days: float | None) -> int:
            return 0 if days is None else now - round(days * _DAY_MS)

        try:
            await self.store.purge(cut_off(table_days), cut_off(record_days))
        except StoreDown as error:
            _logger.warning("Expired tables and records could not be deleted: %s", error)

    async def stop(self) -> None:
        await asyncio.gather(*(live.stop() for live in self.loaded.values()))

    def _on_entry_stored(self, code: str, number: int) -> None:
        if live := self.loaded.get(code):
            live.on_entry_stored(number)

    def _resync_from_store(self) -> None:
        for live in self.loaded.values():
            live.resync_from_store()
