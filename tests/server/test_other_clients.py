"""A client that is written from docs/protocol.md, and has no catalogue."""

import json

from websockets.sync.client import connect

from idoubtit.engine.record_file import load_records
from tests.devices import PATIENCE_S, Device, play_on, room, web


def answer_to_a_deal(server, device, query):
    address = f"{server.url.replace('http', 'ws')}/api/tables/{device.code}/socket{query}"
    with connect(address, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": device.token}))
        socket.send(
            json.dumps({"type": "command", "id": "1", "command": {"type": "deal", "game": 0}})
        )
        while (answer := json.loads(socket.recv(PATIENCE_S)))["type"] != "reply":
            pass
        return answer["refusal"]


def test_a_socket_gives_a_refusals_id_or_on_request_its_english(server):
    _, guest = room(server, "Ann", "Ben")
    assert answer_to_a_deal(server, guest, "") == {"id": "refusal-host-only"}
    assert answer_to_a_deal(server, guest, "?english") == "Only the host can do that"


def test_a_route_gives_messages_or_on_request_their_english(server):
    address = f"{server.url}/api/catalog"
    assert web.get(address).json()["seats"]["names"][0] == {"id": "colour-orange"}
    assert web.get(f"{address}?english").json()["seats"]["names"][0] == "Orange"


def test_a_record_that_was_fetched_in_english_can_be_opened(server):
    seats = [{}, {"level": "master"}, {"level": "master"}]
    device = Device.opening(server, seats=seats, options={"window_s": None})
    play_on([device])
    device.close()
    download = web.get(f"{server.url}/api/games/{device.game['review']}/record?english")
    (record,) = load_records(download.content)
    assert record.names == ["Orange", "Purple", "Green"]
    reviewed = web.post(f"{server.url}/api/review", content=download.content).json()["review"]
    odds = [odds for step in reviewed["steps"] for mind in step["minds"] for odds in mind["odds"]]
    assert odds
    assert all(isinstance(each["choice"], str) for each in odds)


def test_a_problem_has_both(server):
    answer = web.post(f"{server.url}/api/tables", json={"kind": "room", "name": "n" * 25})
    assert answer.json() == {
        "error": "A name can be at most 24 characters long",
        "reason": {"id": "refusal-long-name", "args": {"most": 24}},
    }


def test_the_page_every_answer_and_the_welcome_name_one_version(server):
    version = room(server, "Ann")[0].welcome["version"]
    assert version
    assert web.get(f"{server.url}/api/tables/none").headers["Cheat-Version"] == version
    assert f'<meta name="version" content="{version}" />' in web.get(server.url).text
