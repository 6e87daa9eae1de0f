"""One socket's way out. Sending never waits, so a client that stops reading slows nobody."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from idoubtit.server import metrics, wire
from idoubtit.table.screen import Screen

_encode = msgspec.json.Encoder().encode


class Link:
    def __init__(self, socket: WebSocket, name: str, unsent_limit: int) -> None:
        self.name = name
        self.screen = Screen(name)
        self.token_hash = ""
        self.visible = True
        self._socket = socket
        self._unsent: deque[str] = deque()
        self._room_left = unsent_limit
        self.closing = False
        self._wake = asyncio.Event()
        self.delivery = asyncio.create_task(self._deliver())
        """Done once a goodbye has been sent, or the client has gone or been dropped."""

    def send(self, message: wire.ServerMessage) -> None:
        if self.closing:
            return
        text = _encode(message).decode()
        self._room_left -= len(text)
        if self._room_left < 0:
            metrics.LIMITED.labels("unsent").inc()
            self.closing = True
            self.delivery.cancel()
            return
        self._unsent.append(text)
        self._wake.set()

    def say_goodbye(self, reason: str, *, final: bool) -> None:
        self.send(wire.Goodbye(reason, final))
        self.closing = True

    async def _deliver(self) -> None:
        # RuntimeError is what a send meets once the server's keep-alive has closed the socket.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent or not self.closing:
                if not self._unsent:
                    self._wake.clear()
                    await self._wake.wait()
                text = self._unsent.popleft()
                await self._socket.send_text(text)
                self._room_left += len(text)
            await self._socket.close()
