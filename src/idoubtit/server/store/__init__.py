"""Where logs and records are kept: a SQLite file, or PostgreSQL for several processes."""

import platform

from idoubtit.runtime.store import StoreDown
from idoubtit.server.store.selector_thread import StoreInSelectorThread
from idoubtit.server.store.sql import SqlStore

__all__ = ["StoreDown", "is_url", "store_at"]


def is_url(database: str) -> bool:
    return "://" in database


def store_at(database: str) -> SqlStore:
    """The store for a file's path or a `postgresql://` address. It is not yet open."""
    if not is_url(database):
        from idoubtit.server.store.sqlite import SqliteStore

        return SqliteStore(database)
    if not database.startswith(("postgresql://", "postgres://")):
        raise StoreDown("a database is the path of a SQLite file, or a postgresql:// address")
    try:
        from idoubtit.server.store.postgres import PostgresStore
    except ImportError:
        install = 'pip install ".[postgres]"'
        raise StoreDown(f"PostgreSQL needs an extra: in a clone, run {install}") from None
    store = PostgresStore(database)
    return StoreInSelectorThread(store) if platform.system() == "Windows" else store
