"""Running the app on uvicorn, on a socket that is already listening."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import current_thread, main_thread

import uvicorn

from idoubtit.server.app import create_app
from idoubtit.server.services import Services
from idoubtit.server.settings import Settings
from idoubtit.table.config import TableConfig

_FRAME_LIMIT = 128 * 1024  # past this a socket is closed, with the reason, without being read
# A pass over young objects visits every open socket's, so passes are made rare, for the sake of the
# slowest replies. Moves leave no reference cycles; only closed sockets and requests do.
# A thousand busy tables reach this many new objects about every two minutes.
_GC_THRESHOLDS = (500_000, 1, 1)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # rooms' links give an IPv4 address
    return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)


def run(
    listener: socket.socket,
    settings: Settings,
    tables: TableConfig,
    on_ready: Callable[[], None] = lambda: None,
) -> None:
    """Serve until interrupted. `StoreDown` means that the database could not be opened."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    services = Services(settings, tables)
    config = uvicorn.Config(
        create_app(services),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,  # the app reads them itself
        ws="websockets-sansio",
        ws_max_size=_FRAME_LIMIT,
        ws_ping_interval=settings.limits.ping_s,
        ws_ping_timeout=settings.limits.ping_s,
        ws_per_message_deflate=False,  # updates are small, and a compressor is 100s of KB a socket
        timeout_graceful_shutdown=3,
    )

    server = uvicorn.Server(config)

    async def serve() -> None:
        async with services.running():
            if not server.should_exit:
                gc.freeze()  # modules and classes, which need never be looked at again
                gc.set_threshold(*_GC_THRESHOLDS)
                on_ready()
                await server.serve([listener])

    with (
        _stopping_on_signals(server),
        asyncio.Runner(loop_factory=config.get_loop_factory()) as loop,
    ):
        loop.run(serve())


@contextmanager
def _stopping_on_signals(server: uvicorn.Server) -> Iterator[None]:
    """Uvicorn raises a signal again once it has stopped, which must not cut off the store's close.

    SIGHUP is a terminal being closed, and SIGBREAK is Ctrl+Break on Windows.
    """
    with ExitStack() as restoring:
        for number in signal.Signals if current_thread() is main_thread() else ():
            stops = number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
            if stops and signal.getsignal(number) != signal.SIG_IGN:  # as under `nohup`
                restoring.callback(signal.signal, number, signal.signal(number, server.handle_exit))
        yield


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit to raise
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
