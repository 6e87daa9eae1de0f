"""A table that is loaded: its connections in this process, its alarm, and the order of changes.

Changes are made one at a time. Each is decided, stored and applied, and only then is anyone told.
"""

import asyncio
import logging
import math
from collections.abc import Callable

from idoubtit.bots.bot import BackgroundBot
from idoubtit.runtime.clock import Clock, Scheduled
from idoubtit.runtime.connection import Connection
from idoubtit.runtime.messages import CommandMessage, Goodbye, Reply, ServerMessage, Trouble
from idoubtit.runtime.monitor import Monitor
from idoubtit.runtime.store import Store, StoreDown
from idoubtit.runtime.stored_table import Decision, StoredTable, TableClosed
from idoubtit.table.commands import Refusal
from idoubtit.table.config import TableConfig
from idoubtit.table.decide.alarms import Question, due, next_alarm
from idoubtit.table.decide.judge import judge
from idoubtit.table.decide.moves import TooLate
from idoubtit.table.decide.presence import correct_presence, process_of
from idoubtit.table.display.public import PublicDisplay
from idoubtit.table.state import log
from idoubtit.table.state.roster import NOT_A_MEMBER, Member
from idoubtit.table.state.table import Table
from idoubtit.text import message

STORE_DOWN = message("trouble-store")

_BUG = message("trouble-bug-retrying")
_RETRY_STORE_S = 1.0
_RETRY_AFTER_A_BUG_S = 10.0
_logger = logging.getLogger("idoubtit")


class LiveTable:
    def __init__(
        self,
        code: str,
        config: TableConfig,
        store: Store,
        clock: Clock,
        monitor: Monitor,
        alive: set[str],
        most_entries: int,
    ) -> None:
        """`alive` is the processes last seen running, a set that all tables share."""
        self.code = code
        self.connections: list[Connection] = []
        self.used_at = clock.seconds()
        self._stored = StoredTable(code, config, store, clock, monitor, most_entries)
        self._store, self._clock, self._monitor, self._alive = store, clock, monitor, alive
        self._lock = asyncio.Lock()
        self._presence_checked: int | None = 0  # the table's revision then; None asks for a check
        self._silent_ms: dict[str, int] = {}  # how long closed connections had been dead, by name
        self._stalled_since: int | None = None
        self._alarm: Scheduled | None = None
        self._alarm_at = math.inf
        self._background_bots: set[BackgroundBot] = set()

    @property
    def table(self) -> Table:
        return self._stored.table

    @property
    def exists(self) -> bool:
        """A damaged table counts, so that it stays loaded and is reported only once."""
        return self.table.length > 0 or self._stored.damaged

    @property
    def unused(self) -> bool:
        return not (self.connections or self._alarm or self._lock.locked())

    def member_on(self, connection: Connection) -> Member:
        member = self.table.roster.holder(connection.token_hash)
        if member is None:
            raise Refusal(NOT_A_MEMBER)
        return member

    def count_connections(self, token_hash: str) -> int:
        return sum(connection.token_hash == token_hash for connection in self.connections)

    async def refresh(self) -> None:
        """Read whatever the log holds that this copy does not."""
        self.used_at = self._clock.seconds()
        async with self._lock:
            try:
                if await self._stored.catch_up() and self.connections:
                    self.check_presence()
            except TableClosed as closed:
                self._send_everyone_away(closed)
                raise

    def attach(self, connection: Connection) -> None:
        self.connections.append(connection)
        self.check_presence()

    def detach(self, connection: Connection, silent_ms: int = 0) -> None:
        """A connection has closed, after being dead for `silent_ms`."""
        if connection in self.connections:  # or the table has sent it away
            self.connections.remove(connection)
            self._silent_ms[connection.name] = silent_ms
        self.used_at = self._clock.seconds()
        self.check_presence()

    def check_presence(self) -> None:
        """Soon, bring the log's list of connections up to date."""
        self._presence_checked = None
        self._set_alarm(0)

    def on_entry_stored(self, number: int) -> None:
        """Some process, perhaps this one, has stored the entry `number`."""
        self._stored.on_entry_stored(number)
        if self.connections and self._stored.behind and not self._lock.locked():
            self._set_alarm(0)

    def resync_from_store(self) -> None:
        """Soon, read the log again: entries may have been missed, or a process may have died."""
        if self.connections:
            self._stored.mark_behind()
            self.check_presence()

    async def record(self, decide: Callable[[Table], list[log.Fact]]) -> None:
        """Make some facts true, or none. `decide` may be asked again, and may raise a `Refusal`."""
        await self._change(
            lambda now: log.Entry(now, facts) if (facts := decide(self.table)) else None
        )

    async def execute(self, sender: Connection, sent: CommandMessage) -> None:
        """Carry out a command, unless it has been already, and reply together with the update."""
        reply = Reply(sent.id)

        def decide(now: int) -> log.Entry | None:
            nonlocal reply
            member, reply = self.member_on(sender), Reply(sent.id)
            receipt = f"{member.id}/{sent.id}"
            if receipt in self.table.receipts:
                return None
            try:
                facts = judge(self.table, member, sender.name, sent.command)
            except TooLate as late:
                reply = Reply(sent.id, late.reason)
                return log.Entry(now, late.facts) if late.facts else None
            return log.Entry(now, facts, receipt) if facts else None

        async with self._lock:
            try:
                await self._commit(decide)
            except Refusal as refusal:
                reply = Reply(sent.id, refusal.reason, cause=refusal.cause)
            except StoreDown:
                reply = Reply(sent.id, STORE_DOWN, retry=True)
            self._send_updates(sender, reply)

    async def stop(self) -> None:
        """Finish the current change, log the connections that have closed, and clear the alarm."""
        if self._lock.locked() or self._presence_checked is None:
            await self._on_alarm()
        self._clear_alarm()
        self._close_bots(every_one=True)

    async def _on_alarm(self) -> None:
        self._clear_alarm()
        try:
            await self._change(self._what_is_due)
        except (StoreDown, Refusal):
            pass  # either way, the connections have been told
        except Exception:
            _logger.exception("Table %s could not go on", self.code)
            for connection in self.connections:
                connection.send(Trouble(_BUG))
            self._clear_alarm()
            self._set_alarm(_RETRY_AFTER_A_BUG_S)

    def _what_is_due(self, now: int) -> log.Entry | None:
        fact = due(self.table, now) if self.connections else None
        if isinstance(fact, Question):
            self._background_bots.add(fact.bot)
            fact.bot.think(fact.view, lambda: self._set_alarm(0))
            return None
        if isinstance(fact, log.BotFailed):
            self._monitor.bot_failed(self.table, fact)
        return log.Entry(now, [fact]) if fact else None

    def _close_bots(self, every_one: bool) -> None:
        """Stop the background bots that have no seat. One that is needed again is made again."""
        for bot in list(self._background_bots):
            if every_one or all(bot is not other for other in self.table.bots.values()):
                self._background_bots.remove(bot)
                bot.close()
                self.table.bots = {seat: b for seat, b in self.table.bots.items() if b is not bot}

    async def _change(self, decide: Decision) -> None:
        async with self._lock:
            try:
                await self._commit(decide)
            finally:
                self._send_updates()

    async def _commit(self, decide: Decision) -> None:
        """Commit a decision, with the log brought up to date before it and after it."""
        committed = False
        try:
            await self._bring_up_to_date()
            await self._stored.commit(decide)
            committed = True
            await self._bring_up_to_date()
        except StoreDown as error:
            self._note_store_down(error)
            if not committed:
                raise
        except TableClosed as closed:
            self._send_everyone_away(closed)
            raise

    def _send_everyone_away(self, closed: TableClosed) -> None:
        for connection in self.connections:
            connection.send(Goodbye(closed.reason, closed.final))
        self.connections.clear()
        self._close_bots(every_one=True)
        self._presence_checked, self._stalled_since = self.table.revision, None

    async def _bring_up_to_date(self) -> None:
        stored = self._stored
        if stored.behind:
            await stored.catch_up()
        if (since := self._stalled_since) is not None:
            if self.table.length:  # or it was purged meanwhile
                await stored.commit(lambda now: log.Entry(now, [log.Stalled(since)]))
            self._stalled_since = None
        while self._presence_checked != self.table.revision:
            self._presence_checked = self.table.revision
            holders = set(map(process_of, self.table.roster.connections()))
            if holders - self._alive - {self._store.process}:
                self._alive |= await self._store.processes()  # dead, or only just started?
            await stored.commit(self._correct_presence)
        if stored.needs_archiving:
            await stored.archive()

    def _correct_presence(self, now: int) -> log.Entry | None:
        table = self.table
        # A game on one device waits while its page is hidden; a room does not.
        counted = (each for each in self.connections if each.visible or table.online)
        holders = ((each, table.roster.holder(each.token_hash)) for each in counted)
        open_here = {connection.name: member.id for connection, member in holders if member}
        logged = table.roster.connections()
        self._silent_ms = {name: ms for name, ms in self._silent_ms.items() if name in logged}
        process = self._store.process
        return correct_presence(table, process, open_here, self._alive, now, self._silent_ms)

    def _note_store_down(self, error: StoreDown) -> None:
        if self._stalled_since is None:
            self._stalled_since = self._stored.time.now()
            self._monitor.store_failed()
            _logger.warning("A table is held up by the database: %s", error)
        self._stored.mark_behind()

    def _send_updates(self, sender: Connection | None = None, reply: Reply | None = None) -> None:
        """Send each connection what is new to it, and set the alarm for what comes next."""
        now, roster = self._stored.time.now(), self.table.roster
        public = PublicDisplay(self.table, now)
        for connection in self.connections:
            messages: list[ServerMessage] = []
            member = roster.holder(connection.token_hash)
            if member and (update := connection.screen.update_from(public, member)):
                messages.append(update)
            if self._stalled_since is not None:
                messages.append(Trouble(STORE_DOWN))
            if reply and connection is sender:
                messages.append(reply)
            if not member:
                messages.append(Goodbye(roster.goodbye_for(connection.token_hash), final=True))
            connection.send(*messages)
        if self._background_bots:
            self._close_bots(every_one=not (self.connections and self.table.playing))
        self._set_next_alarm(now)

    def _set_next_alarm(self, now: int) -> None:
        if self._stalled_since is not None:
            self._set_alarm(_RETRY_STORE_S)
        elif self._presence_checked is None or (self.connections and self._stored.behind):
            self._set_alarm(0)
        elif not self.connections:
            self._clear_alarm()
        elif (at := next_alarm(self.table)) is not None:
            self._set_alarm(max(0, at - now) / 1000)

    def _set_alarm(self, delay_s: float) -> None:
        """An earlier alarm is left as it is: one that finds nothing due just sets the next."""
        at = self._clock.seconds() + delay_s
        if at < self._alarm_at:
            self._clear_alarm()
            self._alarm, self._alarm_at = self._clock.schedule(delay_s, self._on_alarm), at

    def _clear_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, math.inf
