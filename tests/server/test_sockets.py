"""Commands and their replies, over real sockets."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.devices import Device, deal, play_on, room, web


@pytest.fixture
def table(server):
    deal(devices := room(server, "Ann", "Ben", "Cy"))
    yield devices
    for device in devices:
        device.close()


def order(**command):
    return json.dumps({"type": "command", "id": "x", "command": command})


def test_a_bad_message_gets_a_reason_and_harms_nothing(table):
    ann, ben, _ = table
    for device, message, reason in [
        (ann, "", "could not be read"),
        (ann, "{", "could not be read"),
        (ann, b"\xff\x00", "could not be read"),
        (ann, "[" * 5000, "could not be read"),
        (ann, '{"type": "hello", "token": "\\ud800"}', "could not be read"),
        (ann, '{"type": "hello", "token": "x"}', "already said hello"),
        (ann, order(type="dance"), "dance"),
        (ann, order(type="play", play=1, cards=["AS"], rank="A", seed=1), "seed"),
        (ann, order(type="play", play=1, cards=["ZZ"], rank="A"), "not a card"),
        (ann, order(type="play", play=1, cards=["2S"], rank="A"), "not in the hand"),
        (ann, order(type="play", play=1, cards=["AS"], rank="A", count=10**30), "more cards"),
        (ann, order(type="options", options={"window_s": 1}), "window_s"),
        (ann, order(type="setup", setup={"rules": {"trumps": 2}}), "no rule 'trumps'"),
        (ann, order(type="play", play=1, cards=["A" * 9000], rank="A"), "at most 8,192 bytes"),
        (ann, '{"type": "hint", "id": "x", "play": 1}', "against the computer"),
        (ben, order(type="play", play=1, cards=["2S"], rank="A"), "not your turn"),
        (ben, order(type="call", play=1), "no such play"),
        (ben, order(type="call", play=1, seat=0), "not your seat"),
    ]:
        device.socket.send(message)
        assert reason in device.expect("reply")["refusal"]
    ann.play("AS", "A")


def test_a_huge_frame_closes_only_its_socket(table):
    ann = table[0]
    with pytest.raises(ConnectionClosed):  # noqa: PT012 (either step may be the one to notice)
        ann.socket.send("x" * 200_000)
        ann.expect("reply")
    ann.connect().play("AS", "A")


def test_a_command_sent_twice_counts_once(table):
    ann, ben, _ = table
    for _ in range(2):
        assert ann.ask("play", "same", play=1, cards=["AS"], rank="A") is None
        ann.connect()
    assert ben.until_phase("window").game["counts"] == [5, 5, 5]


def test_racing_calls_make_one_pick_up(table):
    ann, *rivals = table
    ann.play("KD", "A")
    with ThreadPoolExecutor() as threads:
        refusals = list(threads.map(lambda rival: rival.ask("call", play=1), rivals))
    assert refusals in ([None, "Ben was first"], ["Cy was first", None])
    ann.until(lambda device: device.game["play"] == 2)
    assert [line["type"] for line in ann.lines] == ["claim", "reveal"]


def test_a_socket_from_another_site_is_refused(server, table):
    for origin in "https://elsewhere.example", "null", "http://127.0.0.1:1", "http://[":
        with pytest.raises(InvalidStatus, match="403"):
            table[0].dial(origin=origin)
    table[0].connect(origin=server.url)


def test_a_wrong_token_reads_like_a_wrong_code(table):
    ann, goodbyes = table[0], []
    for code in table[1].code, "CCCCCC":
        ann.code = code
        ann.dial().send({"type": "hello", "token": "guess"})
        goodbyes.append(ann.receive())
    assert goodbyes[0] == goodbyes[1]
    assert goodbyes[0]["final"]


def test_a_second_tab_has_the_same_seat(table):
    first_tab = table[0].socket
    table[0].connect().play("AS", "A")
    while json.loads(first_tab.recv(30))["game"]["phase"] != "window":
        pass


def test_a_private_link_moves_the_seat_and_shuts_out_the_old_browser(server, table):
    ben = table[1]
    ben.send({"type": "key", "id": "k"})
    address, _, key = ben.expect("move-link")["url"].partition("#key=")
    assert address.endswith(f"/t/{ben.code}")
    assert Device.joining(server, ben.code, key=key).game["hand"] == ben.game["hand"]
    assert "moved to another browser" in ben.expect("goodbye")["reason"]
    assert web.post(
        f"{server.url}/api/tables/{ben.code}/members", json={"key": key}
    ).is_client_error


def test_leaving_is_acknowledged_before_the_goodbye(table):
    table[1].do("leave")
    assert table[1].expect("goodbye")["final"]


def test_a_game_on_one_device_pauses_while_its_page_is_hidden(server):
    you = Device.opening(server).until_phase("turn")
    for visible in False, True:
        you.send({"type": "visibility", "visible": visible})
        assert you.expect("update")["game"]["paused"] != visible


def test_a_hint_is_a_legal_move(server):
    you = Device.opening(server).until_phase("turn")
    you.send({"type": "hint", "id": "h", "play": 1})
    advice = you.expect("advice")
    assert advice["reason"]
    you.play(" ".join(advice["cards"]), advice["rank"])


def test_a_rematch_keeps_the_room_and_the_score(table):
    for games in 1, 2:
        play_on(table)
        assert sum(score["wins"] for score in table[0].room["scores"]) == games
        deal(table)
