"""The static site's store, over a database that fails when it is told to."""

import json

import pytest
from anyio.from_thread import start_blocking_portal

from idoubtit.browser.finished_games import FinishedGames
from idoubtit.browser.store import BrowserStore
from idoubtit.engine.record_file import dump_record
from idoubtit.runtime.messages import Invite
from idoubtit.runtime.store import StoreDown
from idoubtit.table.commands import Refusal
from tests.review.games import short_game


class FlakyDatabase:
    """Does what `database.ts` does, in memory."""

    def __init__(self):
        self.logs, self.records, self.down = {}, {}, False

    def check(self):
        if self.down:
            raise OSError("Connection to Indexed Database server lost")

    async def add_entries(self, code, start, bodies):
        self.check()
        log = self.logs.setdefault(code, [])
        if len(log) < start or any(a != b for a, b in zip(log[start:], bodies, strict=False)):
            return False
        log[start : start + len(bodies)] = bodies
        return True

    async def entries(self, code, start):
        self.check()
        return self.logs.get(code, [])[start:]

    async def put_record(self, name, body):
        self.check()
        self.records[name] = body

    async def add_records(self, names, bodies):
        self.check()
        self.records = dict(zip(names, bodies, strict=True)) | self.records

    async def record(self, name):
        self.check()
        return self.records.get(name)


@pytest.fixture
def run():
    with start_blocking_portal() as portal:  # Playwright may have a loop running in this thread
        yield lambda coroutine: portal.call(lambda: coroutine)


@pytest.fixture
def database():
    return FlakyDatabase()


def tab(database):
    told = []
    return BrowserStore("tab", database, told.append), told


@pytest.mark.parametrize("written_by", ["the next move", "the timer"])
def test_the_backlog_is_written_once_the_database_is_back(run, database, written_by):
    store, told = tab(database)
    assert run(store.create("A", 0, "0"))
    database.down = True
    assert run(store.append("A", 1, 0, "1"))
    run(store.save_record("game", 0, "{}"))
    assert run(store.append("A", 2, 0, "2"))
    assert run(store.create("B", 0, "0"))
    assert (run(store.entries("A")), run(store.record("game"))) == (["0", "1", "2"], "{}")
    assert (database.logs, told) == ({"A": ["0"]}, ["unsaved"])

    database.down = False
    run(store.write_backlog() if written_by == "the timer" else store.append("B", 1, 0, "1"))
    reloaded, _ = tab(database)
    assert (run(reloaded.entries("A")), run(reloaded.record("game"))) == (["0", "1", "2"], "{}")
    assert run(reloaded.entries("B")) == run(store.entries("B"))
    assert told == ["unsaved", "saved"]


def test_a_backlog_never_overwrites_another_tabs_moves(run, database):
    (store, told), (other, _) = tab(database), tab(database)
    run(store.create("A", 0, "0"))
    database.down = True
    run(store.append("A", 1, 0, "ours"))
    run(store.append("A", 2, 0, "ours too"))
    database.down = False
    run(other.entries("A"))
    assert run(other.append("A", 1, 0, "theirs"))
    run(store.write_backlog())
    assert (database.logs["A"], told) == (["0", "theirs"], ["unsaved", "overtaken"])


def test_a_table_that_cannot_be_read_is_not_taken_for_one_that_has_gone(run, database):
    database.logs["A"], database.down = ["0"], True
    with pytest.raises(StoreDown):
        run(tab(database)[0].entries("A"))


def test_imported_records_are_kept_all_or_none(run, database):
    games = FinishedGames(tab(database)[0], Invite("https://cheat.example/#", reachable=True))
    record = dump_record(short_game()).decode()
    with pytest.raises(Refusal, match="the game “cut” is faulty"):
        run(games.keep({"whole": record, "cut": record[:-9]}))
    assert not database.records
    run(games.keep({"whole": record}))
    assert json.loads(run(games.review("whole", visitor=False)))["review"]["steps"]
