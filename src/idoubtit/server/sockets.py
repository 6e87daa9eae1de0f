"""A table's socket: one `hello`, then commands in and updates out until either side goes."""

import asyncio

import msgspec
from starlette.websockets import WebSocket

from idoubtit.review.coach import suggest
from idoubtit.server import metrics, wire
from idoubtit.server.addresses import from_our_page, invite
from idoubtit.server.codes import hashed, new_token
from idoubtit.server.decoding import decode
from idoubtit.server.hall import Hall
from idoubtit.server.link import Link
from idoubtit.server.live import STORE_DOWN, LiveTable
from idoubtit.server.store import StoreDown
from idoubtit.server.throttle import Bucket, address_of
from idoubtit.table import commands, log
from idoubtit.table.commands import Refusal
from idoubtit.table.match import fact_of
from idoubtit.table.roster import NO_PLACE
from idoubtit.table.screen import seat_to_advise

_HELLO_WAIT_S = 10
_REFUSALS_BEFORE_GOODBYE = 200
_HINT_COST = 10  # in messages


class _Addressed(msgspec.Struct):
    id: wire.RequestId


async def table_socket(socket: WebSocket) -> None:
    hall = Hall.of(socket)
    if not from_our_page(socket, hall.settings):
        await socket.close()
        return
    await socket.accept()
    link = Link(socket, hall.name_link(), hall.settings.limits.unsent_bytes)
    visit = _Visit(hall, socket, link)
    try:
        with hall.counting_socket(address_of(socket)) as crowd:
            listening = asyncio.create_task(visit.listen(crowd))
            await asyncio.wait([listening, link.delivery], return_when=asyncio.FIRST_COMPLETED)
            async with visit.busy:  # a move that is being stored must also be applied
                listening.cancel()
            await asyncio.wait([listening])
            if not listening.cancelled():
                listening.result()
    finally:
        link.delivery.cancel()
        visit.leave()


class _Visit:
    def __init__(self, hall: Hall, socket: WebSocket, link: Link) -> None:
        self.busy = asyncio.Lock()
        self._hall, self._socket, self._link = hall, socket, link
        self._limits = hall.settings.limits
        self._live: LiveTable | None = None
        self._messages = Bucket(*self._limits.message_rate)
        self._reactions = Bucket(*self._limits.reaction_rate)
        self._floods = Bucket(_REFUSALS_BEFORE_GOODBYE, 1)

    async def listen(self, crowd: int) -> None:
        """Answer messages until the client goes. `crowd` is how many sockets its address has."""
        if crowd > self._limits.sockets_per_address:
            self._turn_away("sockets", "There are too many connections from your network.")
        deadline = asyncio.get_running_loop().call_later(_HELLO_WAIT_S, self._expect_hello)
        try:
            while (event := await self._socket.receive())["type"] == "websocket.receive":
                async with self.busy:
                    await self._receive(event.get("bytes") or event.get("text", "").encode())
        finally:
            deadline.cancel()

    def leave(self) -> None:
        if self._live:
            self._live.detach(self._link)

    def _expect_hello(self) -> None:
        if not self._live:
            self._link.say_goodbye("The first message must be hello.", final=False)

    def _turn_away(self, limit: str, reason: str) -> None:
        metrics.LIMITED.labels(limit).inc()
        self._link.say_goodbye(reason, final=False)

    async def _receive(self, data: bytes) -> None:
        self._hall.collector.message_read()
        if self._link.closing:
            return
        try:
            await self._answer(self._read(data))
        except Refusal as refusal:
            self._link.send(wire.Reply(_id_in(data), str(refusal), isinstance(refusal, _TooFast)))
        except StoreDown:
            if self._live:
                self._link.send(wire.Reply(_id_in(data), STORE_DOWN, retry=True))
            else:
                self._link.say_goodbye(STORE_DOWN, final=False)

    def _read(self, data: bytes) -> wire.ClientMessage:
        if not self._messages.take():
            if not self._floods.take():
                self._turn_away("flood", "Far too many messages.")
            raise _TooFast("messages")
        if len(data) > self._limits.message_bytes:
            metrics.LIMITED.labels("size").inc()
            raise Refusal(f"A message can be at most {self._limits.message_bytes} bytes")
        message: wire.ClientMessage = decode(data, wire.ClientMessage)
        return message

    async def _answer(self, message: wire.ClientMessage) -> None:
        live, link = self._live, self._link
        if isinstance(message, wire.Ping):
            link.send(wire.Pong())
        elif isinstance(message, wire.Hello):
            if live:
                raise Refusal("This socket has already said hello")
            await self._greet(message)
        elif not live:
            raise Refusal("The first message must be hello")
        elif isinstance(message, wire.Order):
            if isinstance(message.command, commands.React) and not self._reactions.take():
                raise _TooFast("reactions")
            with metrics.COMMAND_SECONDS.time():
                await live.obey(link, message)
            link.send(wire.Reply(message.id))
        elif isinstance(message, wire.Visibility):
            link.visible = message.visible
            live.wake()
        elif isinstance(message, wire.AskHint):
            await self._advise(live, message)
        else:
            await self._make_key(live, message)

    async def _greet(self, hello: wire.Hello) -> None:
        link = self._link
        link.token_hash, link.visible = hashed(hello.token), hello.visible
        live = await self._hall.find(self._socket.path_params["code"])
        if not live or not live.table.roster.holder(link.token_hash):
            # A wrong token reads like a wrong code, so sockets are no way to guess codes.
            reason = live.table.roster.farewell(link.token_hash) if live else NO_PLACE
            link.say_goodbye(reason, final=True)
        elif sum(o.token_hash == link.token_hash for o in live.links) >= self._limits.tabs:
            self._turn_away("tabs", "This table is open in too many tabs: close one.")
        else:
            room = live.table.kind == "room"
            address = invite(self._socket, self._hall.settings, live.code) if room else None
            link.send(wire.Welcome(live.code, address))
            self._live = live
            live.attach(link)

    async def _advise(self, live: LiveTable, ask: wire.AskHint) -> None:
        if not self._messages.take(_HINT_COST):
            raise _TooFast("hints")
        match, seat = live.table.match, seat_to_advise(live.table, live.member_on(self._link))
        if not match or seat is None or ask.play != match.play:
            raise Refusal("Hints are for your own decisions, in games against the computer")
        action, reason = await asyncio.to_thread(suggest, match.game.view(seat))
        match fact_of(seat, action, None):
            case log.CardsPlayed(_, cards, rank, count):
                self._link.send(wire.Advice(ask.id, "play", cards, rank, count, reason))
            case log.Answered(_, answer):
                self._link.send(wire.Advice(ask.id, answer, [], None, None, reason))
            case _:
                self._link.send(wire.Advice(ask.id, "pass", [], None, None, reason))

    async def _make_key(self, live: LiveTable, ask: wire.AskKey) -> None:
        if live.table.kind != "room":
            raise Refusal("Only a seat in an online room can be moved")
        key = new_token()
        await live.record(lambda table: log.KeyMade(live.member_on(self._link).id, hashed(key)))
        # After the "#", so that it never reaches a server's or a proxy's log.
        url = invite(self._socket, self._hall.settings, live.code).url
        self._link.send(wire.MoveLink(ask.id, f"{url}#key={key}"))


class _TooFast(Refusal):
    def __init__(self, what: str) -> None:
        super().__init__(f"Too many {what} at once: wait a moment")
        metrics.LIMITED.labels(what).inc()


def _id_in(data: bytes) -> str | None:
    """The id of a message that is being refused, if even that much can be read."""
    try:
        addressed: _Addressed = decode(data, _Addressed)
    except Refusal:
        return None
    return addressed.id
