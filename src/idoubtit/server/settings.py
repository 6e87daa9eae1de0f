"""How one server process is run, and the limits it holds its clients to."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from idoubtit.runtime.limits import MAX_FILE_BYTES, Rate, TableLimits

PUBLIC_TABLES_DAYS, PUBLIC_RECORDS_DAYS = 30, 365


def data_folder() -> Path:
    return user_data_path("idoubtit", appauthor=False)


@dataclass(frozen=True)
class Limits(TableLimits):
    """A table's limits, and the server's own. Ten friends at one address meet none of them."""

    record_bytes: int = MAX_FILE_BYTES
    unsent_bytes: int = 512 * 1024
    """What may queue for a client that has stopped reading, before it is dropped."""
    ping_s: float = 10
    """How often a socket is pinged, and how long it has to answer."""
    table_rate: Rate = (60, 0.1)
    """For each address, as are the next three."""
    join_rate: Rate = (120, 0.5)
    review_rate: Rate = (60, 0.5)
    guess_rate: Rate = (60, 0.1)
    """Room codes that turn out not to exist."""
    sockets_per_address: int = 200


@dataclass(frozen=True)
class Settings:
    database: str
    """A SQLite file, or a `postgresql://` address."""
    public_url: str | None = None
    lan_url: str | None = None
    trusted_proxies: str | None = None
    """Addresses whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed."""
    client_ip_header: str | None = None
    """The header in which those proxies give a client's address, if not `X-Forwarded-For`."""
    metrics_readers: str | None = None
    """Addresses that may read `/metrics`. With none, this machine may."""
    unload_after_s: float = 60
    keep_tables_days: float | None = None
    keep_records_days: float | None = None
    """With None, nothing is deleted for its age."""
    limits: Limits = Limits()

    @property
    def instance(self) -> str:
        """Tells a server of this database from any other, without giving its address away."""
        location = self.database.rpartition("@")[2].partition("?")[0]
        return hashlib.sha256(location.encode(errors="replace")).hexdigest()[:12]
