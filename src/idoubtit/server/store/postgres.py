"""The store in PostgreSQL, which any number of server processes may share.

Each process keeps one connection listening for the others' entries. That connection also shows
that it is running: it carries the process's name, and closes when the process ends.
"""

import asyncio
import json
import logging
import re
from contextlib import suppress
from typing import Any

import psycopg
from psycopg_pool import AsyncConnectionPool

from idoubtit.runtime.store import StoreDown
from idoubtit.server.store.sql import Conflict, Row, SqlStore, Statement

_PATIENCE_S = 4
_RETRY_S = 0.5
_NAME = "idoubtit "
_KEEPALIVE = {"keepalives_idle": 5, "keepalives_interval": 2, "keepalives_count": 3}
_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": _PATIENCE_S,
    "client_encoding": "utf8",  # or a SQL_ASCII database would answer in bytes
    **_KEEPALIVE,
}
_ENCODINGS_FOR_ANY_TEXT = ("UTF8", "SQL_ASCII")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]+")

logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # the tables report an outage, once


class PostgresStore(SqlStore):
    dialect = "postgres"

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url
        self._pool = AsyncConnectionPool(
            url,
            kwargs=_OPTIONS,
            min_size=2,
            max_size=6,
            timeout=_PATIENCE_S / 2,
            reconnect_timeout=_PATIENCE_S / 2,  # or its back-off would outlast a short outage
            open=False,
        )
        self._listener: asyncio.Task[None] | None = None
        self._holds_any_text = True

    async def open(self) -> None:
        try:
            connection = await self._connect_listener()
        except psycopg.ProgrammingError:
            # Its message would repeat the address, password and all.
            raise StoreDown("that is not a valid postgresql:// address") from None
        except psycopg.Error as error:
            raise _down(error) from None
        encoding = connection.info.parameter_status("server_encoding")
        self._holds_any_text = encoding in _ENCODINGS_FOR_ANY_TEXT
        self._listener = asyncio.create_task(self._listen(connection))
        await self._pool.open()
        await self._migrate()

    async def close(self) -> None:
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])
        await self._pool.close(timeout=1)

    async def processes(self) -> set[str]:
        sql = "SELECT application_name FROM pg_stat_activity WHERE datname = current_database()"
        names = [name or "" for (name,) in await self.run((sql, ()))]
        return {name.removeprefix(_NAME) for name in names if name.startswith(_NAME)}

    async def run(self, *statements: Statement) -> list[Row]:
        if not self._holds_any_text:
            statements = tuple((sql, [*map(_escaped, values)]) for sql, values in statements)
        # Not cancelled when it is late: psycopg would wait on the same silent server to do that.
        attempt = asyncio.create_task(self._run(statements))
        await asyncio.wait([attempt], timeout=_PATIENCE_S)
        if not attempt.done():
            attempt.add_done_callback(lambda late: late.cancelled() or late.exception())
            raise StoreDown(f"no answer in {_PATIENCE_S} seconds")
        return attempt.result()

    async def _run(self, statements: tuple[Statement, ...]) -> list[Row]:
        try:
            async with self._pool.connection() as connection:
                if len(statements) == 1:
                    return await _execute(connection, statements[0])
                async with connection.transaction():
                    return [await _execute(connection, statement) for statement in statements][-1]
        except psycopg.IntegrityError:
            raise Conflict from None
        except psycopg.Error as error:
            raise _down(error) from None

    async def _create_versions(self) -> None:
        # IF NOT EXISTS is not proof against two processes that start together, but a lock is.
        await self.run(
            ("SELECT pg_advisory_xact_lock(hashtext('idoubtit'))", ()),
            ("CREATE TABLE IF NOT EXISTS schema_versions (version INT PRIMARY KEY)", ()),
        )

    async def _connect_listener(self) -> psycopg.AsyncConnection[Row]:
        connection = await psycopg.AsyncConnection.connect(
            self._url, application_name=_NAME + self.process, **_OPTIONS
        )
        # The server must notice a lost machine as quickly as we notice a lost server.
        settings = "".join(f"SET tcp_{name} = {value}; " for name, value in _KEEPALIVE.items())
        await connection.execute(f"{settings}LISTEN idoubtit")
        return connection

    async def _listen(self, connection: psycopg.AsyncConnection[Row]) -> None:
        while True:
            with suppress(psycopg.Error):
                if connection.closed:
                    connection = await self._connect_listener()
                    await self._pool.check()
                    self.on_missed_entries()
                async with connection:
                    async for notice in connection.notifies():
                        for entry in notice.payload.split():
                            code, _, number = entry.partition(":")
                            self.on_entry(code, int(number))
            await asyncio.sleep(_RETRY_S)


async def _execute(connection: psycopg.AsyncConnection[Row], statement: Statement) -> list[Row]:
    sql, values = statement
    cursor = await connection.execute(sql.replace("?", "%s"), values or None)
    return await cursor.fetchall() if cursor.description else []


def _escaped(value: object) -> object:
    """The same JSON in ASCII, for an encoding such as LATIN1. No other text goes beyond ASCII."""
    if not isinstance(value, str):
        return value
    return _BEYOND_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], value)


def _down(error: psycopg.Error) -> StoreDown:
    """Only the first line: the rest may quote a row, and so a hand."""
    return StoreDown(str(error).partition("\n")[0])
