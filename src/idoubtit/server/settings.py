"""How one server process is run, and the limits it holds its clients to."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("idoubtit", appauthor=False)


@dataclass(frozen=True)
class Limits:
    """A rate is a burst, and then so many a second. Ten friends at one address meet no limit."""

    message_bytes: int = 8 * 1024
    record_bytes: int = 2 * 1024 * 1024
    unsent_bytes: int = 512 * 1024
    """What may queue for a client that has stopped reading, before it is dropped."""
    message_rate: tuple[float, float] = (200, 30)
    reaction_rate: tuple[float, float] = (5, 0.5)
    table_rate: tuple[float, float] = (60, 0.1)
    """For each address, as are the next three."""
    join_rate: tuple[float, float] = (120, 0.5)
    review_rate: tuple[float, float] = (60, 0.5)
    guess_rate: tuple[float, float] = (60, 0.1)
    """Room codes that turn out not to exist."""
    sockets_per_address: int = 200
    tabs: int = 8
    """Sockets that one member may have open to one process."""
    members: int = 30
    """People in one room: ten seats, and twenty watchers."""


@dataclass(frozen=True)
class Settings:
    database: str
    """A SQLite file, or a `postgresql://` address."""
    public_url: str | None = None
    lan_url: str | None = None
    trusted_proxies: str | None = None
    """Addresses whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed."""
    unload_after_s: float = 60
    keep_tables_days: float = 30
    keep_records_days: float = 365
    limits: Limits = Limits()

    @property
    def instance(self) -> str:
        """Tells a server of this database from any other, without giving its address away."""
        location = self.database.rpartition("@")[2].partition("?")[0]
        return hashlib.sha256(location.encode(errors="replace")).hexdigest()[:12]
