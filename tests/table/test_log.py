"""How a table's log is written, and how one with no keys is read."""

import json

import pytest

from idoubtit.table.config import TableConfig
from idoubtit.table.display.public import PublicDisplay
from idoubtit.table.state import log
from idoubtit.table.state.table import Table
from tests.serving import ROOT
from tests.table.running_table import RunningTable


def test_a_log_with_no_keys_shows_the_line_up_and_wins_that_its_release_did():
    """The second release wrote it: seven games, with the seats arranged and changed between."""
    table = Table(TableConfig())
    for line in (ROOT / "tests/released/log-changed-line-up.jsonl").read_text().splitlines():
        table.apply(log.decode(line))
    room = PublicDisplay(table, 0).room()
    assert [(seat.name, seat.level, seat.wins) for seat in room.next_seats] == [
        ("Green", "medium", 1),
        ("Ann", None, 2),
        ("Red 2", "easy", 0),
        ("Red", None, 2),
        ("Purple", "hard", 2),
        ("Teal", "hard", 0),
    ]
    assert {s.key: s.wins for s in room.scores} == {s.key: s.wins for s in room.next_seats}


def test_a_new_log_has_no_english_for_seats_or_the_call_word():
    running = RunningTable(options={"call_word": "i-doubt-it"})
    opened, _, dealt = json.loads(running.stored[0])["facts"]
    assert opened["setup"]["options"]["call_word"] == "i-doubt-it"
    names = [seat["name"]["id"] for seat in dealt["seats"]]
    assert names == ["seat-you", "colour-purple", "colour-green"]


@pytest.mark.parametrize("word", ["Cheat!", "BS!", "I doubt it!"])
def test_an_old_logs_call_word_is_still_said(word):
    entry = RunningTable().stored[0].replace('"call_word":"cheat"', f'"call_word":"{word}"')
    assert word in entry
    table = Table(TableConfig())
    table.apply(log.decode(entry))
    assert str(table.match.record().call_word) == word
