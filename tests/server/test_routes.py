import mimetypes
from pathlib import Path

import pytest

from idoubtit.runtime.codes import ALPHABET
from idoubtit.server.http.pages import ClientFiles
from tests.devices import Device, room, web
from tests.serving import Server
from tests.wording import english


def test_a_code_works_however_it_is_typed(server):
    code = room(server, "Ann")[0].code
    assert set(code) <= set(ALPHABET) - set("0O1IL2Z5S6G8BUV")
    typed = f" {code[:3].lower()} - {code[3:]} "
    door = web.get(f"{server.url}/api/tables/{typed}").json()
    assert door == {"code": code, "host": "Ann", "people": 1, "playing": False, "locked": False}
    assert Device.joining(server, typed, name="Ben").code == code


def test_a_game_on_one_device_cannot_be_joined(server):
    code = Device.opening(server).code
    response = web.post(f"{server.url}/api/tables/{code}/members", json={"name": "Eve"})
    assert response.status_code == 404


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b"", 400, "could not be read"),
        (b'{"kind": "room", "name": " "}', 400, "Type a name"),
        (b'{"kind": "local", "seed": 7}', 400, "seed"),
        (b'{"kind": "local", "setup": {"rules": {"believe": true}}}', 400, "believe needs"),
        (b'{"kind": "local", "setup": {"rules": {"sneeky": true}}}', 400, "no rule 'sneeky'"),
        (b" " * 100_000, 413, "limit is 64 KB"),
    ],
    ids=range(6),
)
def test_a_bad_request_is_explained(server, body, status, reason):
    response = web.post(f"{server.url}/api/tables", content=body)
    assert (response.status_code, reason in response.json()["error"]) == (status, True)


def test_another_site_cannot_open_tables(server):
    headers = {"Origin": "https://elsewhere.example"}
    response = web.post(f"{server.url}/api/tables", json={"kind": "local"}, headers=headers)
    assert response.status_code == 403


def test_rules_are_checked_for_the_set_up_page(server):
    def check(levels=(), **rules):
        asked = {"rules": rules, "levels": levels}
        return english(web.post(f"{server.url}/api/check", json=asked).json())

    assert check(jokers=1, discard_sets=True)["problem"].startswith("A joker belongs to no set")
    assert "asked for only three of the nine ranks" in check(pack_size=36)["notes"][0]
    assert "no rule 'trumps'" in check(trumps=2)["problem"]
    assert "no level 'wizard'" in check(["wizard"])["problem"]
    assert check(players=2, set_aside=12)["notes"] == []
    assert "play as Expert" in check(["master"], passing=True)["notes"][0]
    assert check(["master"], sequence="down")["notes"] == []


def test_pages_carry_a_strict_policy(server):
    for path in "/", "/t/CCCCCC", "/nothing", "/api/catalog":
        policy = web.get(server.url + path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert "unsafe" not in policy


def test_metrics_count_what_happens(server):
    def entries():
        lines = web.get(f"{server.url}/metrics").text.splitlines()
        return next(
            float(n.split()[1]) for n in lines if n.startswith("idoubtit_log_entries_total")
        )

    before = entries()
    room(server, "Ann", "Ben")
    assert entries() >= before + 3


def test_a_loopback_room_knows_that_guests_cannot_reach_it(server):
    (host,) = room(server, "Ann")
    assert host.welcome["invite"] == {"url": f"{server.url}/t/{host.code}", "reachable": False}
    assert "<svg" in web.get(f"{server.url}/api/tables/{host.code}/qr.svg").text


@pytest.mark.parametrize("setting", ["lan_url", "public_url"])
def test_a_rooms_link_is_one_that_guests_can_reach(tmp_path, setting):
    with Server(tmp_path, **{setting: "http://cheat.example:81"}) as server:
        (host,) = room(server, "Ann")
    link = f"http://cheat.example:81/t/{host.code}"
    assert host.welcome["invite"] == {"url": link, "reachable": True}


@pytest.mark.parametrize("page", ["/", "/you", "/tour", "/how-to-play", "/t/CCCCCC", "/review/abc"])
def test_a_mangled_link_gets_the_page(server, page):
    tails = ["", "/", ").", "%20", "%0A", "%E2%80%8B", "&utm_source=chat", "%3Ffbclid=1"]
    for path in page.upper(), f"/{page}", *(page + tail for tail in tails):
        response = web.get(server.url + path)
        assert (path, response.status_code, 'id="app"' in response.text) == (path, 200, True)


def test_an_unknown_address_is_a_404_that_its_reader_can_use(server):
    paths = "/nothing", "/api/nothing", "/assets/gone.js"
    answers = [web.get(server.url + path) for path in paths]
    kinds = [answer.headers["content-type"].partition(";")[0] for answer in answers]
    assert {answer.status_code for answer in answers} == {404}
    assert kinds == ["text/html", "application/json", "application/json"]


def test_no_file_of_the_client_takes_its_type_from_the_system(monkeypatch):
    files = [
        file
        for file in Path(ClientFiles().directory).rglob("*.*")
        if file.suffix not in (".html", ".txt")
    ]
    registry = mimetypes.MimeTypes()
    for file in files:
        registry.add_type("text/plain", file.suffix)
    monkeypatch.setattr(mimetypes, "_db", registry)
    ClientFiles()
    types = {file.suffix: mimetypes.guess_type(file)[0] for file in files}
    assert (types[".js"], "text/plain" in types.values()) == ("text/javascript", False)
