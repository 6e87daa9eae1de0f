import csv
import io
import json
import math
import os
import shlex
import signal
import subprocess
from collections import Counter
from itertools import combinations, islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from idoubtit.cli import app
from idoubtit.engine.record_file import load_records
from idoubtit.lab.tournament import games
from idoubtit.lab.tournament.draw import draw_tables
from tests import bad_bots
from tests.bad_bots import assert_none_is_left, shell

BOT = "from idoubtit.bots.hard import Hard\n\nclass {}(Hard):\n    pass\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bad_bots.write(tmp_path)


def tournament(arguments):
    arguments = ["tournament", "--jobs=1", "--move-time=30", *shlex.split(arguments)]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def summary(arguments):
    return json.loads(tournament(f"{arguments} --json").stdout)


def saved_games():
    return list(load_records(Path("games.jsonl").read_bytes()))


def test_each_deal_is_played_from_every_seat_and_the_standings_agree_with_the_records():
    result = summary("easy medium hard expert --games 38 --records games.jsonl")
    records = saved_games()
    assert result["games"] == len(records) == 38
    for deal in (records[first : first + 3] for first in range(0, 36, 3)):
        assert all((game.hands, game.first) == (deal[0].hands, deal[0].first) for game in deal)
        assert all({game.names[seat] for game in deal} == {*deal[0].names} for seat in range(3))
    assert len({str(record.hands) for record in records}) == 13
    played = Counter(name for record in records for name in record.names)
    wins = Counter(record.names[record.places[0]] for record in records)
    for bot in result["bots"]:
        assert (bot["games"], bot["wins"]) == (played[bot["name"]], wins[bot["name"]])
        assert bot["low"] < bot["rating"] < bot["high"]
    ratings = [bot["rating"] for bot in result["bots"]]
    assert (ratings, result["bots"][-1]["name"]) == (sorted(ratings, reverse=True), "easy")


@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (3, 3), (4, 3), (7, 3), (11, 10), (30, 4)])
def test_the_draw_is_balanced(bots, seats):
    sat, met, followed = Counter(dict.fromkeys(range(bots), 0)), Counter(), Counter()
    for table in islice(draw_tables(bots, seats, seed=1), 600):
        assert len(set(table)) == seats
        sat.update(table)
        met.update(combinations(sorted(table), 2))
        followed.update((table[seat - 1], table[seat]) for seat in range(seats))
        assert max(sat.values()) - min(sat.values()) <= 1
    assert (len(met), len(followed)) == (math.comb(bots, 2), math.perm(bots, 2))
    assert max(met.values()) - min(met.values()) <= 6
    if seats <= 3:
        assert max(followed.values()) - min(followed.values()) <= 8


def test_a_seed_repeats_it_for_any_jobs_and_no_process_sees_a_deal_twice():
    arguments = "bad.py:Remembers easy --games 6 --seed 5 --records games.jsonl"
    alone, records = summary(arguments), saved_games()
    assert (summary(f"{arguments} --jobs 2"), saved_games()) == (alone, records)
    assert_none_is_left(".")
    deals_seen = [
        next(t.thought.reason for t in game.turns if game.names[t.seat] != "easy").split()[0]
        for game in records
    ]
    assert deals_seen == ["1", "1", "2", "2", "3", "3"]


def test_a_bot_that_fails_forfeits_and_the_others_play_on():
    dies = shell("exit 3")
    result = tournament(f"easy {shlex.quote(dies)} easy --games 9 --json --records games.jsonl")
    report, records = json.loads(result.stdout), saved_games()
    assert report["faults"] == [
        {"name": dies, "games": 9, "first_game": 1, "problem": "exited with status 3"}
    ]
    assert "forfeited 9 games. In game 1 it exited with status 3" in result.stderr
    *others, last = report["bots"]
    assert (last["name"], last["wins"], last["forfeits"]) == (dies, 0, 9)
    wins = Counter()
    for record in records:
        hands, seat = record.replay().hands, record.names.index(dies)
        wins["stand-in"] += record.places == [seat]
        assert not hands[record.places[0]]
        assert all("forfeited" in turn.thought.reason for turn in record.turns if turn.seat == seat)
    assert wins["stand-in"]
    assert sum(bot["wins"] for bot in others) == 9


def test_a_folder_enters_its_bots_and_one_that_is_broken_hurts_only_itself(monkeypatch):
    monkeypatch.setattr(games, "MAX_RUNNING", 2)
    (folder := Path("our class")).mkdir()
    (folder / "Zoë.PY").write_text(BOT.format("Zoë") + BOT.format("_Draft"), encoding="utf-8-sig")
    (folder / "parts.py").write_text("HELPFUL = True")
    (folder / "typo.py").write_text("class Mine(:")
    (folder / "._typo.py").write_bytes(b"\0\5")
    (folder / "notes.txt").write_text("Good luck!")
    (folder / "quits").write_text("#!/bin/sh\nexit 5\n")
    (folder / "quits").chmod(0o755)
    result = tournament("'our class' easy --seats 2 --games 4 --json")
    report = json.loads(result.stdout)
    assert {bot["name"]: (bot["games"], bot["forfeits"]) for bot in report["bots"]} == {
        "our class/Zoë.PY:Zoë": (2, 0),
        "easy": (2, 0),
        "our class/typo.py": (2, 2),
        "cmd:'our class/quits'": (2, 2),
    }
    for said in "parts.py defines no class", "notes.txt is neither", "typo.py is not valid Python":
        assert said in result.stderr


def test_a_name_stays_text_in_a_spreadsheet_and_in_the_table():
    Path("=1+1;@Zoë,[red].py").write_text(BOT.format("Mine"))
    Path("-2.py").write_text("(")
    text = tournament("--games 2 --csv -- =1+1;@Zoë,[red].py:Mine -2.py").stdout_bytes
    rows = list(csv.DictReader(io.StringIO(text.decode("utf-8-sig"))))
    assert [(row["name"], row["wins"]) for row in rows] == [
        ("'=1+1;'@Zoë,[red].py:Mine", "2"),
        ("'-2.py", "0"),
    ]
    Path("[red]\x1b.py").write_text("(")
    assert "[red]\ufffd.py" in tournament("easy [red]\x1b.py --games 2").stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_standings_so_far(jobs):
    dies = shell("exit 1")
    arguments = "tournament", "easy", dies, "--games=100000", "--records=games.jsonl"
    command = bad_bots.idoubtit(*arguments, "--json", f"--jobs={jobs}")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, process_group=0, **pipes) as run:
        try:
            bad_bots.wait_for(
                lambda: Path("games.jsonl").exists() and os.stat("games.jsonl").st_size
            )
        finally:
            os.killpg(run.pid, signal.SIGINT)
        out, errors = run.communicate()
    assert (run.returncode, "Traceback" in errors) == (130, False)
    assert 0 < json.loads(out)["games"] <= len(saved_games()) + 1
    assert_none_is_left(".")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy", "2 to 200 bots, not 1"),
        ("easy " * 201, "2 to 200 bots"),
        ("easy wizard", "there is no bot 'wizard'"),
        ("easy missing/", "there is no bot 'missing/'"),
        ("easy missing.py", "No such file"),
        ("easy cmd:no-such-program", "there is no program"),
        ("easy hard --seats 3", "2 bots cannot fill 3 seats"),
        ("easy hard --rules poker", "there is no preset"),
        ("easy hard --json --csv", "choose one"),
        ("easy hard --move-time -1", "--move-time must be over 0"),
        ("easy hard --records bad.py", "would write over"),
        ("easy hard --records missing/games.jsonl", "cannot write"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause):
    result = tournament(arguments)
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)
