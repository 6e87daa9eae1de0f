"""Queues what a socket is sent, so that no table waits for a slow client."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from starlette.types import Send


class SocketChannel:
    """The runtime's `Channel` for one socket. Messages leave while `keep_sending` runs."""

    def __init__(self, most_unsent_bytes: int) -> None:
        self.on_overflow: Callable[[], None] = lambda: None
        """Called soon after the channel has closed because its client left too much unread."""
        self._most_unsent_bytes = most_unsent_bytes
        self._unsent: deque[bytes] = deque()
        self._closed = False
        self._has_work = asyncio.Event()

    def send(self, messages: Sequence[bytes]) -> None:
        if self._closed:
            return
        if self._unsent and sum(map(len, self._unsent)) > self._most_unsent_bytes:
            self._unsent.clear()
            self.close()
            asyncio.get_running_loop().call_soon(self.on_overflow)  # the table is still sending
        else:
            self._unsent.extend(messages)
            self._has_work.set()

    def close(self) -> None:
        self._closed = True
        self._has_work.set()

    async def keep_sending(self, send: Send) -> None:
        """Send until the channel is closed or the client has gone."""
        # RuntimeError is what a send meets once uvicorn has closed the socket for its silence.
        with suppress(OSError, RuntimeError):
            while self._unsent or not self._closed:
                await self._has_work.wait()
                while self._unsent:
                    await send({"type": "websocket.send", "text": self._unsent.popleft().decode()})
                self._has_work.clear()
            await send({"type": "websocket.close"})
