"""A table that is in memory: its log, the links open to it here, and its alarm clock.

Everything that changes it goes through `_change`: decide, store, apply, and only then tell. If
another process stored that number first, read what it wrote and decide again.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial

import msgspec

from idoubtit.engine.record_file import dump_record
from idoubtit.server import metrics, wire
from idoubtit.server.faults import report_fault
from idoubtit.server.link import Link
from idoubtit.server.store import Store, StoreDown
from idoubtit.table import log
from idoubtit.table.alarms import due, next_alarm
from idoubtit.table.commands import Refusal
from idoubtit.table.door import attendance
from idoubtit.table.house import House
from idoubtit.table.judge import judge
from idoubtit.table.moves import TooLate
from idoubtit.table.roster import NO_PLACE, Member
from idoubtit.table.table import Table

STORE_DOWN = "The server cannot save moves just now. Play will go on as soon as it can."

_Decision = Callable[[int], log.Entry | None]
"""Given the time, the entry to store, if any. It is asked again after losing a race."""

_RETRY_S = 1.0
_AFTER_A_BUG_S = 10.0
_ENTRIES_BETWEEN_BREATHS = 200
_decode = msgspec.json.Decoder(log.Entry).decode
_logger = logging.getLogger("idoubtit")


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def encoded(entry: log.Entry) -> str:
    return msgspec.json.encode(entry).decode()


class LiveTable:
    def __init__(self, code: str, store: Store, house: House, alive: set[str]) -> None:
        self.code = code
        self.table = Table(house)
        self.links: list[Link] = []
        self.used_at = time.monotonic()
        self._store = store
        self._alive = alive  # the processes last seen running, shared by all tables
        self._lock = asyncio.Lock()
        self._heard_of = 0  # the length of the log, going by other processes' news
        self._maybe_behind = False
        self._attended: int | None = None  # the revision at which the links were last checked
        self._stalled_since: int | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._chores: set[asyncio.Task[None]] = set()

    @property
    def unused(self) -> bool:
        return not (self.links or self._chores or self._alarm or self._lock.locked())

    def member_on(self, link: Link) -> Member:
        member = self.table.roster.holder(link.token_hash)
        if member is None:
            raise Refusal(NO_PLACE)
        return member

    async def refresh(self) -> None:
        """Read whatever the log holds that this copy does not."""
        self.used_at = time.monotonic()
        async with self._lock:
            if await self._catch_up() and self.links:
                self.wake()

    def attach(self, link: Link) -> None:
        self.links.append(link)
        self.wake()

    def detach(self, link: Link) -> None:
        if link in self.links:
            self.links.remove(link)
            self.used_at = time.monotonic()
            self.wake()

    async def record(self, decide: Callable[[Table], log.Fact]) -> None:
        """Make one fact true. `decide` may be asked again, and may raise a `Refusal`."""
        await self._change(lambda now: log.Entry(now, [decide(self.table)]))

    async def obey(self, link: Link, order: wire.Order) -> None:
        """Carry out a command, unless it has been already, or raise a `Refusal`."""
        refusal: Refusal | None = None

        def decide(now: int) -> log.Entry | None:
            nonlocal refusal
            member, refusal = self.member_on(link), None
            receipt = f"{member.id}/{order.id}"
            if receipt in self.table.receipts:
                return None
            try:
                facts = judge(self.table, member, link.name, order.command)
            except TooLate as late:
                refusal = late
                return log.Entry(now, late.facts) if late.facts else None
            return log.Entry(now, facts, receipt) if facts else None

        await self._change(decide)
        if refusal:
            raise refusal

    def hear_of(self, number: int) -> None:
        """Another process may have stored the entry `number`."""
        self._heard_of = max(self._heard_of, number + 1)
        if self.links and self._heard_of > self.table.length and not self._lock.locked():
            self.wake()

    def wake(self, *, reread: bool = False) -> None:
        """Soon, do whatever the table is waiting for that needs no command."""
        self._maybe_behind |= reread
        self._attended = None
        chore = asyncio.create_task(self._do_chores())
        self._chores.add(chore)
        chore.add_done_callback(self._chores.discard)

    async def rest(self) -> None:
        """Finish what has been started, and set no more alarms."""
        while self._chores:
            await asyncio.wait(self._chores)
        self._set_alarm(None)

    async def _do_chores(self) -> None:
        try:
            await self._change(self._ring)
        except (StoreDown, Refusal):
            pass  # either way, the links have been told
        except Exception:
            _logger.exception("A table could not go on")
            self._set_alarm(_AFTER_A_BUG_S)

    def _ring(self, now: int) -> log.Entry | None:
        fact = due(self.table, now) if self.links else None
        if isinstance(fact, log.BotFailed):
            report_fault(self.table, fact)
        return log.Entry(now, [fact]) if fact else None

    async def _change(self, decide: _Decision) -> None:
        """Commit a decision, with the log and the list of links put in order before and after."""
        async with self._lock:
            committed = False
            try:
                await self._settle()
                await self._commit(decide)
                committed = True
                await self._settle()
            except StoreDown as error:
                self._stall(error)
                if not committed:
                    raise
            finally:
                self._show()
                self._set_alarm(self._time_to_alarm())

    async def _settle(self) -> None:
        if self._maybe_behind or self._heard_of > self.table.length:
            self._maybe_behind = False
            await self._catch_up()
        if (since := self._stalled_since) is not None:
            await self._commit(lambda now: log.Entry(now, [log.Stalled(since)]))
            self._stalled_since = None
        while self._attended != self.table.revision:
            self._attended = self.table.revision
            holders = {link.partition("/")[0] for link in self.table.roster.links()}
            if holders - self._alive - {self._store.process}:
                self._alive |= await self._store.processes()  # dead, or only just started?
            await self._commit(self._attendance)
        await self._archive()

    def _attendance(self, now: int) -> log.Entry | None:
        table = self.table
        # A game on one device waits while its page is hidden; a room does not.
        counted = (link for link in self.links if link.visible or table.kind == "room")
        holders = ((link, table.roster.holder(link.token_hash)) for link in counted)
        present = {link.name: member.id for link, member in holders if member}
        return attendance(table, self._store.process, present, self._alive, now)

    async def _archive(self) -> None:
        while (match := self.table.match) and match.game.over and not match.archived:
            record = dump_record(match.record()).decode()
            await self._store.save_record(match.dealt.review, now_ms(), record)
            if await self._try(log.Entry(now_ms(), [log.Archived()])):
                metrics.GAMES.inc()

    async def _commit(self, decide: _Decision) -> None:
        while (entry := decide(now_ms())) and not await self._try(entry):
            pass

    async def _try(self, entry: log.Entry) -> bool:
        if await self._store.append(self.code, self.table.length, now_ms(), encoded(entry)):
            self.table.apply(entry)
            metrics.ENTRIES.inc()
            return True
        metrics.RACES.inc()
        if not await self._catch_up():
            self.table = Table(self.table.house)  # it was purged: nobody has a place at it now
            self._heard_of, self._stalled_since = 0, None
            raise Refusal(NO_PLACE)
        return False

    async def _catch_up(self) -> bool:
        bodies = await self._store.entries(self.code, self.table.length)
        for count, body in enumerate(bodies, 1):
            self.table.apply(_decode(body))
            if count % _ENTRIES_BETWEEN_BREATHS == 0:
                await asyncio.sleep(0)  # a long log must not hold up other tables
        return bool(bodies)

    def _stall(self, error: StoreDown) -> None:
        if self._stalled_since is None:
            self._stalled_since = now_ms()
            metrics.STORE_FAILURES.inc()
            _logger.warning("A table is held up by the database: %s", error)
        self._maybe_behind = True

    def _show(self) -> None:
        table, now = self.table, now_ms()
        for link in self.links:
            if not (member := table.roster.holder(link.token_hash)):
                # Soon, not now: someone who has just left is owed the reply to that first.
                reason = table.roster.farewell(link.token_hash)
                asyncio.get_running_loop().call_soon(partial(link.say_goodbye, reason, final=True))
            elif link.screen.behind(table):
                link.send(link.screen.update(table, member, now))
            if self._stalled_since is not None:
                link.send(wire.Trouble(STORE_DOWN))

    def _time_to_alarm(self) -> float | None:
        if self._stalled_since is not None:
            return _RETRY_S
        if not self.links:
            return None
        if self._heard_of > self.table.length:
            return 0
        at = next_alarm(self.table)
        return None if at is None else max(0, at - now_ms()) / 1000

    def _set_alarm(self, delay: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        loop = asyncio.get_running_loop()
        self._alarm = None if delay is None else loop.call_later(delay, self.wake)
