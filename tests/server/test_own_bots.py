"""Bots in their own processes at a server's tables."""

import os
import signal
import sys

import pytest

from idoubtit.bots import LEVELS, Level
from idoubtit.bots.bot import BackgroundBot, BotError
from idoubtit.bots.medium import Medium
from idoubtit.lab.isolation import background
from idoubtit.lab.own_levels import own_levels
from idoubtit.server import bot_failures
from tests import bad_bots
from tests.bad_bots import assert_none_is_left, noted
from tests.devices import Device, play_on
from tests.manual_clock import finish
from tests.server.command import Command
from tests.serving import free_port
from tests.table.running_table import RunningTable

TWO = {"players": 2}
BRISK = {"pace": "brisk", "window_s": None}
HONEST = """
import json, sys
for line in sys.stdin:
    if view := json.loads(line).get("view"):
        play = {"action": "play", "cards": view["hand"][:1], "rank": (view["ranks"] or "A")[0]}
        move = {"action": "accept"} if view["claim"] else play
        print(json.dumps(move | {"reason": "I am a program."}), flush=True)
"""


class Held(BackgroundBot):
    """Medium, which answers only when a test lets it."""

    made = []  # noqa: RUF012

    def __init__(self, rng):
        self.medium, self.asked, self.answered = Medium(rng), [], None
        self.made.append(self)

    def think(self, view, on_done):
        self.thinking, self.on_done = True, on_done
        self.asked.append(view)

    def answer(self):
        self.thinking, self.answered = False, self.asked[-1]
        self.on_done()

    def has_answer(self, view):
        return view == self.answered

    def act(self, view):
        return self.medium.act(view)

    def close(self):
        self.closed = True


@pytest.fixture
def asked():
    """A room in which the bot in seat 2 has been asked about Ann's play."""
    levels = {**LEVELS, "held": Level("Held", "", Held)}
    running = RunningTable(
        "room", "Ann", "Ben", config={"levels": levels}, seats=[{"level": "held"}]
    )
    ann, ben = running.phones
    ann.do("deal", game=0)
    running.until("turn")
    ann.play("AS", "A")
    running.wait(3500)
    return running, ann, ben, Held.made.pop()


def test_the_table_goes_on_while_a_bot_thinks_and_an_answer_that_is_stale_is_dropped(asked):
    running, _, ben, bot = asked
    assert (len(bot.asked), bot.thinking) == (1, True)
    ben.answer("call")
    running.until("turn")
    ben.play("2S", "2")
    bot.answer()
    running.wait(3500)
    assert [view.claim.seat for view in bot.asked] == [0, 1]
    assert 2 in running.table.match.waiting
    bot.answer()
    running.wait(0)
    assert 2 not in running.table.match.waiting


def test_a_bot_is_closed_when_everyone_leaves_and_made_again_when_they_return(asked):
    running, ann, ben, bot = asked
    ann.close()
    assert not bot.closed
    ben.close()
    assert bot.closed
    ann.reopen()
    running.wait(3500)
    again = Held.made.pop()
    assert (again.asked, again.closed) == (bot.asked, False)
    finish(running.live.stop())
    assert again.closed


def test_levels_have_distinct_names_that_give_away_no_argument(tmp_path, monkeypatch):
    (file := tmp_path / "honest.py").write_text(HONEST)
    specs = [f"cmd:sh {file} --key hunter2", f"cmd:sh {file}", "cmd:cat -u"]
    monkeypatch.setattr(background, "MAX_PROCESSES", 1)
    levels = own_levels(specs, 1)
    titles = {"own-honest": "honest", "own-honest-2": "honest 2", "own-cat": "cat"}
    assert {key: level.title for key, level in levels.items()} == titles
    bot = levels["own-cat"].make(None)
    with pytest.raises(BotError, match="in 1 seats already"):
        levels["own-cat"].make(None)
    bot.close()


def test_only_the_latest_failures_are_kept_and_they_are_private(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_failures, "data_folder", lambda: tmp_path)
    folders = [bot_failures.save_details(f"error {number}", b"{}") for number in range(25)]
    assert sorted((tmp_path / "bot-failures").iterdir()) == folders[-bot_failures.MAX_KEPT :]
    assert (folders[-1] / "error.txt").read_text() == "error 24\n"
    assert folders[-1].stat().st_mode & 0o077 == 0


def serve(tmp_path, *arguments):
    home = {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME", "TMPDIR")}
    return Command(["serve", "--port", "0", "--no-browser", *arguments], home, free_port())


def test_a_bot_that_hangs_holds_up_no_other_table_nor_ctrl_c(tmp_path):
    (program := tmp_path / "honest.py").write_text(HONEST)
    bots = f"--bot={bad_bots.write(tmp_path)}:Waits", f"--bot=cmd:{sys.executable} {program}"
    with serve(tmp_path, *bots, "--move-time=60") as server:
        stuck, other = (
            Device.opening(server, seats=[{}, {"level": level}], rules=TWO, options=BRISK)
            for level in ("own-waits", "own-honest")
        )
        play_on([stuck], until=lambda _: len(noted(tmp_path)) == 3)  # a check, a bot, its child
        play_on([other], until=lambda game: game["play"] > 2)
        assert other.room["seating"]["seats"][1]["level"] == "own-honest"
        assert stuck.room["seating"]["seats"][1]["level"] == "own-waits"
        os.kill(server.process.pid, signal.SIGINT)
        assert (server.wait(), server.output.read()) == (0, "")
    assert_none_is_left(tmp_path)


def test_medium_takes_the_seat_of_a_bot_that_is_too_slow(tmp_path):
    with serve(tmp_path, f"--bot={bad_bots.write(tmp_path)}:Waits", "--move-time=0.2") as server:
        seats = [{}, {"level": "own-waits"}]
        you = Device.opening(server, seats=seats, rules=TWO, options=BRISK)
        play_on([you], until=lambda _: you.room["seating"]["seats"][1]["level"] == "medium")
        report = server.output.readline()
        assert "Waits failed with no answer in 0.2 s, so Medium has seat 1" in report
        assert_none_is_left(tmp_path)
