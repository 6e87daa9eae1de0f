"""One suite, run on both databases."""

import asyncio
import platform

import psycopg
import pytest

from idoubtit.runtime.store import Listed
from idoubtit.server.store import StoreDown, migrations, store_at
from tests.coroutines import run_to_end


@pytest.fixture
def scenario(database):
    """Runs a coroutine function, giving it a way to open as many stores as it likes."""

    async def run(story):
        stores = []

        async def opened():
            stores.append(store := store_at(database))
            await store.open()
            return store

        try:
            await story(opened)
        finally:
            for store in stores:
                await store.close()

    return lambda story: run_to_end(run(story))


def test_a_log_is_read_back_in_order_by_another_connection(scenario):
    async def story(opened):
        store = await opened()
        assert await store.create("AAA", 1, "first")
        assert not await store.create("AAA", 1, "again")
        for number in range(1, 12):
            assert await store.append("AAA", number, 1, f"'; -- ? %s 🂡 {number}")
        other = await opened()
        assert await other.entries("AAA", 10) == ["'; -- ? %s 🂡 10", "'; -- ? %s 🂡 11"]
        assert (await other.entries("AAA"))[0] == "first"
        assert await other.entries("BBB") == []

    scenario(story)


def test_a_lists_number_is_taken_once_and_its_items_go_with_their_tables(scenario):
    async def story(opened):
        store = await opened()
        for number, code in enumerate(["AAA", "BBB", "CCC"]):
            await store.create(code, number + 1, "first")
            assert await store.add_to_list("classic", Listed(number, code))
        assert not await store.add_to_list("classic", Listed(2, "AAA"))
        assert await store.end_of_list("classic", 2) == [(2, "CCC"), (1, "BBB")]
        assert await store.end_of_list("lives", 2) == []
        await store.purge(3, 0)
        assert await store.end_of_list("classic", 9) == [(2, "CCC")]

    scenario(story)


def test_exactly_one_of_two_racing_entries_is_stored(scenario):
    async def story(opened):
        stores, codes = [await opened(), await opened()], [f"T{n}" for n in range(30)]
        for code in codes:
            await stores[0].create(code, 1, "first")
        tries = [(code, side) for side in (0, 1) for code in codes[:: 1 - 2 * side]]
        won = await asyncio.gather(*(stores[s].append(c, 1, 1, str(s)) for c, s in tries))
        winners = sorted(attempt for attempt, stored in zip(tries, won, strict=True) if stored)
        assert winners == [(c, int((await stores[0].entries(c))[1])) for c in sorted(codes)]

    scenario(story)


def test_old_tables_and_records_are_purged_and_active_ones_kept(scenario):
    async def story(opened):
        store = await opened()
        for number in range(45):
            await store.create(f"OLD{number}", 10, "first")
        await store.create("ACTIVE", 10, "first")
        await store.append("ACTIVE", 1, 200, "second")
        await store.save_record("old", 10, "{}")
        await store.save_record("kept", 60, "{1}")
        await store.save_record("kept", 60, "{2}")
        await store.purge(tables_before=100, records_before=50)
        assert await store.run(("SELECT DISTINCT code FROM entries", ())) == [("ACTIVE",)]
        assert not await store.append("OLD1", 1, 300, "too late")
        assert [await store.record(name) for name in ("old", "kept", "\0")] == [None, "{1}", None]
        assert await store.kept_records(["old", "kept", "\0"]) == ["kept"]
        names = ["OLD0", "OLD44", "old", "ACTIVE", "kept", "unknown", "\0"]
        assert [name for name in names if await store.has_expired(name)] == names[:3]

        assert await store.create("OLD0", 10, "a new table with an expired code")
        await store.purge(tables_before=100, records_before=50)
        assert await store.entries("OLD0") == []

    scenario(story)


def test_a_limit_spares_what_was_stored_before_it_began(scenario):
    async def story(opened):
        store = await opened()
        for name, now, limited in ("HOME", 10, False), ("FIRST", 20, True), ("SECOND", 30, True):
            await store.note_start(now, limited=limited)
            await store.create(name, now + 1, "first")
            await store.save_record(name.lower(), now + 1, "{}")
        await store.purge(tables_before=100, records_before=100)
        assert await store.run(("SELECT code FROM tables", ())) == [("HOME",)]
        assert await store.kept_records(["home", "first", "second"]) == ["home"]

    scenario(story)


def test_migrations_keep_the_data_and_a_newer_schema_is_refused(scenario, monkeypatch):
    async def story(opened):
        await (await opened()).create("AAA", 1, "first")
        later = [*migrations.MIGRATIONS, ["ALTER TABLE tables ADD COLUMN note TEXT"]]
        with monkeypatch.context() as patch:
            patch.setattr(migrations, "MIGRATIONS", later)
            store, _ = await asyncio.gather(opened(), opened())
        assert await store.run(("SELECT code, note FROM tables", ())) == [("AAA", None)]
        with pytest.raises(StoreDown, match="newer release"):
            await opened()

    scenario(story)


def test_a_full_sqlite_file_refuses_an_entry_until_there_is_room(tmp_path):
    async def story():
        store = store_at(str(tmp_path / "cheat.db"))
        await store.open()
        await store.create("AAA", 1, "first")
        await store.run(("PRAGMA max_page_count = 1", ()))
        with pytest.raises(StoreDown, match="full"):
            await store.append("AAA", 1, 1, "x" * 100_000)
        await store.run(("PRAGMA max_page_count = 10000", ()))
        assert await store.append("AAA", 1, 1, "x" * 100_000)
        await store.close()

    run_to_end(story())


def test_on_windows_postgres_runs_on_a_loop_that_psycopg_accepts(postgres, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    connect, loops = psycopg.AsyncConnection.connect, set()

    def noting_the_loop(*arguments, **options):
        loops.add(asyncio.get_running_loop())
        return connect(*arguments, **options)

    monkeypatch.setattr(psycopg.AsyncConnection, "connect", noting_the_loop)

    async def story():
        store, heard = store_at(postgres.new_database()), asyncio.Queue()
        store.on_entry = lambda *entry: heard.put_nowait((*entry, asyncio.get_running_loop()))
        await store.open()
        try:
            assert [await store.create("AAA", 1, "first") for _ in range(2)] == [True, False]
            assert await store.append("AAA", 1, 1, "second")
            assert await store.entries("AAA") == ["first", "second"]
            assert await heard.get() == ("AAA", 0, asyncio.get_running_loop())
            assert await store.processes() == {store.process}
        finally:
            await store.close()
        (loop,) = loops
        assert isinstance(loop, asyncio.SelectorEventLoop)
        assert loop.is_closed()

    run_to_end(story())
