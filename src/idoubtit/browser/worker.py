"""What the Web Worker calls: the counterpart of the server's routes and sockets."""

import asyncio
import random
from collections.abc import Callable, Sequence
from typing import Literal, assert_never

import msgspec
from msgspec import Struct

from idoubtit.browser.finished_games import FinishedGames, NoSuchGame, review_file
from idoubtit.browser.store import BrowserStore, Database, Saving
from idoubtit.engine.record import BadRecord
from idoubtit.runtime import admission, catalog
from idoubtit.runtime.clock import SystemClock
from idoubtit.runtime.decoding import decode
from idoubtit.runtime.messages import ClientMessage, Invite
from idoubtit.runtime.registry import TableRegistry
from idoubtit.runtime.session import Session
from idoubtit.runtime.store import StoreDown
from idoubtit.table.commands import Refusal
from idoubtit.text import Text, message, text_of

Route = Literal[
    "ping", "check", "open-table", "review", "figures", "record", "review-file", "keep-records"
]

_NO_STORAGE = message("problem-storage")
_CHECK_TABS_EVERY_S = 1.0


class _Game(Struct):
    """Which finished game a request is about: one by `name`, or the `number` in a file."""

    name: str = ""
    visitor: bool = False
    number: int = 1


class _Outcome(Struct, omit_defaults=True):
    answer: msgspec.Raw | None = None
    refusal: Text | None = None
    kind: Literal["not-found", "unreviewable"] | None = None


class _PageChannel:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post

    def send(self, messages: Sequence[bytes]) -> None:
        self._post(f"[{b','.join(messages).decode()}]")

    def close(self) -> None:
        """The page closes its end when it reads the goodbye."""


def study_types() -> None:
    """Have msgspec analyse the first requests' types now, so that a snapshot holds the result."""
    for kind in catalog.CheckRequest, admission.NewTable, ClientMessage:
        msgspec.json.Decoder(kind)


class Worker:
    """`site` is the address that the paths of the site's pages follow."""

    def __init__(
        self, process: str, database: Database, on_saving: Callable[[Saving], None], site: str
    ) -> None:
        random.seed()  # as every start from one snapshot of Python's memory has the same state
        self.store = BrowserStore(process, database, on_saving)
        self._tables = TableRegistry(self.store, SystemClock())
        self._games = FinishedGames(self.store, Invite(site, reachable=True))
        self._upkeep = asyncio.ensure_future(self._keep_up())

    def open_session(self, code: str, post: Callable[[str], None]) -> Session:
        """`post` is given each batch of messages for the page, as a JSON array."""
        return Session(self._tables, code, _PageChannel(post))

    async def receive(self, session: Session, sent: str) -> None:
        await session.receive(sent.encode())

    async def request(self, route: Route, body: str, file: bytes = b"") -> str:
        """The outcome as JSON: an `answer`, or a `refusal` and perhaps its `kind`."""
        try:
            outcome = _Outcome(msgspec.Raw(await self._answer(route, body.encode(), bytes(file))))
        except NoSuchGame as error:
            outcome = _Outcome(refusal=text_of(error), kind="not-found")
        except BadRecord as error:
            reason = message("problem-unreviewable", cause=text_of(error))
            outcome = _Outcome(refusal=reason, kind="unreviewable")
        except Refusal as error:
            outcome = _Outcome(refusal=text_of(error))
        except StoreDown:
            outcome = _Outcome(refusal=_NO_STORAGE)
        return msgspec.json.encode(outcome).decode()

    async def _answer(self, route: Route, body: bytes, file: bytes) -> bytes:
        encode = msgspec.json.encode
        match route:
            case "ping":
                if self._upkeep.done():
                    self._upkeep.result()  # raises what ended it, so that the worker is replaced
                return encode(await self.store.record(""))  # as a database can hang too
            case "check":
                asked = decode(body, catalog.CheckRequest)
                return encode(catalog.check(self._tables.config, asked))
            case "open-table":
                new_table = decode(body, admission.NewTable)
                return encode(await admission.open_table(self._tables, new_table))
            case "review":
                game = decode(body, _Game)
                return await self._games.review(game.name, game.visitor)
            case "figures":
                return await self._games.figures(decode(body, _Game).name)
            case "record":
                return encode(await self._games.record(decode(body, _Game).name))
            case "review-file":
                return review_file(file, decode(body, _Game).number)
            case "keep-records":
                await self._games.keep(decode(file, dict[str, str]))
                return b"null"
            case _:
                assert_never(route)

    async def _keep_up(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_TABS_EVERY_S)
            await self.store.write_backlog()
            await self._tables.check_processes()
