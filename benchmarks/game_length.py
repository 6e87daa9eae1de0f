"""How long a game against the computer lasts, and how long its player waits for each play.

    python -m benchmarks.game_length [--preset classic] [--games 100] [--against 53f8e28]

A scripted player sits at a table with the default options, on the real runtime. The clock is moved
and not waited for, so the figures are the same on any machine. It plays its cards of the rank that
is due, or else any one card, and calls last plays and claims that its hand disproves. The wait is
all the time in which it has nothing to do, apart from the deal and reveals.
"""

import argparse
import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

import msgspec

from benchmarks.commits import checked_out
from idoubtit.engine.rules import PRESETS, Rules
from idoubtit.runtime import admission
from idoubtit.runtime.limits import TableLimits
from idoubtit.runtime.memory_store import MemoryStore
from idoubtit.runtime.registry import TableRegistry
from idoubtit.runtime.session import Session
from idoubtit.table.setup import Setup
from tests.manual_clock import ManualClock, finish
from tests.seating import rigged_config

PLAYERS = {
    "At once": {"turn": 0, "window": 0},
    "3 s to play, 1.5 s to answer": {"turn": 3000, "window": 1500},
}


class Player:
    """One device at a new table. It is also the channel on which the table answers."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.clock, self.game, self.seating = ManualClock(), {}, {}
        self._pack = [str(card) for card in rules.cards]
        self._ids = itertools.count()
        limits = TableLimits(message_rate=(1e9, 1e9))
        registry = TableRegistry(MemoryStore(), self.clock, rigged_config(seed=seed), limits)
        ticket = finish(admission.open_table(registry, admission.NewTable("local", Setup(rules))))
        self._session = Session(registry, ticket.code, self)
        self._tell({"type": "hello", "token": ticket.token})

    def send(self, messages: list[bytes]) -> None:
        for message in map(msgspec.json.decode, messages):
            if message["type"] == "update":
                self.game = message["game"]
                self.seating = message["room"]["seating"] if message["room"] else self.seating
            elif message["type"] == "reply":
                assert not message["refusal"], message

    def play_game(self, takes_ms: dict[str, int]) -> Counter[str]:
        """The number of plays, and the milliseconds in all and of waiting."""
        start, first_play, waited = self.clock.now(), self.game["play"], 0
        while (game := self.game)["phase"] != "over":
            if game["to_act"]:
                self.clock.advance(takes_ms[game["phase"]])
                if (self.game["play"], self.game["phase"]) == (game["play"], game["phase"]):
                    self._command(self._move() | {"play": game["play"]})
            elif game["may_skip"]:
                self._command({"type": "skip"})
            else:
                before = self.clock.now()
                assert self.clock.run_next()
                if game["phase"] in ("turn", "window"):
                    waited += self.clock.now() - before
        return Counter(plays=game["play"] - first_play, ms=self.clock.now() - start, waited=waited)

    def _move(self) -> dict:
        cards, limit = self.game["hand"]["cards"], len(self.game["hand"]["claims"])
        if claim := self.game["claim"]:
            held, in_pack = (len(self._true_as(claim["rank"], of)) for of in (cards, self._pack))
            disproved = held + claim["count"] > in_pack
            return {"type": "call" if claim["last"] or disproved else "let-go"}
        rank = max(self.game["ranks"], key=lambda each: len(self._true_as(each, cards)))
        true = self._true_as(rank, cards)
        return {"type": "play", "cards": true[:limit] or cards[:1], "rank": rank}

    def _true_as(self, rank: str, cards: list[str]) -> list[str]:
        letters = self.seating["true_as"][rank]
        return [card for card in cards if any(letter in card for letter in letters)]

    def _command(self, command: dict) -> None:
        self._tell({"type": "command", "id": str(next(self._ids)), "command": command})

    def _tell(self, message: dict) -> None:
        finish(self._session.receive(json.dumps(message).encode()))
        self.clock.advance(0)


def print_rows(code: str, preset: str, games: int) -> None:
    for name, takes_ms in PLAYERS.items():
        played = [Player(Rules.preset(preset), seed).play_game(takes_ms) for seed in range(games)]
        total = sum(played, Counter())
        length, plays = (median(game[key] for game in played) for key in ("ms", "plays"))
        wait = total["waited"] / total["plays"]
        print(f"| {code} | {name} | {length / 1000:.0f} s | {plays:.0f} | {wait / 1000:.2f} s |")


def print_rows_of(commit: str, preset: str, games: int) -> None:
    """Run `print_rows` in another process, which imports the game as that commit had it."""
    script = f"from {__spec__.name} import print_rows; print_rows{commit, preset, games}"
    with tempfile.TemporaryDirectory() as folder:
        source = checked_out(commit, Path(folder)) / "src"
        environment = os.environ | {"PYTHONPATH": str(source)}
        subprocess.run([sys.executable, "-c", script], env=environment, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--preset", default="classic", choices=PRESETS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--against", metavar="COMMIT")
    options = parser.parse_args()
    print("| Code | The player takes | Median game | Median plays | Mean wait for a play |")
    print("| --- | --- | --- | --- | --- |", flush=True)
    if options.against:
        print_rows_of(options.against, options.preset, options.games)
    print_rows("now", options.preset, options.games)
