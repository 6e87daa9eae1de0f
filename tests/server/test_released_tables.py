"""Tables that the first release stored open whole, on both databases.

`tests/released` holds what that release wrote, and beside it what that release showed each device.
"""

import json
import sqlite3
from contextlib import closing
from typing import get_args

import msgspec
import psycopg
import pytest

from idoubtit.engine.record import VERSION as RECORD_VERSION
from idoubtit.runtime.clock import SystemClock
from idoubtit.runtime.registry import TableRegistry
from idoubtit.server.store import store_at
from idoubtit.table.display.screen import Screen
from idoubtit.table.state import log
from idoubtit.text.names import CALL_WORDS
from tests.coroutines import run_to_end
from tests.devices import Device, play_on, web
from tests.serving import ROOT, Server
from tests.stored_json import with_all_rules
from tests.wording import english

RELEASED = ROOT / "tests/released"
LOGS = {
    name: (RELEASED / f"log-{name}.jsonl").read_text().splitlines()
    for name in ("room", "device", "finished")
}


def with_call_word_said(value):
    """The releases stored and sent the call word in English."""
    if isinstance(value, dict) and value.get("call_word") in tuple(CALL_WORDS):
        return value | {"call_word": str(CALL_WORDS[value["call_word"]])}
    return value


def as_released(found, released):
    """`found` without the fields that have been added since the release."""
    found = with_call_word_said(found)
    if isinstance(found, dict) and isinstance(released, dict):
        return {key: as_released(found[key], released[key]) for key in released if key in found}
    if isinstance(found, list) and isinstance(released, list) and len(found) == len(released):
        return [*map(as_released, found, released)]
    return found


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def loaded_from(database, lines):
    async def store_and_load():
        store = store_at(database)
        await store.open()
        await store.create("CCCCCC", 0, lines[0])
        for number, line in enumerate(lines[1:], 1):
            await store.append("CCCCCC", number, 0, line)
        live = await TableRegistry(store, SystemClock()).find("CCCCCC")
        await store.close()
        return live.table

    return run_to_end(store_and_load())


def test_the_logs_hold_every_released_kind_of_fact_and_each_is_read_in_full():
    lines = [line for lines in LOGS.values() for line in lines]
    assert len({fact["type"] for line in lines for fact in json.loads(line)["facts"]}) == 28
    written_again = [
        json.loads(log.encode(log.decode(line)), object_hook=with_call_word_said) for line in lines
    ]
    assert written_again == [with_all_rules(line) for line in lines]


def test_every_fact_has_a_tag_of_its_own():
    tags = [fact.__struct_config__.tag for fact in get_args(log.Fact)]
    assert None not in tags
    assert len(set(tags)) == len(tags)


@pytest.mark.parametrize("name", ["room", "device"])
def test_a_log_shows_each_device_what_it_did(database, name):
    released = json.loads((RELEASED / "logs-as-shown.json").read_text())[name]
    table = loaded_from(database, LOGS[name])
    for connection, update in released["updates"].items():
        member = table.roster.members[table.roster.connections()[connection]]
        shown = Screen(connection).update(table, member, released["now"])
        assert as_released(english(as_json(shown)), update) == update
    record = released["record"] | {"version": RECORD_VERSION}
    assert as_released(english(as_json(table.match.record())), record) == record


def test_a_log_of_a_finished_game_keeps_its_result(database):
    table = loaded_from(database, LOGS["finished"])
    assert [member.name for member in table.roster.members.values()] == ["Ann", "Ben"]
    assert (table.games, table.match.phase, table.scores.total()) == (1, "over", 1)
    assert table.match.record().replay().places == table.match.game.places


def test_a_database_resumes_its_room_and_serves_its_finished_game(tmp_path, database):
    kind = "postgres" if "://" in database else "sqlite"
    dump = (RELEASED / f"database-{kind}.sql").read_text()
    if kind == "postgres":
        with psycopg.connect(database) as connection:
            connection.execute(dump)
    else:
        with closing(sqlite3.connect(database)) as connection:
            connection.executescript(dump)
    released = json.loads((RELEASED / "databases-as-shown.json").read_text())[kind]

    for_ever = {"keep_tables_days": 36500, "keep_records_days": 36500}
    with Server(tmp_path, database=database, tempo=0, **for_ever) as server:
        address = f"{server.url}/api/games/{released['review']}"
        assert web.get(f"{address}/record").json() == released["record"]
        assert web.get(address).json()["review"]["seats"][1]["name"] == "Zoë"

        devices = [Device(server, released["code"], d["token"]) for d in released["devices"]]
        for device in devices:
            device.connect()
        for device, before in zip(devices, released["devices"], strict=True):
            device.until(lambda d: all(member["here"] for member in d.room["members"]))
            now = {"room": device.room, "game": device.game, "lines": device.lines}
            del before["token"], before["game"]["idle"], before["room"]["host_in"]  # timers
            assert as_released(english(now), before) == before
        play_on(devices)
        assert sum(score["wins"] for score in devices[0].room["scores"]) == 2
