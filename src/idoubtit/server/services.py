"""What all of one process's routes and sockets share, and the upkeep that it needs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from idoubtit.runtime.clock import SystemClock
from idoubtit.runtime.play_now import SeatFinder
from idoubtit.runtime.registry import TableRegistry
from idoubtit.server import metrics
from idoubtit.server.address_limits import AddressLimits
from idoubtit.server.settings import Settings
from idoubtit.server.store import store_at
from idoubtit.table.config import TableConfig

_TIDY_EVERY_S = 1.0
_PURGE_EVERY_S = 3600


class Services:
    def __init__(self, settings: Settings, config: TableConfig) -> None:
        clock = SystemClock()
        self.settings = settings
        self.store = store_at(settings.database)
        self.tables = TableRegistry(
            self.store, clock, config, settings.limits, metrics.ServerMonitor()
        )
        self.seat_finder = SeatFinder(self.tables)
        self.by_address = AddressLimits(settings.limits, clock)
        metrics.TABLES.set_function(lambda: len(self.tables.loaded))
        metrics.SOCKETS.set_function(self.by_address.sockets.total)

    @staticmethod
    def of(connection: HTTPConnection) -> "Services":
        services: Services = connection.app.state.services
        return services

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Open the store and keep things tidy; at the end, stop the tables and close it."""
        upkeep: list[asyncio.Task[None]] = []
        try:
            await self.store.open()
            days = self.settings.keep_tables_days, self.settings.keep_records_days
            await self.store.note_start(self.tables.clock.now(), limited=days != (None, None))
            upkeep += map(asyncio.create_task, (self._keep_tidy(), self._keep_purging()))
            yield
        finally:
            for task in upkeep:
                task.cancel()
            try:
                await self.tables.stop()
            finally:
                await self.store.close()

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_EVERY_S)
            self.tables.unload_idle(self.settings.unload_after_s)
            self.by_address.forget_full_buckets()
            await self.tables.check_processes()

    async def _keep_purging(self) -> None:
        settings = self.settings
        while True:
            await self.tables.delete_expired(settings.keep_tables_days, settings.keep_records_days)
            await asyncio.sleep(_PURGE_EVERY_S)
