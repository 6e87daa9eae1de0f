import json

import pytest
from typer.testing import CliRunner

from idoubtit.cli import app
from idoubtit.engine.record import Thought
from idoubtit.engine.record_file import dump_record
from tests.review.games import short_game

GAME = dump_record(short_game(names=["Ann", "Ben", "Cy"]))


@pytest.fixture
def run(tmp_path):
    def run(data, *options):
        (tmp_path / "game.json").write_bytes(data)
        return CliRunner().invoke(app, ["review", str(tmp_path / "game.json"), *options])

    return run


def unfinished():
    record = short_game()
    del record.turns[-1]
    return dump_record(record)


def test_it_prints_the_story_figures_moments_and_coach(run):
    lines = run(GAME).stdout.splitlines()
    assert lines[0] == "Game 1: Ann won in seven turns."
    assert "   2. Ben claimed two 2s, but put down two 9s. Nobody called." in lines
    assert "Plays  Bluffs  Unforced  Caught  Calls  Right  Missed  Picked up  Seat" in lines
    assert "    3       0         0       0      0      0       1          0  Ann (1st)" in lines
    assert "Best catch, turn 3: Ben saw through two 3s, which cost Cy five cards." in lines
    assert "    You held three 3s, so two more could not be true." in lines


def test_json_has_each_seats_figures_in_seat_order(run):
    seats = json.loads(run(GAME, "--json").stdout)["seats"]
    figures = ("plays", "bluffs", "caught", "calls", "right_calls")
    assert [[seat[figure] for figure in figures] for seat in seats] == [
        [3, 0, 0, 0, 0],
        [2, 1, 0, 2, 1],
        [2, 1, 1, 1, 0],
    ]


def test_it_tells_what_a_computer_knew_and_nothing_a_terminal_would_obey(run):
    record = short_game(names=["\x1b[2JAnn", "Ben", "Cy"], computers=["master", None, None])
    record.turns[0].thought = Thought("Plays\x07 truly.", {"Truly": 0.75, "Bluff": 0.25})
    printed = run(dump_record(record)).stdout
    assert "Knows: Of the four aces, it holds one and cannot place the other three." in printed
    assert "Why: Plays truly." in printed
    assert "Odds: Truly 75%; Bluff 25%" in printed
    assert "\x1b" not in printed
    assert "Knows" not in run(dump_record(record), "--brief").stdout


def test_a_record_as_an_editor_saved_it_gives_the_same_review(run):
    edited = json.dumps(json.loads(GAME), indent=2).replace("\n", "\r\n").replace('"AS"', '"a♠"')
    assert run(edited.encode("utf-16"), "--json").stdout == run(GAME, "--json").stdout != ""


def test_several_games_are_reviewed_in_turn_or_one_is_chosen(run):
    both = GAME + dump_record(short_game())
    results = [json.loads(line)["result"] for line in run(both, "--json").stdout.splitlines()]
    assert results == ["Ann won in seven turns.", "Orange won in seven turns."]
    assert run(both, "--game", "2").stdout.startswith("Game 2: Orange won")


def test_an_unfinished_game_does_not_hide_the_others(run):
    outcome = run(unfinished() + GAME)
    assert outcome.exit_code == 2
    assert outcome.stdout.startswith("Game 2: Ann won")
    assert "game 1, the game is unfinished after six turns" in outcome.stderr


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (unfinished(), ["--json"], "unfinished"),
        (b"", [], "the file is empty"),
        (GAME[:-20], [], "not valid JSON (it is cut short)"),
        (GAME.replace(b'"cards":["4C"]', b'"cards":["4D"]'), [], "turn 4: 4D is not in the hand"),
        (GAME, ["--game", "3"], "there is no game 3, as the file ends with game 1"),
    ],
)
def test_a_record_that_cannot_be_reviewed_exits_2_with_the_cause(run, data, options, cause):
    outcome = run(data, *options)
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert cause in outcome.stderr
