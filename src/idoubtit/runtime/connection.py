"""One device's connection to a table, and the channel that carries messages to it."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from idoubtit.runtime.messages import Goodbye, ServerMessage
from idoubtit.table.display.screen import Screen

_encode = msgspec.json.Encoder().encode


class Channel(Protocol):
    """A way to send to one device. Neither method waits, so a slow device holds up nobody."""

    def send(self, messages: Sequence[bytes]) -> None:
        """Send these JSON messages in order."""

    def close(self) -> None:
        """Close, after whatever has been sent."""


class Connection:
    """Who is at the other end of a channel, and what they have been shown."""

    __slots__ = ("_channel", "closed", "name", "screen", "token_hash", "visible")

    def __init__(self, name: str, channel: Channel) -> None:
        self.name = name
        self.screen = Screen(name)
        self.token_hash = ""
        self.visible = True
        """Whether the device's page is on its screen."""
        self.closed = False
        self._channel = channel

    def send(self, *messages: ServerMessage) -> None:
        """Send messages together. A `Goodbye` comes last, and closes the connection."""
        if self.closed or not messages:
            return
        self._channel.send([*map(_encode, messages)])
        if isinstance(messages[-1], Goodbye):
            self.closed = True
            self._channel.close()
