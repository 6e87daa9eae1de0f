import csv
import io
import json
import math
import os
import re
import shlex
import signal
import subprocess
from collections import Counter
from itertools import combinations, islice
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from idoubtit import Game, Rules
from idoubtit.cli import app
from idoubtit.engine.record_file import load_records
from idoubtit.lab import bot_game
from idoubtit.lab.isolation.process import BotProcess
from idoubtit.lab.tournament import games
from idoubtit.lab.tournament.draw import draw_tables
from tests import bad_bots
from tests.bad_bots import assert_none_is_left, shell

BOT = "from idoubtit.bots.hard import Hard\n\nclass {}(Hard):\n    pass\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bad_bots.write(tmp_path)


def tournament(arguments, seed=("--seed=0",)):
    arguments = ["tournament", "--jobs=1", "--move-time=30", *seed, *shlex.split(arguments)]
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
    arguments = "bad.py:Remembers easy --games 6 --seed 5 --records games.jsonl --overwrite"
    alone, records = summary(arguments), saved_games()
    assert (summary(f"{arguments} --jobs 2"), saved_games()) == (alone, records)
    assert_none_is_left(".")
    deals_seen = [
        next(t.thought.reason for t in game.turns if game.names[t.seat] != "easy").split()[0]
        for game in records
    ]
    assert deals_seen == ["1", "1", "2", "2", "3", "3"]


def test_each_run_draws_a_seed_and_prints_it_so_that_it_can_be_repeated():
    arguments, games_by_seed = "easy easy --games 2 --records games.jsonl --overwrite", {}
    for form in "", "--json", "--csv":
        printed = tournament(f"{arguments} {form}", seed=()).output
        games_by_seed[re.search(r'(?:Seed|"seed"): (\d+)', printed)[1]] = saved_games()
    assert len({str(records[0].hands) for records in games_by_seed.values()}) == 3
    for seed, records in games_by_seed.items():
        tournament(f"{arguments} --seed {seed}")
        assert saved_games() == records


def test_the_luck_that_a_bot_is_sent_gives_away_no_deal(monkeypatch):
    sent, deal_seeds, ask = [], set(), BotProcess.ask

    def overhear(process, lines, seconds):
        sent.append(lines.decode())
        return ask(process, lines, seconds)

    def deal(rules, seed):
        deal_seeds.add(seed)
        return Game(rules, seed)

    monkeypatch.setattr(BotProcess, "ask", overhear)
    monkeypatch.setattr(bot_game, "Game", deal)
    secret = 8_765_432_109_876_543
    tournament(f"bad.py:Fine easy --games 4 --seed {secret} --records games.jsonl")
    starts = [line for line in map(json.loads, sent) if line["type"] == "start"]
    assert (len(starts), len(deal_seeds)) == (4, 2)
    assert not any(str(seed) in "".join(sent) for seed in (secret, *deal_seeds))
    deals = [record.start().dealt for record in saved_games()]
    for start in starts:
        version, state, gauss = start["rng"]
        state = version, tuple(state), gauss
        assert state not in [Random(seed).getstate() for seed in deal_seeds]
        (rng := Random()).setstate(state)
        guesses = start["seed"], *(rng.getrandbits(64) for _ in range(10))
        assert not any(Game(Rules(players=2), guess).dealt in deals for guess in guesses)


def test_a_script_plays_in_its_own_folder():
    Path("class").mkdir()
    Path("class/status").write_text("7")
    (script := Path("class/reads")).write_text('#!/bin/sh\nexit "$(cat status)"\n')
    script.chmod(0o755)
    [fault] = summary("class easy --games 2")["faults"]
    assert (fault["name"], fault["problem"]) == ("class/reads", "exited with status 7")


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
        assert all(
            "forfeited" in str(turn.thought.reason) for turn in record.turns if turn.seat == seat
        )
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
        "our class/quits": (2, 2),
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
