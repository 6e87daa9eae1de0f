"""A table's state, kept in step with its log in the store."""

import asyncio
import logging
from collections.abc import Callable

from idoubtit.engine.record_file import dump_record
from idoubtit.runtime.clock import Clock, SteadyTime
from idoubtit.runtime.monitor import Monitor
from idoubtit.runtime.store import EntryMissing, Listed, Store, next_number
from idoubtit.table.commands import Refusal
from idoubtit.table.config import TableConfig
from idoubtit.table.decide.public_tables import game_of
from idoubtit.table.state import log
from idoubtit.table.state.roster import NOT_A_MEMBER
from idoubtit.table.state.table import Table
from idoubtit.text import message

Decision = Callable[[int], log.Entry | None]
"""Given the time, the entry to store, if any. It is asked again after losing a race."""

EXPIRED = message("goodbye-expired")

_ENTRIES_BETWEEN_YIELDS = 200
_logger = logging.getLogger("idoubtit")


class TableClosed(Refusal):
    """Nobody can play at this table. Unless that is `final`, its members should keep tokens."""

    final = True


class TableDamaged(TableClosed):
    """Its log cannot be read. It opens again if the log is mended."""

    final = False


class StoredTable:
    """Applies an entry only once the store holds it. Its caller makes one call at a time."""

    def __init__(
        self,
        code: str,
        config: TableConfig,
        store: Store,
        clock: Clock,
        monitor: Monitor,
        most_entries: int,
    ) -> None:
        self.code = code
        self.table = Table(config)
        self.time = SteadyTime(clock)
        """What entries are dated by. It is never behind the log, or the table would stand still."""
        self.damaged = False
        self._store, self._clock, self._monitor = store, clock, monitor
        self._most_entries, self._most_before_a_deal = most_entries, most_entries // 2
        self._known_length = 0
        self._may_have_missed = False

    @property
    def behind(self) -> bool:
        """Whether the store may hold entries that have not been applied here."""
        return self._may_have_missed or self._known_length > self.table.length

    def on_entry_stored(self, number: int) -> None:
        """Some process has stored the entry `number`."""
        self._known_length = max(self._known_length, number + 1)

    def mark_behind(self) -> None:
        """Count as `behind` until the next `catch_up`: an entry may have been stored unheard."""
        self._may_have_missed = True

    async def catch_up(self) -> bool:
        """Apply the entries that others have stored. False if there are none."""
        self._may_have_missed = False
        try:
            bodies = await self._store.entries(self.code, self.table.length)
        except EntryMissing as missing:
            raise self._mark_damaged(missing.number, missing) from None
        except BaseException:
            self.mark_behind()
            raise
        for count, body in enumerate(bodies, 1):
            try:
                self.table.apply(log.decode(body))
            except Exception as error:  # damage can break anything that an entry touches
                raise self._mark_damaged(self.table.length, error) from None
            if count % _ENTRIES_BETWEEN_YIELDS == 0:
                await asyncio.sleep(0)  # a long log must not hold up other tables
        self.damaged = False
        self.time.skip_to(self.table.clock.at)
        return bool(bodies)

    async def commit(self, decide: Decision) -> bool:
        """Decide, store and apply. False if the decision is that there is nothing to store."""
        while entry := decide(self.time.now()):
            if (number := self.table.length) >= self._most_before_a_deal:
                self._check_log_limit(entry)
            if await self._store.append(self.code, number, self._clock.now(), log.encode(entry)):
                self.table.apply(entry)
                self._monitor.entry_stored()
                return True
            self._monitor.race_lost()
            if not await self.catch_up():
                self._reset()  # it was purged, with all its members
                expired = await self._store.has_expired(self.code)
                raise TableClosed(EXPIRED if expired else NOT_A_MEMBER)
        return False

    @property
    def needs_archiving(self) -> bool:
        match = self.table.match
        if match is None or not match.game.over:
            return False
        return not match.archived or match.late_calls > match.late_calls_archived

    async def archive(self) -> None:
        """Store the record of the game that has just ended, and then log that it is stored.

        A call that comes too late for the last play changes the record, so it is stored again.
        """
        match = self.table.match
        assert match
        is_first, late_calls = not match.archived, match.late_calls
        record = dump_record(match.record()).decode()
        await self._store.save_record(match.dealt.review, self._clock.now(), record)
        if late_calls:
            await self._store.replace_record(match.dealt.review, record)
        if is_first and self.table.kind == "public":
            await self._offer_seats()

        def decide(now: int) -> log.Entry | None:
            still_to_log = self.table.match is match and self.needs_archiving
            is_whole = match.late_calls == late_calls
            return log.Entry(now, [log.Archived()]) if still_to_log and is_whole else None

        if await self.commit(decide) and is_first:
            self._monitor.game_finished()
        if self.table.match is match and match.late_calls != late_calls:
            await self.archive()  # another process logged one meanwhile

    async def _offer_seats(self) -> None:
        """Put the table at the end of its game's list, where newcomers look for a seat."""
        store, game = self._store, game_of(self.table)
        while True:
            number = next_number(await store.end_of_list(game, 1))
            is_listed = await store.add_to_list(game, Listed(number, self.code))
            if is_listed or await store.has_expired(self.code):
                return

    def _check_log_limit(self, entry: log.Entry) -> None:
        if self.table.length >= self._most_entries:
            self._monitor.limit_reached("log")
            raise TableClosed(message("goodbye-table-full", most=self._most_entries))
        if any(isinstance(fact, log.GameDealt) for fact in entry.facts):
            self._monitor.limit_reached("log")
            raise Refusal(message("refusal-table-full"))

    def _mark_damaged(self, number: int, error: Exception) -> TableDamaged:
        """Report an unreadable entry once. Only the error's kind, as its text may quote cards."""
        if not self.damaged:
            self._monitor.table_damaged()
            kind = type(error).__name__
            _logger.error("Table %s is closed: entry %d is damaged (%s)", self.code, number, kind)
        self.damaged = True
        self._reset()
        return TableDamaged(message("goodbye-damaged"))

    def _reset(self) -> None:
        self.table, self._known_length = Table(self.table.config), 0
