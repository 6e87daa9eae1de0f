"""The static site's worker runs tables with no Fluent, so the runtime never asks for English."""

from dataclasses import asdict

import pytest

from idoubtit import Rules
from idoubtit.engine.rules import PRESETS
from tests.table import running_table
from tests.table.running_table import RunningTable, dealt_room
from tests.wording import without_english


@pytest.fixture(autouse=True)
def as_in_the_worker(monkeypatch):
    monkeypatch.setattr(running_table, "english", lambda sent: sent)
    with without_english():
        yield


def test_a_game_is_refused_played_and_stored():
    running = RunningTable().until("turn")
    (you,) = running.phones
    assert you.ask("play", play=1, cards=["2C"], rank="A")["id"] == "illegal-not-held"
    assert you.ask("play", play=1, cards=["??"], rank="A")
    assert you.ask("setup", setup={"rules": {"believe": True}})["id"] == "refusal-unreadable"
    list(running.play_out())
    assert you.game["review"]


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_played_to_its_end_by_two_people_and_a_computer(preset):
    rules, hands = asdict(Rules.preset(preset)), ["AS AH QD KC", "AC KH QH KD", "AD QS KS QC"]
    running = RunningTable(rules=rules, seats=[{}, {}], config={"hands": hands})
    list(running.play_out())
    record = running.table.match.record()
    assert record.rules == Rules.preset(preset)
    assert running.phones[0].game["places"] == [*record.replay().places] != []


def test_the_guided_game_is_told():
    (you,) = RunningTable("lesson").until("turn").phones
    assert you.ask("play", play=1, cards=["7S"], rank="A") == {"id": "lesson-1-before"}


def test_a_leaver_is_replaced_and_sent_away():
    _, ann, ben, _ = dealt_room()
    ann.do("remove", member=1)
    assert ben.inbox.writes[-1][-1]["reason"] == {"id": "goodbye-removed"}
    stand_in = {"id": "seat-stand-in", "args": {"player": "Ben"}}
    assert ann.room["seating"]["seats"][1]["name"] == stand_in
