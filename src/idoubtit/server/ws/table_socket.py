"""Joins a WebSocket to a session of the runtime."""

import asyncio

from starlette import status
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from idoubtit.engine.view import View
from idoubtit.review.coach import Suggestion, suggest
from idoubtit.runtime.session import Session
from idoubtit.server import metrics
from idoubtit.server.address_limits import address_of
from idoubtit.server.addresses import from_our_page, site_link
from idoubtit.server.built_client import client_version
from idoubtit.server.services import Services
from idoubtit.server.ws.channel import SocketChannel
from idoubtit.text import message

_LOST = (status.WS_1005_NO_STATUS_RCVD, status.WS_1006_ABNORMAL_CLOSURE)


class TableSocket:
    """The ASGI app at a table's socket address."""

    def __init__(self, services: Services) -> None:
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket, services = WebSocket(scope, receive, send), self._services
        settings, limits = services.settings, services.settings.limits
        if not from_our_page(socket, settings):
            await socket.close()
            return
        await socket.accept()
        channel = SocketChannel(limits.unsent_bytes)
        code, site = socket.path_params["code"], site_link(socket, settings)
        session = Session(
            services.tables, code, channel, site, _suggest_in_thread, client_version()
        )
        channel.on_overflow = lambda: _drop(session)
        with services.by_address.counting_socket(address_of(socket)) as from_this_address:
            if from_this_address > limits.sockets_per_address:
                session.turn_away("sockets", message("goodbye-sockets"))
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(channel.keep_sending(send))
                # In a task of its own, so that a message does not resume all of the middleware.
                await tasks.create_task(_keep_receiving(receive, session, limits.ping_s))
                sending.cancel()


async def _keep_receiving(receive: Receive, session: Session, ping_s: float) -> None:
    """Pass on messages until the socket closes, and then close the session."""
    unanswered_s = 0.0
    try:
        while (event := await receive())["type"] == "websocket.receive":
            data = event.get("bytes") or event.get("text", "").encode()
            try:
                await session.receive(data)
            except Exception as error:
                session.report_bug(data, error)
        unanswered_s = longest_dead_s(event["code"], session.silent_s, ping_s)
    finally:
        session.close(unanswered_s)


def longest_dead_s(close_code: int, silent_s: float, ping_s: float) -> float:
    """How long a socket may have been dead when it closed, `silent_s` after its last message.

    ASGI does not say whether a lost socket broke just now or missed a ping. Missing one takes at
    least `ping_s` of silence, and a page that is alive is never silent for longer than that.
    """
    return 2 * ping_s if close_code in _LOST and silent_s >= ping_s else 0


def _drop(session: Session) -> None:
    """Take a client that has stopped reading from its table, since its socket cannot close yet."""
    metrics.LIMITED.labels("unsent").inc()
    session.close()


async def _suggest_in_thread(view: View) -> Suggestion:
    return await asyncio.to_thread(suggest, view)  # the first hint has to import NumPy
