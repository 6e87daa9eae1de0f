"""Play now over real sockets, with two processes and a killed one."""

from concurrent.futures import ThreadPoolExecutor

from tests.devices import Device, web
from tests.serving import Server

PATIENT = {"patience": 100, "tempo": 0}


def ask(server, browser, game="classic"):
    body = {"browser": str(browser).zfill(32), "game": game}
    return web.post(f"{server.url}/api/play-now", json=body)


def sit(server, browser):
    return Device(server, **ask(server, browser).json()).connect()


def test_two_processes_fill_the_same_tables_and_outlive_a_kill(tmp_path, database):
    with (
        Server(tmp_path, database=database, **PATIENT) as one,
        Server(tmp_path, database=database, **PATIENT) as two,
        ThreadPoolExecutor(6) as pool,
    ):
        browsers = [n // 2 for n in range(20)]  # each asks both processes at once
        tickets = [answer.json() for answer in pool.map(ask, [one, two] * 10, browsers)]
        assert tickets[::2] == tickets[1::2]
        codes = [ticket["code"] for ticket in tickets[::2]]
        assert sorted(map(codes.count, set(codes))) == [2, 4, 4]

        devices = [sit((one, two)[n % 2], n) for n in range(10)]
        playing = [device for device in devices if codes.count(device.code) == 4]
        hands = [device.until_phase("turn").game["hand"] for device in playing]
        two.kill()
        one.restart()
        after = [sit(one, n) for n in range(12)]
        assert [device.token for device in after[:10]] == [device.token for device in devices]
        assert [d.game["hand"] for d in after if codes.count(d.code) == 4] == hands
        assert {device.code for device in after} == set(codes)
        assert after[-1].until_phase("turn").game["counts"] == [13] * 4


def test_a_class_at_one_address_is_seated_until_it_meets_the_limits(tmp_path):
    limits = {"table_rate": [2, 0], "join_rate": [10, 0]}
    with Server(tmp_path, limits=limits, **PATIENT) as server:
        answers = [ask(server, n) for n in (*range(9), 0, 0)]
        assert [answer.status_code for answer in answers] == [201] * 8 + [429, 201, 429]
        room = f"{server.url}/api/tables/{answers[0].json()['code']}"
        for body in {"name": "Ann"}, {"screen": True}, {"key": "0" * 48}:
            assert web.post(f"{room}/members", json=body).status_code == 404
        assert web.get(room).status_code == web.get(f"{room}/qr.svg").status_code == 404
