"""One table on the real runtime, with a memory store and a clock that a test moves."""

import itertools

import msgspec

from idoubtit.runtime import admission
from idoubtit.runtime.codes import hashed
from idoubtit.runtime.limits import TableLimits
from idoubtit.runtime.memory_store import MemoryStore
from idoubtit.runtime.messages import Invite
from idoubtit.runtime.registry import TableRegistry
from idoubtit.runtime.session import Session
from idoubtit.table.display.screen import Screen
from tests.devices import choose
from tests.manual_clock import ManualClock, finish
from tests.seating import rigged_config
from tests.wording import english

HANDS = ["AS AH 4C 5C 9D KD", "2S 2H 5D 8C QD", "3S 3H 6C 7C JD"]
NO_LIMITS = TableLimits(message_rate=(1e9, 1e9), reaction_rate=(1e9, 1e9), tabs=1000)
SITE = Invite("https://cheat.example", True)


class RunningTable:
    def __init__(self, kind="local", *names, config=None, deal=None, tour=None, **setup):
        self.config = rigged_config(**{"hands": HANDS} | (config or {}))
        self.store, self.clock = MemoryStore(), ManualClock()
        self.registry = TableRegistry(self.store, self.clock, self.config, NO_LIMITS)
        host, *guests = names or [""]
        body = {"kind": kind, "setup": setup, "name": host, "deal": deal, "tour": tour}
        asked = msgspec.convert(body, admission.NewTable)
        ticket = finish(admission.open_table(self.registry, asked))
        self.code = ticket.code
        self.phones = [self.connect(ticket.token), *map(self.join, guests)]

    @property
    def live(self):
        return self.registry.loaded.get(self.code) or finish(self.registry.find(self.code))

    @property
    def table(self):
        return self.live.table

    @property
    def stored(self):
        return self.store.logs[self.code]

    @property
    def now(self):
        return self.clock.now()

    def join(self, name="", key=None, **fields):
        asked = admission.JoinRequest(name, key, **fields)
        return self.connect(finish(admission.join(self.registry, self.live, asked)).token)

    def connect(self, token):
        return Phone(self, token)

    def crash(self, down_for=60_000):
        """Lose everything but the store, and start again as a new process."""
        self.store.process += "+"
        self.clock = ManualClock(self.now + down_for)
        self.registry = TableRegistry(self.store, self.clock, self.config, NO_LIMITS)

    def step(self):
        """Jump to the next thing that the table does by itself."""
        length = self.table.length
        while self.table.length == length:
            assert self.clock.run_next(), "the table is waiting for a person"

    def wait(self, ms):
        self.clock.advance(ms)

    def until(self, phase):
        while self.table.match.phase != phase:
            self.step()
        return self

    def play_out(self, phones=None):
        """Yield after every change until the game is over."""
        while self.table.match.phase != "over":
            ready = [(p, game) for p in phones or self.phones if (game := p.game)["to_act"]]
            if ready:
                command = choose(ready[0][1])
                ready[0][0].do(command.pop("type"), **command)
            else:
                self.step()
            yield


class Inbox:
    """A channel that keeps each write, and the room and game as a client would show them."""

    def __init__(self):
        self.writes, self.room, self.game, self.closed = [], None, None, False

    def send(self, messages):
        self.writes.append(english([*map(msgspec.json.decode, messages)]))
        for message in self.writes[-1]:
            if message["type"] == "update":
                self.room, self.game = message["room"] or self.room, message["game"]

    def close(self):
        self.closed = True


class Phone:
    _ids = itertools.count()

    def __init__(self, running, token):
        self.running, self.token, self.inbox = running, token, Inbox()
        self.session = Session(running.registry, running.code, self.inbox, SITE)
        self.send({"type": "hello", "token": token})
        running.clock.run_next(by=running.now)

    @property
    def member(self):
        return self.running.table.roster.holder(hashed(self.token))

    @property
    def shown(self):
        """A whole update as of now, which is checked against those that were really sent."""
        screen = Screen(self.session.connection.name)
        update = screen.update(self.running.table, self.member, self.running.now)
        shown = english(msgspec.json.decode(msgspec.json.encode(update)))
        if shown["game"] and not self.inbox.closed:
            assert _without_time_left(self.inbox.game) == _without_time_left(shown["game"])
        return shown

    @property
    def game(self):
        return self.shown["game"]

    @property
    def room(self):
        return self.shown["room"]

    def send(self, message):
        """Send a message, and return the last write that has come back."""
        finish(self.session.receive(msgspec.json.encode(message)))
        return self.inbox.writes[-1]

    def ask(self, kind, **fields):
        """Send a command, and return why it was refused, if it was."""
        request_id, command = str(next(self._ids)), {"type": kind, **fields}
        answers = self.send({"type": "command", "id": request_id, "command": command})
        (reply,) = (answer for answer in answers if answer.get("id") == request_id)
        return reply["refusal"]

    def do(self, kind, **fields):
        assert (refusal := self.ask(kind, **fields)) is None, refusal

    def answer(self, kind, **fields):
        self.do(kind, play=self.game["play"], **fields)

    def play(self, codes, rank, **fields):
        self.answer("play", cards=codes.split(), rank=rank, **fields)

    def private_key(self):
        return self.send({"type": "key", "id": "key"})[-1]["url"].partition("#key=")[2]

    def close(self, unanswered_s=0):
        self.inbox.close()
        self.session.close(unanswered_s)
        self.running.clock.run_next(by=self.running.now)

    def reopen(self):
        return self.running.connect(self.token)


def _without_time_left(game):
    return game | {name: game[name] | {"left_ms": 0} for name in ("timer", "idle") if game[name]}


def dealt_room(*names, **setup):
    running = RunningTable("room", *(names or ("Ann", "Ben", "Cy")), **setup)
    running.phones[0].do("deal", game=0)
    return running.until("turn"), *running.phones
