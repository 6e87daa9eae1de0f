"""Databases of schema version 2, whose logs hold each kind of fact and rule that 53f8e28 added."""

import json
import sqlite3
from contextlib import closing

import psycopg

from tests.devices import Device, play_on, web
from tests.released.test_released_records import released_part
from tests.serving import ROOT, Server

RELEASED = ROOT / "tests/released/53f8e28"
SHOWN = json.loads((RELEASED / "databases-as-shown.json").read_bytes())


def restore(address):
    if "://" in address:
        with psycopg.connect(address) as connection:
            connection.execute((RELEASED / "database-postgres.sql").read_text(encoding="utf-8"))
    else:
        with closing(sqlite3.connect(address)) as connection:
            connection.executescript((RELEASED / "database-sqlite.sql").read_text(encoding="utf-8"))


def test_every_table_resumes_and_every_finished_game_is_served(tmp_path, database):
    restore(database)
    with Server(tmp_path, database=database, tempo=0) as server:
        for name, record in SHOWN["records"].items():
            assert web.get(f"{server.url}/api/games/{name}/record").json() == record
            assert web.get(f"{server.url}/api/games/{name}").status_code == 200

        for name, table in SHOWN["tables"].items():
            devices = [Device(server, table["code"], each["token"]) for each in table["devices"]]
            for device, then in zip(devices, table["devices"], strict=True):
                game, seating = device.connect(visible=name == "room").game, device.room["seating"]
                assert (seating["mine"], seating["hints"]) == (then["mine"], then["may_hint"])
                assert (game["counts"], game["phase"]) == (then["counts"], then["phase"])
                assert (game["hand"] and game["hand"]["cards"]) == then["hand"]
                wins = [score["wins"] for score in device.room["scores"]]
                assert sorted(wins) == sorted(table["wins"].values())
            if name == "room":
                devices[0].do("pause", paused=False)
                play_on(devices)
                record = web.get(
                    f"{server.url}/api/games/{devices[0].game['review']}/record"
                ).json()
                for field in "rules", "hands", "earlier":
                    then = table["record"][field]
                    assert released_part(record[field], then) == then
