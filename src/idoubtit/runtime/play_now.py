"""Play now: finding a browser its one seat at a public table.

The store keeps two kinds of list of tables, which grow as a log does: of two writers only one adds
the next item, and the other reads it and decides again.

- A game's list gains a table each time that one begins to wait for a deal. So two processes that
  both find no room open one table between them.
- A browser's list has the tables that it was sent to. The last one's log says whether it has a seat
  there, and it is sent to another only once that log says that it has none and never will.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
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
from idoubtit.table.state.roster import Member
from idoubtit.text import message

_TABLES_CONSIDERED = 8


class SeatWanted(Struct, forbid_unknown_fields=True):
    """`POST /api/play-now`: a seat at a public table. `browser` is a random secret that it keeps.

    Asking again gives the same ticket while it is good. Asking for another `game` gives it up,
    and so does asking when alone after a game, if another table has people waiting.
    """

    browser: Annotated[str, Meta(min_length=32, max_length=128)]
    game: PublicGame = "classic"


class SeatFinder:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry, self._store = registry, registry.store
        self._queues = {game: _Queue(registry, game) for game in registry.config.public_games}

    async def seat(self, asked: SeatWanted, before_opening: Callable[[], None]) -> Ticket:
        """`before_opening` is called if a new table is needed, and may refuse by raising."""
        if asked.game not in self._queues:
            raise Refusal(message("refusal-play-now-off"))
        browser = hashed(asked.browser)
        while True:
            sent_to = await self._store.end_of_list(browser, 1)
            if sent_to and (ticket := await self._ticket_at(sent_to[0], asked)):
                return ticket
            async with self._queues[asked.game].turn(before_opening) as code:
                item = Listed(next_number(sent_to), code)
                is_sent = await self._store.add_to_list(browser, item)
                if is_sent and (ticket := await self._ticket_at(item, asked)):
                    return ticket

    async def _ticket_at(self, sent_to: Listed, asked: SeatWanted) -> Ticket | None:
        """The token is worked out from the browser's secret, so any process can give it again."""
        token = hashed(f"{sent_to.number}/{sent_to.code}/{asked.browser}")
        token_hash, now = hashed(token), self._registry.clock.now
        with suppress(TableClosed):
            if live := await self._registry.find(sent_to.code):
                await live.record(
                    lambda table: public_tables.admit(table, token_hash, asked.game, now())
                )
                release = partial(public_tables.release_if_alone, token_hash=token_hash)
                if release(live.table) and await self._queues[asked.game].has_company(live.code):
                    await live.record(release)
                if live.table.roster.holder(token_hash):
                    return Ticket(live.code, token)
        return None


class _Queue:
    """One process's arrivals for one game. As many sit down at once as a table has seats for.

    It only saves work: without it a crowd would all try for the same four seats.
    """

    def __init__(self, registry: TableRegistry, game: PublicGame) -> None:
        self._registry, self._store, self._game = registry, registry.store, game
        self._front = asyncio.Lock()
        self._code, self._free_seats, self._sitting_down = "", 0, 0
        self._all_have_sat = asyncio.Event()
        self._dealt: set[Listed] = set()
        """Items whose tables have been dealt since, and so need not be read again."""

    @asynccontextmanager
    async def turn(self, before_opening: Callable[[], None]) -> AsyncIterator[str]:
        """Gives the code of a table at which to try for a seat."""
        async with self._front:
            if self._sitting_down and not self._free_seats:
                await self._all_have_sat.wait()
            if not self._sitting_down:
                self._code, people = await self._table_with_room(before_opening)
                self._free_seats = public_tables.SEATS - people
            self._free_seats -= 1
            self._sitting_down += 1
            self._all_have_sat.clear()
        try:
            yield self._code
        finally:
            self._sitting_down -= 1
            if not self._sitting_down:
                self._all_have_sat.set()

    async def has_company(self, apart_from: str) -> bool:
        """Whether someone is waiting at a table with room, other than the one with that code."""
        listed = await self._store.end_of_list(self._game, _TABLES_CONSIDERED)
        waiting = await self._people_where_there_is_room(listed)
        return any(each.here for code in waiting if code != apart_from for each in waiting[code])

    async def _table_with_room(self, before_opening: Callable[[], None]) -> tuple[str, int]:
        """The fullest, with its number of people. Of equals, the one that has waited longest."""
        registry, game = self._registry, self._game
        while True:
            listed = await self._store.end_of_list(game, _TABLES_CONSIDERED)
            if people := await self._people_where_there_is_room(listed):
                fullest = max(people, key=lambda code: len(people[code]))
                return fullest, len(people[fullest])
            before_opening()
            first = public_tables.open_table(registry.config, game, registry.clock.now())
            code = await registry.create(first)
            if await self._store.add_to_list(game, Listed(next_number(listed), code)):
                return code, 0

    async def _people_where_there_is_room(self, listed: list[Listed]) -> dict[str, list[Member]]:
        people: dict[str, list[Member]] = {}
        self._dealt.intersection_update(listed)
        for item in sorted(set(listed) - self._dealt):
            with suppress(TableClosed):
                live = await self._registry.find(item.code)
                if live and live.table.playing:
                    self._dealt.add(item)
                elif live and public_tables.has_room(live.table, self._registry.clock.now()):
                    people[item.code] = public_tables.staying(live.table)
        return people
