"""Databases that are damaged, or set up in unusual ways."""

import os
import sqlite3
import time
from contextlib import closing

import psycopg
import pytest

from idoubtit.engine.record_file import load_records
from idoubtit.server.store import StoreDown, sqlite_damage, store_at
from tests.coroutines import run_to_end
from tests.devices import deal, play_on, room, web
from tests.server.conftest import HANDS
from tests.serving import Server


def change(database, sql):
    with closing((psycopg if "://" in database else sqlite3).connect(database)) as connection:
        connection.execute(sql)
        connection.commit()


def spoil_a_page(path):
    """Overwrite the start of the records' table, which neither a move nor a start reads."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        find = "SELECT rootpage FROM sqlite_master WHERE name = 'records'"
        (page,) = connection.execute(find).fetchone()
    with open(path, "r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * 100)


def test_a_damaged_log_closes_its_own_table_and_no_other(tmp_path, database):
    with Server(tmp_path, database=database, hands=HANDS, tempo=0) as server:
        garbled, holed, sound = rooms = [room(server, "Ann", "Ben") for _ in range(3)]
        for devices in rooms:
            deal(devices)
        server.kill()
        second = "WHERE number = 2 AND code ="
        change(database, f"UPDATE entries SET body = '{{' {second} '{garbled[0].code}'")
        change(database, f"DELETE FROM entries {second} '{holed[0].code}'")
        server.start()

        for ann, _ in garbled, holed:
            response = web.get(f"{server.url}/api/tables/{ann.code}")
            assert (response.status_code, "damaged" in response.json()["error"]) == (503, True)
            ann.dial().send({"type": "hello", "token": ann.token})
            assert "damaged" in ann.expect("goodbye")["reason"]
            assert server.log.read_text().count(f"{ann.code} is closed: entry 2 is damaged") == 1
        sound[0].connect().play("AS", "A")
        assert "idoubtit_tables_damaged_total 2.0" in web.get(f"{server.url}/metrics").text


def test_damage_to_a_file_in_use_fails_the_health_check_and_is_logged(tmp_path):
    with Server(tmp_path) as server:
        spoil_a_page(tmp_path / "cheat.db")
        while "cheat.db is damaged" not in server.log.read_text():
            time.sleep(0.05)
        assert web.get(f"{server.url}/healthz").status_code == 503


async def open_and_close(path):
    store = store_at(str(path))
    try:
        await store.open()
    finally:
        await store.close()


@pytest.mark.parametrize(
    "damage",
    [spoil_a_page, lambda path: os.truncate(path, 9000), lambda path: path.write_text("x" * 999)],
    ids=["a bad page", "cut short", "not a database"],
)
def test_a_damaged_file_is_refused_at_the_start_and_left_as_it_is(tmp_path, damage):
    run_to_end(open_and_close(path := tmp_path / "cheat.db"))
    damage(path)
    before = path.read_bytes()
    with pytest.raises(StoreDown, match=r"cheat\.db is damaged .* Put a backup"):
        run_to_end(open_and_close(path))
    assert path.read_bytes() == before


def test_a_file_that_is_deleted_in_use_is_reported_and_not_made_again(tmp_path):
    run_to_end(open_and_close(path := tmp_path / "cheat.db"))
    watch = sqlite_damage.DamageWatch(path)
    run_to_end(watch.scan())
    assert watch.found is None
    path.unlink()
    run_to_end(watch.scan())
    assert ("deleted" in watch.found, path.exists()) == (True, False)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_name_is_kept_whatever_the_encoding_of_postgres(tmp_path, postgres, encoding):
    database, names = postgres.new_database(encoding), ["Zoë", "李\\🂡", "Ян"]
    with Server(tmp_path, database=database, hands=["AS", "2S", "3S"], tempo=0) as server:
        deal(devices := room(server, *names))
        server.restart()
        play_on([device.connect() for device in devices])
        saved = web.get(f"{server.url}/api/games/{devices[0].game['review']}/record")
    assert [member["name"] for member in devices[0].room["members"]] == names
    assert list(next(load_records(saved.content)).names) == names


def test_an_encoding_that_cannot_work_is_refused_at_the_start(postgres):
    with pytest.raises(StoreDown, match="MULE_INTERNAL"):
        run_to_end(open_and_close(postgres.new_database("MULE_INTERNAL")))
