"""What release 53f8e28 stored opens whole. Beside each sample is what that release showed of it."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from idoubtit import Pass, Play
from idoubtit.bots.master.network import load_layers
from idoubtit.bots.master.player import Master
from idoubtit.browser.packed_records import unpack
from idoubtit.engine.record_file import dump_record, load_records
from tests.released.test_released_records import printed, printed_then
from tests.stored_json import with_all_rules

HERE = Path(__file__).parent
RECORDS = HERE / "finished-records.jsonl"


def test_records_open_whole():
    written_again = [dump_record(record) for record in load_records(RECORDS.read_bytes())]
    assert [*map(json.loads, written_again)] == [
        *map(with_all_rules, RECORDS.read_bytes().splitlines())
    ]


@pytest.mark.parametrize("command", ["replay", "review"])
def test_records_read_as_they_did(command):
    then = printed_then(RECORDS, f".{command}.txt")
    # That release wrongly gave the chances to call as the number of Master's plays.
    then = re.sub(r"called (\w+) of its (\d+) plays", r"took \1 of \2 chances to call it", then)
    assert printed(command, RECORDS) == then


def test_records_packed_in_links_open_whole():
    names = (HERE / "packed-records.txt").read_text(encoding="ascii").split()
    unpacked = [record for name in names for record in load_records(unpack(name))]
    assert unpacked == [*load_records(RECORDS.read_bytes())]


def test_version_2_weights_give_every_move_the_odds_they_did():
    record = next(load_records(RECORDS.read_bytes()))
    mine = record.computers.index("master")
    master = Master(Random(0), load_layers(HERE / "master.npz"))
    game, compared = record.start(), 0
    for turn, seat, action in record.moves(game):
        thoughts = {answer.seat: answer.thought for answer in turn.answers}
        thought = turn.thought if isinstance(action, Play | Pass) else thoughts.get(seat)
        if seat == mine and thought:
            master.act(game.view(seat))
            assert master.odds == pytest.approx(thought.odds, abs=2e-4)
            compared += 1
    assert compared >= 5
