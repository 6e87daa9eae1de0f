import json
import socket
import sqlite3
import time
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from idoubtit.server.ws.table_socket import longest_dead_s
from tests.devices import Device, deal, play_on, room, web
from tests.serving import Server

NEVER = 1e-9


@pytest.fixture
def limited(tmp_path):
    return lambda **limits: Server(tmp_path, tempo=0, limits=limits)


def metric(server, name):
    lines = web.get(f"{server.url}/metrics").text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def test_ten_friends_at_one_address_meet_no_limit(limited):
    with limited() as server:
        for _ in range(20):
            assert web.get(f"{server.url}/api/tables/CCCCCC").status_code == 404
            Device.opening(server)
        friends = room(server, *"ABCDEFGHIJ")
        for friend in friends * 2:
            friend.connect().do("react", reaction="laugh")
        deal(friends)
        play_on(friends, until=lambda game: game["play"] > 5 or game["review"])
        assert metric(server, "idoubtit_limited_total") == 0


def test_each_limit_refuses_with_its_reason(limited):
    rates = {"table_rate": [1, NEVER], "guess_rate": [2, NEVER], "reaction_rate": [1, NEVER]}
    with limited(**rates, members=2, tabs=1, sockets_per_address=3) as server:
        ann, ben = room(server, "Ann", "Ben")
        tables, here = f"{server.url}/api/tables", f"{server.url}/api/tables/{ann.code}"
        assert "Too many new tables" in web.post(tables, json={"kind": "local"}).json()["error"]
        assert "full" in web.post(f"{here}/members", json={"name": "Cy"}).json()["error"]

        ann.do("react", reaction="laugh")
        assert "Too many reactions" in ann.ask("react", reaction="laugh")

        third = ben.dial().socket
        assert "too many connections" in ben.dial().expect("goodbye")["reason"]
        ben.socket = third
        ben.send({"type": "hello", "token": ben.token})
        assert "too many tabs" in ben.expect("goodbye")["reason"]

        guesses = [web.get(f"{tables}/CCCCCC").status_code for _ in range(3)]
        assert (guesses, web.get(here).status_code) == ([404, 404, 429], 429)
        ann.do("sit", sitting=False)


def test_a_flood_is_refused_and_then_dropped(limited):
    with limited(message_rate=[3, NEVER]) as server:
        (ann,) = room(server, "Ann")
        with suppress(ConnectionClosed):  # the server may hang up before the last is sent
            for _ in range(400):
                ann.send({"type": "ping"})
        assert ann.expect("reply")["refusal"].startswith("Too many messages")
        assert ann.expect("goodbye") == {
            "type": "goodbye",
            "reason": "Far too many messages.",
            "final": False,
        }


def test_others_wrong_codes_cost_the_seated_nothing_and_tell_a_guesser_nothing(limited):
    with limited(guess_rate=[1, NEVER]) as server:
        (ann,), tables = room(server, "Ann"), f"{server.url}/api/tables"
        picture = web.get(f"{tables}/{ann.code}/qr.svg").text
        assert web.get(f"{tables}/CCCCCC/qr.svg").status_code == 404
        assert web.get(f"{tables}/{ann.code}").status_code == 429

        assert web.get(f"{tables}/{ann.code.lower()}/qr.svg").text == picture
        assert web.get(f"{tables}/CCCCCC/qr.svg").status_code == 200
        for code in ann.code, "CCCCCC":
            assert web.post(f"{tables}/{code}/members", json={"key": "0" * 48}).status_code == 429
        ann.connect().send({"type": "key", "id": "key"})
        key = ann.expect("move-link")["url"].partition("#key=")[2]
        assert len(Device.joining(server, ann.code, key=key).room["members"]) == 1


def test_a_client_that_stops_reading_is_dropped_and_its_table_goes_on(limited):
    with limited(message_rate=[1e6, 1e6], unsent_bytes=50_000) as server:
        ann, ben = room(server, "Ann", "Ben")
        for number in range(25):  # long updates fill the kernel's buffers sooner
            Device.joining(server, ann.code, name=f"{'🂡' * 20}{number}").close()
        ben.close()
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", server.port))
        ben.connect(sock=narrow, max_queue=1)
        for number in range(5000):
            ann.do("sit", sitting=number % 2 == 1)
            if not ann.room["members"][1]["here"]:
                break
        assert not ann.room["members"][1]["here"]
        assert metric(server, 'idoubtit_limited_total{limit="unsent"}') == 1
        with pytest.raises(ConnectionClosed):  # once it reads again, it finds that out
            ben.expect("goodbye")
        assert ben.connect().room["members"][1]["here"]


def test_a_client_that_answers_no_ping_is_logged_as_gone_since_it_fell_silent(limited, tmp_path):
    def silences():
        with closing(sqlite3.connect(tmp_path / "cheat.db")) as database:
            entries = [json.loads(body) for (body,) in database.execute("SELECT body FROM entries")]
        facts = [fact for entry in entries for fact in entry["facts"]]
        return [fact["silent_ms"] for fact in facts if "silent_ms" in fact]

    with limited(ping_s=2) as server:
        ticket = web.post(f"{server.url}/api/tables", json={"kind": "room", "name": "Ann"}).json()
        ann = Device(server, **ticket).dial(max_queue=1)  # it reads nothing after two messages
        ann.send({"type": "hello", "token": ann.token})
        while not silences():
            time.sleep(0.1)
        assert 2000 <= silences()[0] <= 4000


@pytest.mark.parametrize(("close_code", "silent_s"), [(1000, 60), (1001, 60), (1005, 9), (1006, 9)])
def test_a_socket_that_was_closed_or_had_just_spoken_was_not_dead(close_code, silent_s):
    assert longest_dead_s(close_code, silent_s, ping_s=10) == 0


def test_an_idle_table_leaves_memory_and_comes_back_whole(tmp_path):
    with Server(tmp_path, unload_after_s=0) as server:
        you = Device.opening(server, options={"window_s": None})
        hand = you.game["hand"]
        you.close()
        while metric(server, "idoubtit_tables_loaded"):
            time.sleep(0.1)
        assert you.connect().game["hand"] == hand
