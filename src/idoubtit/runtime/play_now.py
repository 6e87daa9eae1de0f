"""Play now: finding a browser its one seat at a public table.

The store keeps two kinds of list of tables, which grow as a log does: of two writers only one adds
the next item, and the other reads it and decides again.

- A game's list gains a table each time that one begins to wait for a deal. So two processes that
  both find no room open one table between them.
- A browser's list has the tables that it was sent to. The last one's log says whether it has a seat
  there, and it is sent to another only once that log says that it has none and never will.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from idoubtit.runtime.admission import Ticket
from idoubtit.runtime.codes import hashed
from idoubtit.runtime.registry import TableRegistry
from idoubtit.runtime.store import Listed, next_number
from idoubtit.runtime.stored_table import TableClosed
from idoubtit.table.commands import Refusal
from idoubtit.table.decide import public_tables
from idoubtit.table.setup import PublicGame
from idoubtit.text import message

_TABLES_CONSIDERED = 8


class SeatWanted(Struct, forbid_unknown_fields=True):
    """`POST /api/play-now`: a seat at a public table. `browser` is a random secret that it keeps.

    Asking again gives the same ticket while it is good. Asking for another `game` gives it up.
    """

    browser: Annotated[str, Meta(min_length=32, max_length=128)]
    game: PublicGame = "classic"


class SeatFinder:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry, self._store = registry, registry.store
        self._one_at_a_time = asyncio.Lock()  # or a crowd would all try for the same four seats

    async def seat(self, asked: SeatWanted, before_opening: Callable[[], None]) -> Ticket:
        """`before_opening` is called if a new table is needed, and may refuse by raising."""
        if asked.game not in self._registry.config.public_games:
            raise Refusal(message("refusal-play-now-off"))
        browser = hashed(asked.browser)
        async with self._one_at_a_time:
            while True:
                sent_to = await self._store.end_of_list(browser, 1)
                if sent_to and (ticket := await self._ticket_at(sent_to[0], asked)):
                    return ticket
                code = await self._table_with_room(asked.game, before_opening)
                await self._store.add_to_list(browser, Listed(next_number(sent_to), code))

    async def _ticket_at(self, sent_to: Listed, asked: SeatWanted) -> Ticket | None:
        """The token is worked out from the browser's secret, so any process can give it again."""
        token = hashed(f"{sent_to.number}/{sent_to.code}/{asked.browser}")
        token_hash, now = hashed(token), self._registry.clock.now
        with suppress(TableClosed):
            if live := await self._registry.find(sent_to.code):
                await live.record(
                    lambda table: public_tables.admit(table, token_hash, asked.game, now())
                )
                if live.table.roster.holder(token_hash):
                    return Ticket(live.code, token)
        return None

    async def _table_with_room(self, game: PublicGame, before_opening: Callable[[], None]) -> str:
        registry = self._registry
        while True:
            listed = await self._store.end_of_list(game, _TABLES_CONSIDERED)
            if code := await self._fullest_with_room(listed):
                return code
            before_opening()
            first = public_tables.open_table(registry.config, game, registry.clock.now())
            code = await registry.create(first)
            if await self._store.add_to_list(game, Listed(next_number(listed), code)):
                return code

    async def _fullest_with_room(self, listed: list[Listed]) -> str | None:
        """Of equals, the one that has waited longest."""
        people: dict[str, int] = {}
        for _, code in reversed(listed):
            with suppress(TableClosed):
                live = await self._registry.find(code)
                if live and public_tables.has_room(live.table, self._registry.clock.now()):
                    people[code] = len(public_tables.staying(live.table))
        return max(people, key=people.__getitem__, default=None)
