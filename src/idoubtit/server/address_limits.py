"""The limits that are counted for each client address."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection

from idoubtit.runtime.clock import Clock
from idoubtit.runtime.limits import Bucket, Rate
from idoubtit.server.settings import Limits
from idoubtit.text import Message, message


class Buckets(dict[str, Bucket]):
    """A bucket for each address, made when it is first asked for."""

    def __init__(self, what: str, refusal: Message, rate: Rate, clock: Clock) -> None:
        self.what = what
        """What is counted, as the metrics name it."""
        self.refusal = refusal
        self._rate, self._clock = rate, clock

    def __missing__(self, address: str) -> Bucket:
        bucket = self[address] = Bucket(self._rate, self._clock)
        return bucket


class AddressLimits:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        def buckets(what: str, key: str, rate: Rate) -> Buckets:
            return Buckets(what, message(f"problem-too-many-{key}"), rate, clock)

        self.new_tables = buckets("new tables", "tables", limits.table_rate)
        self.joins = buckets("attempts to join", "joins", limits.join_rate)
        self.reviews = buckets("reviews", "reviews", limits.review_rate)
        self.guesses = buckets("wrong room codes", "guesses", limits.guess_rate)
        self.sockets: Counter[str] = Counter()

    @contextmanager
    def counting_socket(self, address: str) -> Iterator[int]:
        """Count an open socket, and give how many its address has."""
        self.sockets[address] += 1
        try:
            yield self.sockets[address]
        finally:
            self.sockets[address] -= 1
            if not self.sockets[address]:
                del self.sockets[address]

    def forget_full_buckets(self) -> None:
        for buckets in self.new_tables, self.joins, self.reviews, self.guesses:
            for address in [address for address, bucket in buckets.items() if bucket.full]:
                del buckets[address]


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
