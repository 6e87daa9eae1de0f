"""Rooms on real networks: plain HTTP, a slow or dead connection, and a server that is killed."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    card,
    expect_accessible,
    hand,
    hurry,
    launch,
    play,
    press_keys,
)
from tests.browser.visiting import create_room, join, people
from tests.devices import Device, deal

HANDS = ["AS 4S", "2D 9D", "3S 3H 6H"]
HOME = "http://cards.test"

# Without the allowance this call is late: 0.4 s on the way here, 1.3 s, and 0.4 s back, of 2 s.
# This server's allowance is long, so load cannot fail it; tests/table holds the real one to 0.8 s.
CALL_LATE = """void new MutationObserver((_, watch) => {
  const bar = document.querySelector(".call .timer-bar");
  if (!bar) return;
  watch.disconnect();
  setTimeout(() => bar.closest("button").click(), 1300);
}).observe(document.body, { childList: true, subtree: true })"""


class Relay:
    """A loopback relay to the server, whose connections can be slowed or made to fall silent."""

    def __init__(self, server):
        self.delay_s = 0
        self._port = server.port
        self._sockets, self._dead = [], set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        Thread(target=self._accept, daemon=True).start()

    def fall_silent(self):
        """Open sockets stay open but carry nothing more, as when a phone sleeps."""
        self._dead = set(self._sockets)

    def close(self):
        for each in self._listener, *self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [near, far]
                for source, sink in (near, far), (far, near):
                    held = SimpleQueue()
                    Thread(target=self._read, args=(source, held), daemon=True).start()
                    Thread(target=self._write, args=(held, sink), daemon=True).start()

    def _read(self, source, held):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    held.put((time.monotonic() + self.delay_s, data))
        held.put(None)

    def _write(self, held, sink):
        with suppress(OSError):
            for due, data in iter(held.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=HANDS, patience=10, public_url=HOME)


@pytest.fixture
def relay(server):
    relay = Relay(server)
    yield relay
    relay.close()


def seat_between_sockets(page, address, server, **options):
    """Bob is in the browser; Ann, who has dealt and is to play, and Cyd are plain sockets."""
    ann = Device.opening(server, "room", "Ann", options={"window_s": None} | options)
    join(page, f"{address}/t/{ann.code}", "Bob")
    cyd = Device.joining(server, ann.code, name="Cyd")
    deal([ann, cyd])
    expect(hand(page)).to_be_visible()
    return ann, cyd


def reveals(device):
    device.until(lambda device: any(line["type"] == "reveal" for line in device.lines))
    return [(line["by"], line["bluff"]) for line in device.lines if line["type"] == "reveal"]


def test_a_call_made_while_the_bar_shows_counts_despite_lag_and_a_wrong_clock(server, relay, page):
    page.clock.set_system_time("2001-01-01")
    ann, _cyd = seat_between_sockets(page, relay.url, server, window_s=2)
    relay.delay_s = 0.4
    page.evaluate(CALL_LATE)
    ann.play("4S", "A")
    assert reveals(ann) == [(1, True)]


def test_a_call_sent_down_a_dead_connection_is_sent_again(server, relay, page):
    ann, _cyd = seat_between_sockets(page, relay.url, server)
    ann.play("4S", "A")
    expect(button(page, "Cheat!")).to_be_enabled()
    relay.fall_silent()
    hurry(page, 2_000, 4_000)  # the waits for a reply, and then for a pong
    button(page, "Cheat!").tap()
    assert reveals(ann) == [(1, True)]


def test_a_call_made_while_the_server_is_down_counts_once_it_is_back(server, page):
    ann, _cyd = seat_between_sockets(page, server.url, server)
    ann.play("4S", "A")
    expect(button(page, "Cheat!")).to_be_enabled()
    server.kill()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    expect_accessible(page)
    press_keys(page, "c")
    server.start()
    expect(page.get_by_text("Reconnecting")).to_have_count(0)
    assert reveals(ann.connect()) == [(1, True)]


class TestPlainHttp:
    @pytest.fixture
    def browser(self, browser, server):
        """A browser that finds the server under a name, which makes its origin an insecure one."""
        naming = [
            f"--host-resolver-rules=MAP cards.test 127.0.0.1:{server.port}",
            "--no-proxy-server",
        ]
        with launch(browser.browser_type, *naming) as named:
            yield named

    def test_a_room_is_shared_and_played(self, server, page):
        link = create_room(page, HOME, "Ann")
        assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
        picture = page.get_by_role("img", name="QR code")
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        expect(page.get_by_text("--lan")).to_have_count(0)
        button(page, "Copy").tap()
        expect(page.get_by_role("alert")).to_have_text("Link copied")

        tab = page.context.new_page()
        tab.set_content("<input>")
        tab.get_by_role("textbox").press("ControlOrMeta+v")
        expect(tab.get_by_role("textbox")).to_have_value(link)
        tab.close()

        guests = [Device.joining(server, link[-6:], name=name) for name in ("Bob", "Cyd")]
        expect(people(page).last).to_contain_text("Cyd")
        button(page, "Deal").tap()
        play(page, "ace of spades")
        assert guests[0].until_phase("window").game["claim"]["rank"] == "A"
        expect(card(page, "ace of spades")).to_have_count(0)
