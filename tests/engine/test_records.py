import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from idoubtit import Rules
from idoubtit.cli import app
from idoubtit.engine.record import VERSION, Answer, BadRecord, Record, Thought, TurnNotes
from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.engine.rules import PRESETS
from idoubtit.text import Message, text_of
from idoubtit.text.catalogue import catalogue
from tests.stored_json import with_all_rules
from tests.wording import without_english

GOLDEN = Path(__file__).parent / "golden"
SAMPLE = {
    "format": "idoubtit-record",
    "version": 1,
    "rules": {"players": 3},
    "names": ["Zoë", "Ben", "Cy"],
    "hands": [["AS", "TD"], ["2C"], ["KH"]],
    "first": 0,
    "turns": [
        {"seat": 0, "cards": ["AS", "TD"], "rank": "A", "caller": 2},
        {"seat": 1, "cards": ["2C"], "rank": "2"},
    ],
    "places": [1],
}
TEXT = json.dumps(SAMPLE, ensure_ascii=False, indent=2)


def replay(tmp_path, data):
    (tmp_path / "game.json").write_bytes(data)
    return CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")])


def changed(**fields):
    return json.dumps(SAMPLE | fields).encode()


def second_turn(**fields):
    return changed(turns=[SAMPLE["turns"][0], SAMPLE["turns"][1] | fields])


@pytest.mark.parametrize("preset", PRESETS)
def test_a_golden_record_replays_and_is_written_the_same(preset, tmp_path):
    data = (GOLDEN / f"{preset}.json").read_bytes()
    (record,) = load_records(data)
    game = record.replay()
    assert game.over
    assert game.rules == Rules.preset(preset)
    assert json.loads(dump_record(Record.of(game))) == with_all_rules(data) | {"version": VERSION}
    assert replay(tmp_path, data).stdout == (GOLDEN / f"{preset}.txt").read_text()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        ("\r\n\r\n" + TEXT.replace("\n", "\r\n") + "\r\n\r\n").encode(),
        TEXT.replace('"TD"', '" 10d"').replace('"A"', '"a"').replace("AS", "A♠").encode(),
        f"[{TEXT}]".encode(),
        TEXT.replace('"rank": "2"', '"rank": 2').encode(),
        TEXT.replace('"players": 3', '"players": 3.0, "sequence": " UP"').encode(),
    ],
)
def test_a_record_reads_however_it_was_saved(tmp_path, data):
    result = replay(tmp_path, data)
    assert result.exit_code == 0
    assert result.stdout == replay(tmp_path, TEXT.encode()).stdout
    assert "Cy calls, and Zoë takes the pile of 2" in result.stdout
    assert "Ben wins." in result.stdout


def test_a_record_is_built_with_each_turns_thoughts_and_answers():
    game = next(load_records(changed())).replay()
    answers = {1: Answer(1, "too-late"), 2: Answer(2, "call", Thought("Doubts it."))}
    notes = [TurnNotes(0, None, answers), TurnNotes(1, Thought("Goes out."))]
    first, second = Record.of(game, notes=notes).turns
    assert (first.thought, first.answers) == (None, [*answers.values()])
    assert (second.thought, second.answers) == (Thought("Goes out."), [])


@pytest.mark.parametrize(
    ("names", "tag", "you"),
    [
        (["Ann", "Du", "Cy"], {"you": 1}, 1),
        (["You", "Ben", "Cy"], {"you": None}, None),
        (["Ann", "Ben", "You"], {}, 2),
        (["Ann", "Ben", "Cy"], {}, None),
    ],
)
def test_the_tag_says_who_is_you_and_the_name_counts_only_without_it(names, tag, you):
    game = next(load_records(changed())).replay()
    (record,) = load_records(dump_record(Record.of(game, names, **tag)))
    assert record.seat_called_you() == you


def test_an_unfinished_game_is_a_record(tmp_path):
    result = replay(tmp_path, changed(turns=SAMPLE["turns"][:1], places=[]))
    assert (result.exit_code, "unfinished" in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "not text"),
        (TEXT.encode("cp1252"), r"encoding .* byte \d+ is not UTF-8"),
        (TEXT.replace("Zoë", "Иван").encode("cp1251"), "encoding .* Save it as UTF-8"),
        (TEXT[:40].encode(), "line 3, column 3: this is not valid JSON"),
        (b"[" * 10_000, "game 1, line 1, column 33: the JSON is nested too deeply"),
        (TEXT.encode() + b'{"a":' * 40 + b"1" + b"}" * 40, "game 2, .* nested too deeply"),
        (changed(names=['"' + "[" * 99]), "names lists 1 seats"),
        (b'{"a": 1}', "not a game record"),
        (changed(version=3), "version is 3"),
        (changed(rules={"trumps": 2}), "no rule 'trumps'"),
        (changed(rules={"players": 30}), "players must be"),
        (changed(rules={"max_cards": 0}), "max_cards must be 1 or more, or None for no limit"),
        (changed(rules={"believe": True}), "believe needs the sequence 'same'"),
        (changed(names=["Solo"]), "names lists 1 seats"),
        (changed(names=["\ud800", "", ""]), "surrogate"),
        (changed(you=3), "you must be a seat from 0 to 2, not 3"),
        (changed(first=3), "first must be a seat"),
        (changed(hands=[["AS"], ["AS"], ["KH"]]), "the deal: AS is dealt 2 times"),
        (changed(places=[0]), r"places says \[0\], but the turns give \[1\]"),
        (second_turn(seat="one"), "turn 2: Expected `int`"),
        (second_turn(seat=2), "turn 2: it is the turn of seat 1"),
        (second_turn(cards=["KH"]), "turn 2: KH is not in the hand"),
        (second_turn(rank="3"), "turn 2: The claim must be 2s"),
        (second_turn(caller=1), "turn 2: A player must wait"),
        (second_turn(believer=2), "turn 2: These rules have no believing"),
        (changed(turns=SAMPLE["turns"] * 2), "turn 3: The game is over"),
    ],
)
def test_a_bad_record_is_explained(data, reason):
    with without_english(), pytest.raises(BadRecord) as refused:
        list(load_records(data))
    assert isinstance(text_of(refused.value), Message)
    refused.match(reason)


@pytest.mark.parametrize(
    ("data", "field"),
    [
        (second_turn(seat="one"), "seat"),
        (changed(turns=[{}]), "seat"),
        (changed(rules={"players": 30}), "players"),
        (changed(rules={"trumps": 2}), "trumps"),
    ],
)
def test_another_language_names_the_bad_field_without_a_librarys_english(data, field):
    with pytest.raises(BadRecord) as refused:
        list(load_records(data))
    german = catalogue("de", ("record-",)).say(text_of(refused.value))
    assert german.endswith(f'das Feld "{field}" fehlt oder ist fehlerhaft')


def test_replay_names_the_game_and_turn_and_exits_2(tmp_path):
    result = replay(tmp_path, changed() + b"\n" + second_turn(rank="9"))
    assert result.exit_code == 2
    assert "game 2, turn 2: The claim must be 2s, not 9s" in result.stderr


def test_replay_says_why_it_cannot_read_a_file(tmp_path):
    result = CliRunner().invoke(app, ["replay", str(tmp_path / "none.json")])
    assert (result.exit_code, "No such file" in result.stderr) == (2, True)


def test_a_name_cannot_drive_the_terminal(tmp_path):
    result = replay(tmp_path, changed(names=["\x1b[2J\x07", "[bold]B\nen", "Cy"]))
    assert "\ufffd[2J\ufffd claims" in result.stdout
    assert "[bold]B\ufffden wins." in result.stdout


def test_a_name_that_the_terminal_cannot_encode_is_still_printed(tmp_path):
    (tmp_path / "game.json").write_bytes(changed(names=["Ann", "李 Ben", "Cy"]))
    command = [sys.executable, "-m", "idoubtit", "replay", tmp_path / "game.json"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert b"? Ben wins." in printed
