"""Reviews and records over HTTP, from a real server and its reviewing process."""

import json
import os
import sqlite3
import time
from contextlib import closing

import pytest
from anyio.from_thread import start_blocking_portal

from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.server.http import review_process
from tests.devices import Device, deal, play_on, room, web
from tests.review.games import play, scripted, short_game
from tests.server.conftest import HANDS
from tests.serving import Server
from tests.wording import english

GAME = dump_record(short_game(names=["Zoë", "Ben", "Cy"]))
PARTS = ("", "/figures", "/record")


def upload(server, data, **options):
    return web.post(f"{server.url}/api/review", content=data, **options)


def finished_game(server):
    device = Device.opening(server, options={"window_s": None})
    play_on([device])
    device.close()
    return device, f"{server.url}/api/games/{device.game['review']}"


def test_a_finished_game_has_a_review_figures_and_a_record(server):
    device, address = finished_game(server)
    reviewed, figures, download = (web.get(address + part) for part in PARTS)
    review = reviewed.json()["review"]
    assert [sorted(hand) for hand in review["steps"][0]["hands"]] == [
        sorted(hand.split()) for hand in HANDS
    ]
    assert [len(hand) for hand in review["steps"][-1]["hands"]] == device.game["counts"]
    assert all(mind["why"] for step in review["steps"] for mind in step["minds"])
    assert figures.json() == review["seats"]
    link = {"url": address.replace("/api/games/", "/review/"), "reachable": False}
    assert reviewed.json()["link"] == link

    assert download.headers["content-disposition"].startswith('attachment; filename="cheat-')
    (record,) = load_records(download.content)
    assert record.computers == [None, "medium", "medium"]
    as_visitor = web.get(f"{address}?visitor").json()["review"]
    assert upload(server, download.content).json()["review"] == as_visitor
    assert (record.name(0), record.you) == ("Orange", 0)

    assert review["seats"][0]["name"] == {"id": "seat-you"}
    assert as_visitor["seats"][0]["name"] == {"id": "colour-orange"}


def test_an_expired_link_says_so(tmp_path):
    with Server(tmp_path, tempo=0, hands=HANDS, keep_records_days=1) as server:
        device, _ = finished_game(server)
        name = device.game["review"]
        assert web.get(f"{server.url}/api/games?name=other&name={name}").json() == [name]
        assert web.get(f"{server.url}/api/games?{'name=a&' * 51}").status_code == 400
    with Server(tmp_path, keep_tables_days=0, keep_records_days=0) as server:
        while web.get(f"{server.url}/api/games/{name}/record").is_success:
            time.sleep(0.1)
        for path in f"games/{name}", f"tables/{device.code}":
            assert "has expired" in web.get(f"{server.url}/api/{path}").json()["error"]
        assert "expired" not in web.get(f"{server.url}/api/games/other").json()["error"]
        assert web.get(f"{server.url}/api/games?name={name}").json() == []


def test_nothing_is_served_before_the_end_and_everything_after_the_table_has_gone(tmp_path):
    database = tmp_path / "cheat.db"
    with Server(tmp_path, tempo=0, hands=HANDS, public_url="https://cheat.example") as server:
        devices = room(server, "Ann", "Ben", "Cy")
        deal(devices)
        with closing(sqlite3.connect(database)) as store:
            log = "".join(body for (body,) in store.execute("SELECT body FROM entries"))
        name = log.partition('"review":"')[2].partition('"')[0]
        address = f"{server.url}/api/games/{name}"

        devices[0].play("AS AH 4C 5C", "A")
        assert [web.get(address + part).status_code for part in PARTS] == [404] * 3
        play_on(devices)
        assert devices[0].game["review"] == name
        told = [json.loads(frame) for frame in devices[0].frames if name in frame]
        assert all(update["game"]["places"] for update in told)

        server.kill()
        with closing(sqlite3.connect(database)) as store, store:
            store.execute("DELETE FROM entries")
            store.execute("DELETE FROM tables")
        server.start()
        assert web.get(f"{server.url}/api/tables/{devices[0].code}").status_code == 404
        answers = [web.get(address + part) for part in PARTS]
        assert [answer.status_code for answer in answers] == [200] * 3
        assert answers[0].json()["link"]["url"] == f"https://cheat.example/review/{name}"
        secrets = [devices[0].code, *(device.token for device in devices)]
        assert not any(secret in answer.text for secret in secrets for answer in answers)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_opens_as_an_editor_saved_it(server, encoding):
    text = json.dumps(json.loads(GAME), indent=4, ensure_ascii=False)
    saved = text.replace("\n", "\r\n").replace('"KD"', '"kd"').encode(encoding)
    assert upload(server, saved).json() == upload(server, GAME).json()
    assert english(upload(server, saved).json())["review"]["result"] == "Zoë won in seven turns."


def test_any_game_of_a_file_can_be_chosen(server):
    reviewed = upload(server, GAME + dump_record(short_game()), params={"game": 2}).json()
    assert (reviewed["games"], reviewed["link"]) == (2, None)
    assert english(reviewed)["review"]["result"] == "Orange won in seven turns."


@pytest.mark.parametrize(
    ("data", "game", "status", "cause"),
    [
        (b"", "1", 422, "the file is empty"),
        (b"\x89PNG\r\n\x1a\n", "1", 422, "the file is not text"),
        (GAME[:-9], "1", 422, "not valid JSON"),
        (dump_record(scripted(["AS 2C", "3C"], play(0, "AS", "A"))), "1", 422, "unfinished"),
        (GAME, "2", 422, "there is no game 2"),
        (GAME, "0", 400, "counted from 1"),
        (GAME, "first", 400, "counted from 1"),
        (GAME + b" " * 2**21, "1", 413, "the limit is 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_reviewed_is_told_why(server, data, game, status, cause):
    refusal = upload(server, data, params={"game": game})
    assert refusal.status_code == status
    assert cause in refusal.json()["error"]


def test_reviews_are_rationed(tmp_path):
    with Server(tmp_path, limits={"review_rate": [2, 0.001]}) as server:
        statuses = [web.get(f"{server.url}/api/games/unknown").status_code for _ in range(3)]
        assert [*statuses, upload(server, GAME).status_code] == [404, 404, 429, 429]


def test_work_that_overruns_is_stopped_and_the_next_review_gets_a_new_process(monkeypatch):
    async def overrun():
        first = await review_process.run_in_process(os.getpid)
        with monkeypatch.context() as patch:
            patch.setattr(review_process, "TIME_LIMIT_S", 0.2)
            with pytest.raises(TimeoutError):
                await review_process.run_in_process(time.sleep, 600)
        return first, await review_process.run_in_process(os.getpid)

    with start_blocking_portal() as portal:  # Playwright may have a loop running in this thread
        first, second = portal.call(overrun)
    assert len({os.getpid(), first, second}) == 3
