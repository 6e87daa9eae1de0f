"""A device as the server sees one: real HTTP, a real socket, and a memory of all it was sent."""

import json
import secrets
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.wording import english

PATIENCE_S = 30
web = httpx.Client(timeout=PATIENCE_S, limits=httpx.Limits(max_keepalive_connections=0))


def choose(game):
    """A plain legal command for a device that has something to do in `game`, as it was sent."""
    play = game["play"]
    if game["phase"] == "window":
        doubt = play % 5 == 0 and not game["claim"]["last"]
        if doubt:
            return {"type": "call", "play": play, "seat": game["to_act"][0]}
        return {"type": "let-go", "play": play}
    hand = game["hand"]
    if hand is None:
        return {"type": "lift", "play": play}
    rank = max(game["ranks"], key=lambda rank: sum(rank in card for card in hand["cards"]))
    ordered = sorted(hand["cards"], key=lambda card: rank not in card)
    cards = ordered[: min(3, len(hand["claims"]))]
    count = hand["claims"][len(cards) - 1][0]
    return {"type": "play", "play": play, "cards": cards, "rank": rank, "count": count}


class Device:
    def __init__(self, server, code, token):
        self.server, self.code, self.token = server, code, token
        self.frames = []
        self.room = self.game = self.socket = None
        self.lines = []

    @classmethod
    def opening(cls, server, kind="local", name="", **setup):
        body = {"kind": kind, "name": name, "setup": setup}
        return cls._admitted(server, "/api/tables", body)

    @classmethod
    def joining(cls, server, code, **request):
        return cls._admitted(server, f"/api/tables/{code}/members", request)

    @classmethod
    def _admitted(cls, server, path, body):
        response = web.post(server.url + path, json=body)
        assert response.status_code == 201, response.text
        return cls(server, **response.json()).connect()

    def dial(self, **options):
        address = f"{self.server.url.replace('http', 'ws')}/api/tables/{self.code}/socket"
        options = {
            "max_queue": None,
            "close_timeout": 0.1,
            "proxy": None,
            "ping_interval": None,
        } | options
        self.socket = connect(address, **options).__enter__()
        return self

    def connect(self, visible=True, **options):
        self.dial(**options).send({"type": "hello", "token": self.token, "visible": visible})
        self.welcome = self.expect("welcome")
        self.expect("update")
        return self

    def close(self):
        self.socket.close()

    def send(self, message):
        self.socket.send(json.dumps(message))

    def receive(self, timeout=PATIENCE_S):
        self.frames.append(self.socket.recv(timeout))
        message = english(json.loads(self.frames[-1]))
        if message["type"] == "update":
            self.room, self.game = message["room"] or self.room, message["game"]
            self.lines[message["lines_from"] :] = message["lines"]
        return message

    def expect(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "goodbye", message
        return message

    def until(self, condition):
        while not condition(self):
            self.receive()
        return self

    def until_phase(self, phase):
        return self.until(lambda device: device.game and device.game["phase"] == phase)

    def drain(self):
        with suppress(TimeoutError, ConnectionClosed):
            while True:
                self.receive(0)

    def order(self, command, order_id=None):
        order_id = order_id or secrets.token_hex(6)
        self.send({"type": "command", "id": order_id, "command": command})
        return order_id

    def ask(self, kind, order_id=None, **fields):
        """Send a command, and return why it was refused, if it was."""
        order_id = self.order({"type": kind, **fields}, order_id)
        reply = self.expect("reply")
        assert reply["id"] == order_id
        return reply["refusal"]

    def do(self, kind, **fields):
        assert (refusal := self.ask(kind, **fields)) is None, refusal

    def play(self, codes, rank, **fields):
        self.until(lambda device: device.game["phase"] == "turn" and device.game["to_act"])
        self.do("play", play=self.game["play"], cards=codes.split(), rank=rank, **fields)

    def move(self):
        """Make a move if there is one to make. Another device's may get there first."""
        self.drain()
        if self.game and self.game["to_act"]:
            command = choose(self.game)
            self.ask(command.pop("type"), **command)
            return True
        return False


def room(server, *names, **setup):
    """A room with these people in it, the first as host, and nothing timed."""
    setup.setdefault("options", {"window_s": None})
    host = Device.opening(server, "room", names[0], **setup)
    return [host, *(Device.joining(server, host.code, name=name) for name in names[1:])]


def deal(devices):
    devices[0].do("deal", game=devices[0].room["games"])
    number = devices[0].game["number"]
    for device in devices:
        device.until(lambda d: d.game and d.game["number"] == number).until_phase("turn")


def play_on(devices, until=lambda game: game["review"]):
    """Play until the first device's game is as wanted; by default, over and stored."""
    while not until(devices[0].game):
        if not any([device.move() for device in devices]):  # noqa: C419 (all must be asked)
            with suppress(TimeoutError):
                devices[0].receive(0.01)
