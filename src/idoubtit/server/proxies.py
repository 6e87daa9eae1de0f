"""Requests that come through a proxy: whose they are, and what they may not see."""

import logging
from contextlib import suppress
from ipaddress import IPv4Network, ip_address, ip_network

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from idoubtit.server.addresses import is_loopback
from idoubtit.server.settings import Settings

_logger = logging.getLogger("idoubtit")
_FORWARDED_HEADERS = ("x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded")


class ProxiedClients:
    """Gives a trusted proxy's request its client's address and scheme. Logs a wrong set-up once."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings
        trusted = _with_mapped_addresses(settings.trusted_proxies)
        # Uvicorn and Starlette each have their own types for the same interface.
        self._believing: ASGIApp = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type,assignment]
        self._logged: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        if not _is_forwarded(connection, self._settings):
            await self._app(scope, receive, send)
        elif _is_among(_peer(connection), self._settings.trusted_proxies):
            self._use_named_header(scope)
            await self._believing(scope, receive, send)
        else:
            self._log_once(
                "Forwarded headers from %s are ignored, so everyone behind it shares one address's"
                " limits. If it is your proxy, name it in --trust-proxy (IDOUBTIT_TRUST_PROXY).",
                _peer(connection),
            )
            await self._app(scope, receive, send)

    def _use_named_header(self, scope: Scope) -> None:
        if not (name := self._settings.client_ip_header):
            return
        headers = MutableHeaders(scope=scope)
        if addresses := headers.getlist(name):
            headers["x-forwarded-for"] = ",".join(addresses)
        else:
            self._log_once("The proxy sent no %s header, so X-Forwarded-For is used.", name)

    def _log_once(self, message: str, detail: str) -> None:
        if message not in self._logged:
            self._logged.add(message)
            _logger.warning(message, detail)


def may_read_metrics(connection: HTTPConnection, settings: Settings) -> bool:
    """True for the networks that the host named, or else for this machine, but never by a proxy."""
    if _is_forwarded(connection, settings):
        return False
    if settings.metrics_readers:
        return _is_among(_peer(connection), settings.metrics_readers)
    # A proxy on this machine may add no header. It then passes on the site's name as the host, or
    # else the site needs a public address to work at all.
    has_unnamed_proxy = settings.public_url and not settings.trusted_proxies
    asked_for = connection.url.hostname or ""
    return is_loopback(_peer(connection)) and is_loopback(asked_for) and not has_unnamed_proxy


def _is_forwarded(connection: HTTPConnection, settings: Settings) -> bool:
    names = (*_FORWARDED_HEADERS, settings.client_ip_header)
    return any(name in connection.headers for name in names if name)


def _peer(connection: HTTPConnection) -> str:
    """On a socket for both families, an IPv4 peer arrives as `::ffff:` and then its address."""
    return connection.client.host.removeprefix("::ffff:") if connection.client else "0.0.0.0"


def _split(networks: str | None) -> list[str]:
    return [part.strip() for part in networks.split(",")] if networks else []


def _is_among(address: str, networks: str | None) -> bool:
    return any(ip_address(address) in ip_network(network) for network in _split(networks))


def _with_mapped_addresses(proxies: str | None) -> list[str]:
    """Each IPv4 network also in its `::ffff:` form, which uvicorn takes for another."""
    trusted = _split(proxies)
    for proxy in list(trusted):
        with suppress(ValueError):
            network = IPv4Network(proxy)
            trusted.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return trusted
