"""Records hold messages. A record is anyone's file, so none of them is trusted."""

import json
import re

import msgspec
import pytest
from typer.testing import CliRunner

from idoubtit import Rules
from idoubtit.cli import app
from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.text import Message
from idoubtit.text.catalogue import catalogue_source
from idoubtit.text.names import CALL_WORDS, COLOURS
from tests.review.games import played, review, short_game


def test_messages_are_stored_as_ids_and_read_in_english():
    record = played(Rules(), [None, "master", "expert"], seed=1)
    record.names, record.call_word = ["Green", *COLOURS[1:3]], CALL_WORDS["bs"]
    data = dump_record(record)
    stored = json.loads(data)
    assert (stored["version"], stored["call_word"]) == (2, {"id": "call-bs"})
    assert stored["names"][:2] == ["Green", {"id": "colour-purple"}]
    masters = next(turn["thought"] for turn in stored["turns"] if turn["seat"] == 1)
    assert masters["reason"]["id"].startswith("reason-")
    assert all(choice["id"].startswith("odds-") for choice, _ in masters["odds"])
    assert [*load_records(data)] == [record]
    found = review(record)
    assert [seat.name for seat in found.seats] == ["Green", "Purple", "Green 2"]
    assert "BS!" in {step.said for step in found.steps}


def run_on(tmp_path, command, given):
    """A command's result on a record that has `given` wherever a message may be."""
    record = json.loads(dump_record(short_game(computers=["master"] * 3)))
    record |= {"names": [given] * 3, "call_word": given}
    record["turns"][0]["thought"] = {"reason": given, "odds": [[given, 0.5]]}
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    return CliRunner().invoke(app, [command, str(file)])


def nested(depth):
    """Each level is printed twice."""
    player = nested(depth - 1) if depth else "Ann"
    return {"id": "noticed-lies", "args": {"player": player, "effect": 1, "lies": 1, "shown": 1}}


STRANGE = {
    "unknown": {"id": "reason-of-a-later-release"},
    "no id": {"id": ""},
    "no arguments": {"id": "reason-proof-hand-pile"},
    "no such rank": {"id": "claim", "args": {"rank": "?", "count": 2}},
    "huge number": {"id": "cards", "args": {"count": 10**400}},
    "not a number": {"id": "cards", "args": {"count": float("nan")}},
    "long id": {"id": "x" * 99_999},
    "long text": {"id": "step-won", "args": {"player": "x" * 99_999}},
    "long list": {"id": "sentences", "args": {"parts": ["x"] * 99_999}},
    "deep": nested(12),
    "control characters": {"id": "step-won", "args": {"player": "\x1b[2J\u202e"}},
    "a numbered name of nothing": {"id": "seat-numbered", "args": {"name": 1, "number": []}},
}


@pytest.mark.parametrize("command", ["review", "replay"])
@pytest.mark.parametrize("given", STRANGE.values(), ids=STRANGE)
def test_a_strange_message_is_shown_briefly(tmp_path, command, given):
    result = run_on(tmp_path, command, given)
    assert result.exit_code == 0, result.output
    assert len(result.stdout) < 15_000
    assert not {"\x1b", "\u202e"} & set(result.stdout)


@pytest.mark.parametrize("given", [{}, {"id": 1}, {"id": "a", "args": {"b": None}}, nested(40)])
def test_what_is_no_message_is_refused_with_its_cause(tmp_path, given):
    result = run_on(tmp_path, "review", given)
    assert result.exit_code == 2
    assert re.search(r"game 1, .*(thought.reason|nested too deeply)", result.stderr)


@pytest.mark.parametrize("value", [True, 3, 0.5, "", "?", [], ["7"], {"id": "you"}])
def test_every_entry_survives_arguments_of_the_wrong_kind(value):
    source = catalogue_source()
    for id, entry in re.findall(r"^([\w-]+) =(.*(?:\n[ }].*)*)", source, re.MULTILINE):
        args = dict.fromkeys(re.findall(r"\$(\w+)", entry), value)
        assert len(str(msgspec.convert({"id": id, "args": args}, Message))) < 2_000
