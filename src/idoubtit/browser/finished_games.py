"""Answers about a finished game, which is either in the store or packed into its name.

The review's modules are imported late, so that the first deal does not wait for them.
"""

import asyncio

from idoubtit.browser import packed_records
from idoubtit.browser.store import BrowserStore
from idoubtit.engine.record import BadRecord
from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.runtime.limits import MAX_FILE_BYTES
from idoubtit.runtime.messages import Invite
from idoubtit.table.commands import Refusal
from idoubtit.text import message, text_of


class NoSuchGame(Exception):
    pass


class FinishedGames:
    def __init__(self, store: BrowserStore, site: Invite) -> None:
        self._store, self._site = store, site

    async def record(self, name: str) -> str:
        if packed_records.is_packed(name):
            return dump_record(next(load_records(packed_records.unpack(name)))).decode()
        if (body := await self._store.record(name)) is None:
            raise NoSuchGame(message("problem-not-in-browser"))
        return body

    async def keep(self, records: dict[str, str]) -> None:
        """Store imported records by name, or none if any is faulty."""
        checked = {}
        for name, body in records.items():
            checked[name] = _checked(name, body)
            await asyncio.sleep(0)  # thousands of replays must not hold up a game
        await self._store.import_records(checked)

    async def review(self, name: str, visitor: bool) -> bytes:
        from idoubtit.runtime import reviews

        body = await self.record(name)
        link = packed_records.link_to(next(load_records(body.encode())), self._site)
        return reviews.review_stored(body, link, visitor)

    async def figures(self, name: str) -> bytes:
        from idoubtit.runtime import reviews

        return reviews.figures_of_stored(await self.record(name))


def _checked(name: str, body: str) -> str:
    try:
        return dump_record(next(load_records(body.encode()))).decode()
    except BadRecord as error:
        cause = text_of(error.__cause__ or error)  # without the game's number in a file
        raise Refusal(message("problem-faulty-record", name=name, cause=cause)) from None


def review_file(data: bytes, game: int) -> bytes:
    from idoubtit.runtime import reviews

    if len(data) > MAX_FILE_BYTES:
        raise BadRecord(message("problem-large-file", most=MAX_FILE_BYTES >> 20))
    return reviews.review_file(data, game)
