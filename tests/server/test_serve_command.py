"""`idoubtit serve`, as a user starts it."""

import re
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from idoubtit.cli.serve import serve
from idoubtit.engine.record_file import load_records
from idoubtit.server.addresses import lan_addresses
from tests.devices import Device, play_on, room, web
from tests.server.command import Command
from tests.serving import free_port


@pytest.fixture
def idoubtit(tmp_path):
    """Starts the command with a home of its own, and a browser that only notes what it opens."""
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/opened\n')
    browser.chmod(0o755)
    home = {"HOME": tmp_path, "XDG_DATA_HOME": tmp_path, "TMPDIR": tmp_path, "BROWSER": browser}
    first_port = free_port()

    def start(*arguments, **variables):
        variables = {name: str(value) for name, value in (home | variables).items()}
        return Command([*map(str, arguments)], variables, first_port)

    return start


@contextmanager
def another_program(port):
    with HTTPServer(("127.0.0.1", port), BaseHTTPRequestHandler) as program:
        threading.Thread(target=program.serve_forever, args=[0.01]).start()
        try:
            yield
        finally:
            program.shutdown()


def test_it_keeps_to_one_port(idoubtit, tmp_path):
    with idoubtit() as first:
        ticket = Device.opening(first)
        with idoubtit() as second:
            assert second.first_line == f"Cheat is already running at {first.url}\n"
            assert second.wait() == 0
        with idoubtit("serve", "--lan") as third:
            assert "stop it first" in third.first_line or not lan_addresses()
    assert (tmp_path / "opened").read_text().split()[:2] == [first.url] * 2

    port = int(first.url.rpartition(":")[2])
    with another_program(port), idoubtit("serve", "--no-browser") as moved:
        assert moved.url != first.url
    with idoubtit("serve", "--no-browser") as ticket.server:
        assert ticket.server.url == moved.url
        assert ticket.connect().game["hand"]


@pytest.mark.parametrize(
    ("arguments", "days"),
    [
        ({}, (None, None)),
        ({"lan": True}, (None, None)),
        ({"keep_tables": 7}, (7, None)),
        ({"public_url": "https://cheat.example"}, (30, 365)),
        ({"trust_proxy": "127.0.0.1", "keep_records": 9}, (30, 9)),
        ({"host": "0.0.0.0"}, (30, 365)),
    ],
)
def test_only_a_public_server_deletes_games_unasked(monkeypatch, tmp_path, arguments, days):
    started = []
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr("idoubtit.server.launch.run.run", lambda *given: started.append(given))
    serve(port=0, **arguments)
    ((listener, settings, *_),) = started
    listener.close()
    assert (settings.keep_tables_days, settings.keep_records_days) == days


def test_play_now_can_be_turned_off(idoubtit):
    with idoubtit("serve", "--no-browser", IDOUBTIT_NO_PLAY_NOW="1") as server:
        assert web.get(f"{server.url}/api/catalog").json()["public_games"] == []
        refused = web.post(f"{server.url}/api/play-now", json={"browser": "b" * 32})
        assert "does not seat strangers" in refused.json()["error"]


def test_lan_prints_the_address_and_a_qr_code(idoubtit):
    if not lan_addresses():
        pytest.skip("this machine has no network address")
    port = free_port()
    with idoubtit("--lan", IDOUBTIT_PORT=str(port), IDOUBTIT_NO_BROWSER="1") as server:
        address = f"http://{lan_addresses()[0]}:{port}"
        assert address in server.output.readline()
        assert "█" in server.output.readline()
        assert room(server, "Ann")[0].welcome["invite"]["url"].startswith(address)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--database", "/dev/null/cheat.db"], "cannot open the database"),
        (["--database", "mysql://127.0.0.1/cheat"], "postgresql://"),
        (["--database", "postgresql://u:hunter2@127.0.0.1:{port}/x"], "Connection refused"),
        (["--public-url", "cheat.example/play"], "--public-url must look like"),
        (["--trust-proxy", "nginx"], "--trust-proxy takes addresses"),
        (["--metrics-from", "prometheus"], "--metrics-from takes addresses"),
        (["--client-ip-header", "Fly-Client-IP"], "needs --trust-proxy"),
        (["--client-ip-header", "Fly-Client-IP: x"], "names a header"),
        (["--bot", "missing.py:Bot"], "missing.py"),
        (["--bot", "~nobody-at-all/bot.py:Bot"], "No such file"),
    ],
)
def test_a_bad_setting_is_named(idoubtit, arguments, reason):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        arguments = [argument.format(port=deaf.getsockname()[1]) for argument in arguments]
        with idoubtit("serve", "--port", 0, *arguments) as run:
            output = run.first_line + run.output.read()
            assert (run.wait(), output.count("\n")) == (2, 1)
    assert reason in output
    assert "hunter2" not in output


def test_a_blank_host_is_loopback(idoubtit):
    with idoubtit("serve", "--port", 0, "--host", "") as server:
        assert server.url.startswith("http://127.0.0.1:")


def test_an_authors_bot_is_offered_and_its_fault_is_reported(idoubtit, tmp_path):
    source = (
        "class Oops:\n def __init__(s, rng): pass\n def act(s, view): raise KeyError(view.hand)"
    )
    (tmp_path / "mine.py").write_text(source)
    with idoubtit("serve", "--port", 0, "--bot", f"{tmp_path}/mine.py:Oops") as server:
        level = web.get(f"{server.url}/api/catalog").json()["levels"][-1]
        options = {"pace": "brisk", "window_s": None}
        you = Device.opening(server, seats=[{}, {"level": level["key"]}], options=options)
        play_on([you], until=lambda _: you.room["seating"]["seats"][1]["level"] == "medium")
        report = server.output.readline()
    assert "Oops failed with KeyError, so Medium has seat 1" in report
    assert "Card" not in report
    folder = Path(re.search(r"are in (.*)", report)[1])
    assert next(load_records((folder / "record.json").read_bytes())).computers[1] == level["key"]
