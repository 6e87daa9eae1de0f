"""Joins a WebSocket to a session of the runtime."""

import asyncio
from contextlib import ExitStack

from starlette.websockets import WebSocket

from idoubtit.engine.view import View
from idoubtit.review.coach import Suggestion, suggest
from idoubtit.runtime.session import Session
from idoubtit.server.address_limits import address_of
from idoubtit.server.addresses import from_our_page, site_link
from idoubtit.server.services import Services
from idoubtit.server.ws.protocol import DirectWriteProtocol
from idoubtit.server.ws.sending import SocketChannel
from idoubtit.text import message


async def table_socket(socket: WebSocket) -> None:
    services = Services.of(socket)
    settings, by_address = services.settings, services.by_address
    if not from_our_page(socket, settings):
        await socket.close()
        return
    await socket.accept()
    session = Session(
        services.tables,
        socket.path_params["code"],
        SocketChannel(socket, services.outbox),
        site_link(socket, settings),
        _suggest_in_thread,
    )
    with ExitStack() as stack:
        stack.callback(lambda: session.close(DirectWriteProtocol.of(socket).unanswered_s))
        from_this_address = stack.enter_context(by_address.counting_socket(address_of(socket)))
        if from_this_address > settings.limits.sockets_per_address:
            session.turn_away("sockets", message("goodbye-sockets"))
        # In a task of its own, so that each message does not resume all of Starlette's middleware.
        await asyncio.create_task(_pass_on_messages(socket, session))


async def _pass_on_messages(socket: WebSocket, session: Session) -> None:
    while (event := await socket.receive())["type"] == "websocket.receive":
        data = event.get("bytes") or event.get("text", "").encode()
        try:
            await session.receive(data)
        except Exception as error:
            session.report_bug(data, error)


async def _suggest_in_thread(view: View) -> Suggestion:
    return await asyncio.to_thread(suggest, view)  # the first hint has to import NumPy
