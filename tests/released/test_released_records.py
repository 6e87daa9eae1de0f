"""Records that the first release wrote, beside what its commands printed for them."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from idoubtit.cli import app
from idoubtit.engine.record_file import dump_record, load_records
from tests.stored_json import with_all_rules

HERE = Path(__file__).parent
FINISHED, UNFINISHED = HERE / "finished-records.jsonl", HERE / "unfinished-record.json"


def printed(command, file, *options):
    result = CliRunner().invoke(app, [command, str(file), *options])
    assert result.exit_code == 0, result.output
    missed_finishes = r"  A finish was there.*\n(    .*\n)+"  # which those releases did not find
    return re.sub(missed_finishes, "", result.stdout)


def printed_then(file, suffix):
    return file.with_suffix(suffix).read_text(encoding="utf-8")


def released_part(now, then):
    """`now` without the keys that were added since `then` was written."""
    if isinstance(then, dict):
        return {key: released_part(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [released_part(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("file", [FINISHED, UNFINISHED], ids=lambda file: file.stem)
def test_a_record_opens_whole_and_replays_as_it_did(file):
    data = file.read_bytes()
    written_again = [json.loads(dump_record(record)) for record in load_records(data)]
    assert written_again == [*map(with_all_rules, data.splitlines())]
    assert printed("replay", file) == printed_then(file, ".replay.txt")


def test_a_review_reads_as_it_did():
    assert printed("review", FINISHED) == printed_then(FINISHED, ".review.txt")


def test_a_reviews_json_keeps_every_field_and_finds_the_seat_named_you():
    now = [*map(json.loads, printed("review", FINISHED, "--json").splitlines())]
    then = [*map(json.loads, printed_then(FINISHED, ".review.jsonl").splitlines())]
    for review in then:
        for decision in (each for step in review["steps"] for each in step["minds"]):
            decision["did"] = f"{review['seats'][decision['seat']]['name']} {decision['did']}"
    assert released_part(now, then) == then
    assert [review["you"] for review in now] == [0, None, 1]
