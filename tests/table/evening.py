"""A table run in memory, on a clock that moves only when a test says so."""

import msgspec

from idoubtit.table import door, log
from idoubtit.table.alarms import due, next_alarm
from idoubtit.table.commands import Command, Refusal
from idoubtit.table.judge import judge
from idoubtit.table.moves import TooLate
from idoubtit.table.screen import Screen
from idoubtit.table.setup import Setup
from idoubtit.table.table import Table
from tests.devices import choose
from tests.seating import rigged_house

HANDS = ["AS AH 4C 5C 9D KD", "2S 2H 5D 8C QD", "3S 3H 6C 7C JD"]


class Evening:
    def __init__(self, kind="local", *names, house=None, **setup):
        self.house = rigged_house(**{"hands": HANDS} | (house or {}))
        self.now = 1_000_000
        self.table, self.stored = Table(self.house), []
        self.process, self.links, self._opened = "p0", {}, 0
        setup = msgspec.convert(setup, Setup)
        host, *guests = names or [""]
        self.commit(door.open_table(self.house, kind, setup, host, f"token-{host}", self.now))
        self.phones = [self.connect(f"token-{host}"), *map(self.join, guests)]

    def commit(self, entry):
        """Through the stored form, as another process would read it."""
        self.stored.append(msgspec.json.encode(entry))
        self.table.apply(msgspec.json.decode(self.stored[-1], type=log.Entry))

    def note(self, fact):
        self.commit(log.Entry(self.now, [fact]))
        self.attend()

    def attend(self):
        holders = {link: self.table.roster.holder(token) for link, token in self.links.items()}
        present = {link: member.id for link, member in holders.items() if member}
        while entry := door.attendance(self.table, self.process, present, (), self.now):
            self.commit(entry)

    def join(self, name):
        self.note(door.join(self.table, name, token := f"token-{len(self.stored)}", 30))
        return self.connect(token)

    def connect(self, token):
        self._opened += 1
        phone = Phone(self, token, f"{self.process}/{self._opened}")
        self.links[phone.link] = token
        self.attend()
        return phone

    def crash(self, down_for=60_000):
        """Lose everything but the log."""
        self.now += down_for
        self.table, self.links, self.process = Table(self.house), {}, self.process + "+"
        for body in self.stored:
            self.table.apply(msgspec.json.decode(body, type=log.Entry))
        self.attend()

    def step(self):
        """Jump to the next alarm."""
        self.now = max(self.now, next_alarm(self.table))
        self.note(due(self.table, self.now))

    def wait(self, ms):
        end = self.now + ms
        while (at := next_alarm(self.table)) is not None and at <= end:
            self.step()
        self.now = end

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


class Phone:
    def __init__(self, evening, token, link):
        self.evening, self.token, self.link = evening, token, link

    @property
    def member(self):
        return self.evening.table.roster.holder(self.token)

    @property
    def shown(self):
        update = Screen(self.link).update(self.evening.table, self.member, self.evening.now)
        return msgspec.json.decode(msgspec.json.encode(update))

    @property
    def game(self):
        return self.shown["game"]

    @property
    def room(self):
        return self.shown["room"]

    def ask(self, kind, **fields):
        """Send a command, and return why it was refused, if it was."""
        evening, refusal = self.evening, None
        command = msgspec.convert({"type": kind, **fields}, Command)
        try:
            facts = judge(evening.table, self.member, self.link, command)
        except Refusal as error:
            facts, refusal = error.facts if isinstance(error, TooLate) else [], str(error)
        if facts:
            evening.commit(log.Entry(evening.now, facts))
            evening.attend()
        return refusal

    def do(self, kind, **fields):
        assert (refusal := self.ask(kind, **fields)) is None, refusal

    def answer(self, kind, **fields):
        self.do(kind, play=self.game["play"], **fields)

    def play(self, codes, rank, **fields):
        self.answer("play", cards=codes.split(), rank=rank, **fields)

    def close(self):
        del self.evening.links[self.link]
        self.evening.attend()

    def reopen(self):
        return self.evening.connect(self.token)


def dealt_room(*names, **setup):
    evening = Evening("room", *(names or ("Ann", "Ben", "Cy")), **setup)
    evening.phones[0].do("deal", game=0)
    return evening.until("turn"), *evening.phones
