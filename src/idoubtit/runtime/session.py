"""Answers one device's messages: a `hello`, and then commands and requests until it goes."""

import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, assert_never

import msgspec

from idoubtit.engine.view import View
from idoubtit.runtime import messages
from idoubtit.runtime.codes import hashed, new_key, tidy_code
from idoubtit.runtime.connection import Channel
from idoubtit.runtime.decoding import decode
from idoubtit.runtime.limits import Bucket
from idoubtit.runtime.live_table import STORE_DOWN, LiveTable
from idoubtit.runtime.registry import TableRegistry
from idoubtit.runtime.store import StoreDown
from idoubtit.runtime.stored_table import EXPIRED, TableClosed
from idoubtit.table import commands
from idoubtit.table.commands import Refusal
from idoubtit.table.decide.membership import come_back
from idoubtit.table.display.screen import seat_to_advise
from idoubtit.table.state import log
from idoubtit.table.state.actions import fact_of
from idoubtit.table.state.roster import NOT_A_MEMBER
from idoubtit.text import Message, Text, message

if TYPE_CHECKING:
    from idoubtit.review.coach import Suggestion

_HELLO_WAIT_S = 10
_REFUSAL_RATE = (200, 1)  # of messages that came too fast; past it, the connection is closed
_HINT_COST = 10  # in messages
_BUG = message("trouble-bug")
_logger = logging.getLogger("idoubtit")


class _TooFast(Refusal):
    pass


class _WithId(msgspec.Struct):
    id: messages.RequestId


async def _suggest_here(view: View) -> "Suggestion":
    from idoubtit.review.coach import suggest  # late, as it brings Master and much of the review

    return suggest(view)


class Session:
    """Give `receive` one message at a time, and call `close` when the device has gone.

    `site` is the address that rooms' links start with. `advise` works out a hint, which a program
    may want to do away from its tables. `version` is that of the pages which the program serves.
    """

    def __init__(
        self,
        registry: TableRegistry,
        typed_code: str,
        channel: Channel,
        site: messages.Invite | None = None,
        advise: Callable[[View], Awaitable["Suggestion"]] = _suggest_here,
        version: str = "",
    ) -> None:
        self.connection = registry.new_connection(channel)
        self._registry, self._typed_code = registry, typed_code
        self._site, self._advise, self._version = site, advise, version
        self._live: LiveTable | None = None
        self._messages = Bucket(registry.limits.message_rate, registry.clock)
        self._reactions = Bucket(registry.limits.reaction_rate, registry.clock)
        self._refusals = Bucket(_REFUSAL_RATE, registry.clock)
        self._heard_at = registry.clock.seconds()
        self._hello_deadline = registry.clock.schedule(_HELLO_WAIT_S, self._require_hello)

    async def receive(self, data: bytes) -> None:
        if self.connection.closed:
            return
        self._heard_at = self._registry.clock.seconds()
        try:
            await self._answer(self._read(data))
        except TableClosed as closed:
            self.connection.send(messages.Goodbye(closed.reason, closed.final))
        except Refusal as refusal:
            retry = isinstance(refusal, _TooFast)
            self.connection.send(messages.Reply(_id_in(data), refusal.reason, retry))
        except StoreDown:
            if self._live:
                self.connection.send(messages.Reply(_id_in(data), STORE_DOWN, retry=True))
            else:
                self.connection.send(messages.Goodbye(STORE_DOWN, final=False))

    def report_bug(self, data: bytes, error: Exception) -> None:
        """Log what `receive` raised, and answer its message so that it is not sent for ever."""
        table = self._live.code if self._live else tidy_code(self._typed_code)
        _logger.error("Table %s could not answer a message", table, exc_info=error)
        if self._live:
            self.connection.send(messages.Reply(_id_in(data), _BUG))
        else:
            self.connection.send(messages.Goodbye(_BUG, final=False))

    @property
    def silent_s(self) -> float:
        """How long ago the device's last message came."""
        return self._registry.clock.seconds() - self._heard_at

    def close(self, unanswered_s: float = 0) -> None:
        """`unanswered_s` is for a channel that was found dead: how long ago it last answered."""
        self._hello_deadline.cancel()
        self.connection.closed = True
        if self._live:
            self._live.detach(self.connection, round(min(unanswered_s, self.silent_s) * 1000))
            self._live = None

    def turn_away(self, limit: str, reason: Message) -> None:
        """Close the connection for passing a limit. The device may come back."""
        self._registry.monitor.limit_reached(limit)
        self.connection.send(messages.Goodbye(reason, final=False))

    async def _require_hello(self) -> None:
        if not self._live:
            self.connection.send(messages.Goodbye(message("goodbye-no-hello"), final=False))

    def _read(self, data: bytes) -> messages.ClientMessage:
        if not self._messages.take():
            if not self._refusals.take():
                self.turn_away("flood", message("goodbye-flood"))
            raise self._too_fast("messages")
        if len(data) > (most := self._registry.limits.message_bytes):
            self._registry.monitor.limit_reached("size")
            raise Refusal(message("refusal-long-message", most=most))
        received: messages.ClientMessage = decode(data, messages.ClientMessage)
        return received

    async def _answer(self, received: messages.ClientMessage) -> None:
        match received:
            case messages.CommandMessage():
                await self._execute(self._joined(), received)
            case messages.Ping():
                self.connection.send(messages.Pong())
            case messages.Hello():
                await self._greet(received)
            case messages.Visibility():
                await self._note_visibility(self._joined(), received.visible)
            case messages.AskHint():
                await self._give_hint(self._joined(), received)
            case messages.AskMoveLink():
                await self._make_key(self._joined(), received)
            case _:
                assert_never(received)

    def _joined(self) -> LiveTable:
        if not self._live:
            raise Refusal(message("goodbye-no-hello"))
        return self._live

    async def _greet(self, hello: messages.Hello) -> None:
        if self._live:
            raise Refusal(message("refusal-second-hello"))
        connection, token_hash = self.connection, hashed(hello.token)
        connection.token_hash, connection.visible = token_hash, hello.visible
        live = await self._registry.find(self._typed_code)
        if not live and await self._registry.has_expired(self._typed_code):
            connection.send(messages.Goodbye(EXPIRED, final=True))
        elif not live or not live.table.roster.holder(token_hash):
            # A wrong token reads like a wrong code, so sockets are no way to guess codes.
            reason = live.table.roster.goodbye_for(token_hash) if live else NOT_A_MEMBER
            connection.send(messages.Goodbye(reason, final=True))
        elif live.count_connections(token_hash) >= self._registry.limits.tabs:
            self.turn_away("tabs", message("goodbye-tabs"))
        else:
            connection.send(messages.Welcome(live.code, self._invite(live), self._version))
            self._live = live
            live.attach(connection)

    async def _note_visibility(self, live: LiveTable, visible: bool) -> None:
        """Someone who returns to the page has their seat back, as if they had reconnected."""
        self.connection.visible = visible
        live.check_presence()
        if visible and live.member_on(self.connection).has_stand_in:
            await live.record(lambda table: come_back(table, live.member_on(self.connection)))

    async def _execute(self, live: LiveTable, received: messages.CommandMessage) -> None:
        if isinstance(received.command, commands.React) and not self._reactions.take():
            raise self._too_fast("reactions")
        clock = self._registry.clock
        started = clock.seconds()
        await live.execute(self.connection, received)
        self._registry.monitor.command_answered(clock.seconds() - started)

    async def _give_hint(self, live: LiveTable, ask: messages.AskHint) -> None:
        if not self._messages.take(_HINT_COST):
            raise self._too_fast("hints")
        match, member = live.table.match, live.member_on(self.connection)
        seat = seat_to_advise(live.table, member, self.connection.name)
        if not match or seat is None or ask.play != match.play:
            raise Refusal(message("refusal-no-hints"))
        action, reason = await self._advise(match.game.view(seat))
        self.connection.send(_advice(ask.id, fact_of(seat, action, None), reason))

    async def _make_key(self, live: LiveTable, ask: messages.AskMoveLink) -> None:
        if not (invite := self._invite(live)) or live.member_on(self.connection).is_big_screen:
            raise Refusal(message("refusal-no-seat-to-move"))
        key = new_key()
        await live.record(lambda _: [log.KeyMade(live.member_on(self.connection).id, hashed(key))])
        # After the "#", so that it never reaches a server's or a proxy's log.
        self.connection.send(messages.MoveLink(ask.id, f"{invite.url}#key={key}"))

    def _invite(self, live: LiveTable) -> messages.Invite | None:
        return self._site.to_room(live.code) if self._site and live.table.kind == "room" else None

    def _too_fast(self, what: str) -> _TooFast:
        self._registry.monitor.limit_reached(what)
        return _TooFast(message(f"refusal-too-many-{what}"))


def _advice(request_id: str, move: log.MoveFact, reason: Text) -> messages.Advice:
    match move:
        case log.CardsPlayed(_, cards, rank, count):
            return messages.Advice(request_id, "play", cards, rank, count, reason)
        case log.Answered(_, answer):
            return messages.Advice(request_id, answer, [], None, None, reason)
        case log.TurnPassed():
            return messages.Advice(request_id, "pass", [], None, None, reason)
        case _:
            assert_never(move)


def _id_in(data: bytes) -> str | None:
    """The id of a message that is being refused, if even that much can be read."""
    try:
        return msgspec.json.decode(data, type=_WithId).id
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None
