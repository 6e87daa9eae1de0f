"""Token buckets, for limits on how often something may happen."""

import time
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection


class Bucket:
    __slots__ = ("_burst", "_filled_at", "_level", "_per_second")

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._level, self._filled_at = burst, time.monotonic()

    @property
    def level(self) -> float:
        now = time.monotonic()
        self._level = min(self._burst, self._level + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._level

    @property
    def full(self) -> bool:
        return self.level >= self._burst

    def take(self, amount: int = 1) -> bool:
        if self.level < amount:
            return False
        self._level -= amount
        return True

    def give_back(self) -> None:
        self._level += 1


class Buckets(dict[str, Bucket]):
    """A bucket for each address, made when it is first asked for."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._rate = (burst, per_second)

    def __missing__(self, address: str) -> Bucket:
        bucket = self[address] = Bucket(*self._rate)
        return bucket

    def forget_the_full(self) -> None:
        for address in [address for address, bucket in self.items() if bucket.full]:
            del self[address]


def address_of(connection: HTTPConnection) -> str:
    """Who is asking. One IPv6 subscriber has a whole /64, which therefore counts as one."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
