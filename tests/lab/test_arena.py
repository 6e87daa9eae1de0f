import json
import re
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from idoubtit import Accept, Call, Play, Rules
from idoubtit.cli import app
from idoubtit.engine.record_file import load_records
from idoubtit.lab.bot_game import MAX_TURNS, BotGame
from idoubtit.lab.standings import Outcome, Standings, interval

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"
BOTS = """
import os, sys
from idoubtit import Pass
from idoubtit.bots.medium import Medium

print("loading")

class Chatty(Medium):
    odds = 0.5

    def act(self, view):
        print("thinking")
        return super().act(view)

class Raises(Medium):
    def act(self, view):
        if len(view.events) > 60:
            raise KeyError("[red]\\x1b[2J")
        return super().act(view)

class Passes(Medium):
    def act(self, view):
        return Pass()

class Forgets(Medium):
    def act(self, view):
        super().act(view)

class Quits(Medium):
    def act(self, view):
        sys.exit()

class Dies(Medium):
    def act(self, view):
        os._exit(1)

class Cancels(Medium):
    def act(self, view):
        raise __import__("asyncio").CancelledError

class HasChild(Medium):
    def __init__(self, rng):
        os.system("echo from a child")
        super().__init__(rng)
"""


@pytest.fixture(autouse=True)
def bots_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(BOTS)


def arena(arguments):
    return CliRunner().invoke(app, ["arena", *shlex.split(arguments)], catch_exceptions=False)


def summary(arguments):
    return json.loads(arena(f"{arguments} --jobs 1 --json").stdout)


def saved_games():
    return list(load_records(Path("games.jsonl").read_bytes()))


def test_the_result_agrees_with_the_records_and_seats_rotate():
    result = summary("easy hard medium --games 12 --records games.jsonl")
    records = saved_games()
    wins = Counter(record.names[record.places[0]] for record in records)
    turns = sorted(len(record.turns) for record in records)
    assert (result["games"], result["unfinished"]) == (12, 0)
    assert result["plays"] == {"median": turns[5], "p99": turns[-1], "max": turns[-1]}
    assert [(bot["name"], bot["wins"], bot["share"]) for bot in result["bots"]] == [
        (name, wins[name], wins[name] / 12) for name in ("easy", "hard", "medium")
    ]
    assert [record.names.index("easy") for record in records] == [0, 1, 2] * 4


def test_records_keep_the_reason_for_every_move():
    summary("easy hard expert --games 1 --records games.jsonl")
    [record] = saved_games()
    assert record.computers == record.names
    for turn in record.turns:
        assert turn.thought.reason
        assert all(answer.thought.reason for answer in turn.answers)
        callers = [answer.seat for answer in turn.answers if answer.answer == "call"]
        assert callers == [turn.caller] * (turn.caller is not None)


def test_a_seed_gives_the_same_games_for_any_jobs_and_a_bots_printing_stays_out():
    arguments = "mine.py:Chatty easy medium --games 30 --seed 5 --records games.jsonl --overwrite"
    alone, records = summary(arguments), saved_games()
    command = [sys.executable, "-m", "idoubtit", "arena", *arguments.split(), "--jobs=2", "--json"]
    shared = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(shared.stdout) == alone
    assert saved_games() == records
    assert "thinking" in shared.stderr
    summary(arguments.replace("--seed 5", "--seed 6"))
    assert saved_games()[0].hands != records[0].hands


def test_rules_are_a_preset_with_changes_typed_in_any_style():
    changes = "--set Packs=2 --set 'passing = on' --set max-cards=None"
    summary(f"easy easy --games 1 --rules 'Up or down' {changes} --records games.jsonl")
    expected = Rules(players=2, sequence="up-or-down", packs=2, passing=True, max_cards=None)
    assert saved_games()[0].rules == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy", "name 2 to 10 bots"),
        ("easy wizard", "there is no bot 'wizard'"),
        ("easy easy --rules poker", "there is no preset 'poker'"),
        ("easy easy --set packs", "--set takes FIELD=VALUE"),
        ("easy easy --set trumps=2", "there is no rule 'trumps'"),
        ("easy easy --set packs=9", "packs must be a number from 1 to 4"),
        ("easy easy --set players=3", "there are 2 bots for 3 players"),
        ("easy easy --set believe=on", "believe needs the sequence 'same'"),
        ("easy easy --records missing/games.jsonl", "cannot write missing/games.jsonl"),
        ("easy easy --append", "--append needs --records"),
        ("easy easy --records games.jsonl --append --overwrite", "choose one"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause):
    result = arena(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_refused_command_leaves_the_records_file_alone():
    Path("games.jsonl").write_text("precious")
    arena("easy wizard --records games.jsonl --overwrite")
    assert Path("games.jsonl").read_text() == "precious"


@pytest.mark.parametrize("command", ["arena", "tournament"])
def test_an_earlier_runs_records_are_kept_unless_it_is_told_otherwise(command):
    def run(games, *flags):
        arguments = [command, "easy", "easy", f"--games={games}", "--records=games.jsonl", *flags]
        return CliRunner().invoke(app, [*arguments, "--jobs=1"])

    (file := Path("games.jsonl")).touch()
    run(2)
    earlier, refused = saved_games(), run(1)
    assert (refused.exit_code, "--append" in refused.stderr) == (2, True)
    file.write_bytes(file.read_bytes().rstrip())
    run(1, "--append")
    assert (saved_games()[:-1], len(file.read_bytes().splitlines())) == (earlier, 3)
    run(1, "--overwrite")
    assert len(saved_games()) == 1
    for other in b"notes", "{}".encode("utf-16"):
        file.write_bytes(other)
        assert "not a file of records" in run(1, "--append").stderr
        assert file.read_bytes() == other


def test_records_are_never_written_over_a_bot():
    result = arena("easy mine.py:Chatty --records mine.py --overwrite")
    assert result.exit_code == 2
    assert Path("mine.py").read_text() == BOTS


def test_a_bot_that_raises_is_named_with_its_record_and_the_arena_goes_on():
    result = arena("easy mine.py:Raises medium --games 20 --jobs 1 --json")
    report = json.loads(result.stdout)
    [failure] = report["faults"]
    assert 0 < failure["games"] == report["unfinished"] < 20
    assert re.search(r"mine\.py:Raises broke .* KeyError.*\(mine\.py, line 18\)", result.stderr)
    [record] = load_records(result.stderr.splitlines()[-1].encode())
    game, seat = record.replay(), record.names.index("mine.py:Raises")
    assert seat in game.waiting
    assert len(game.view(seat).events) > 60


@pytest.mark.parametrize(
    ("bot", "problem"),
    [
        ("Passes", "illegal move, Pass()"),
        ("Forgets", "illegal move, None"),
        ("Quits", "SystemExit"),
        ("Cancels", "raised CancelledError"),
    ],
)
def test_each_kind_of_failure_is_reported(bot, problem):
    [failure] = summary(f"easy mine.py:{bot} --games 3")["faults"]
    assert (failure["name"], failure["games"], failure["first_game"]) == (f"mine.py:{bot}", 3, 1)
    assert problem in failure["problem"]


def test_a_bot_that_kills_its_process_stops_the_arena_with_a_message():
    result = arena("easy mine.py:Dies --games 50 --jobs 2")
    assert result.exit_code == 2
    assert "a process died" in result.stderr


def test_what_a_bots_child_prints_stays_out_of_the_json():
    command = [sys.executable, "-m", "idoubtit", "arena", "mine.py:HasChild", "easy"]
    run = subprocess.run([*command, "--games=2", "--jobs=1", "--json"], capture_output=True)
    assert json.loads(run.stdout)["games"] == 2
    assert b"from a child" in run.stderr


class Contrary:
    """Calls everything, and never tells the truth, so its games never end."""

    def __init__(self, rng):
        pass

    def act(self, view):
        if view.claim:
            return Call()
        rank = next(rank for rank in view.ranks if rank != view.hand[0].rank)
        return Play(view.hand[:1], rank)


def test_an_endless_game_is_stopped_and_any_of_several_callers_may_be_first():
    game = BotGame(Rules(sequence="any"), [Contrary] * 3, seed=1).play()
    assert (game.over, game.turns) == (False, MAX_TURNS)
    assert Accept() not in [action for _, action in game.moves]
    plays, calls = game.moves[::2], game.moves[1::2]
    by_next_seat = sum(
        (call[0] - play[0]) % 3 == 1 for play, call in zip(plays, calls, strict=True)
    )
    assert 450 < by_next_seat < 550


def test_intervals_and_percentiles_have_their_textbook_values():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == (0, pytest.approx(0.2775, abs=1e-4))
    standings = Standings(["only"])
    for turns in range(200, 0, -1):
        standings.add(Outcome(turns, winner=0))
    assert standings.lengths == (100, 198, 200)


def test_the_manuals_bot_runs_as_the_manual_says():
    manual = MANUAL.read_text(encoding="utf-8")
    Path("sceptic.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    command = re.search(r"\$ idoubtit arena (.*)", manual)[1]
    result = arena(f"{command} --jobs 1")
    share = re.search(r"sceptic\.py:Sceptic +\d+ +([\d.]+)% +[\d.]+% to [\d.]+%", result.stdout)
    assert float(share[1]) > 100 / 3
    for preset in "fujian", "one-card-bluff", "veryu", "menteur", "lives":
        assert not summary(f"sceptic.py:Sceptic easy easy --rules {preset} --games 2")["faults"]


def test_bots_written_before_lives_play_it_unchanged():
    source = """
from idoubtit import Accept, Call, Called, Dealt, Play, Played, Stood
from idoubtit.bots.doubt import doubt
from idoubtit.bots.memory import Memory

class Old:
    def __init__(self, rng):
        self.memory = None

    def act(self, view):
        self.memory = self.memory or Memory(view)
        self.memory.update(view)
        for event in view.events:
            assert isinstance(event, Dealt | Played | Stood | Called)
            if isinstance(event, Called) and event.taker == view.seat:
                list(event.pile)
        if view.claim:
            return Call() if doubt(self.memory, view.claim).bluff > 0.5 else Accept()
        true = [card for card in view.hand if card.rank == view.ranks[0]]
        return Play(true[: view.rules.max_cards] or view.hand[:1], view.ranks[0])
"""
    Path("old.py").write_text(source)
    result = summary("old.py:Old old.py:Old easy --rules lives --games 20 --jobs 1")
    assert (result["faults"], result["unfinished"]) == ([], 0)


def test_a_first_place_counts_even_if_the_other_places_were_never_settled():
    standings = Standings(["one", "two"])
    standings.add(Outcome(1000, winner=1, more_places=True))
    assert ([score.wins for score in standings.scores], standings.unfinished) == ([0, 1], 1)
