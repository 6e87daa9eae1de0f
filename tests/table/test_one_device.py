"""Seats and covers when a device is passed round."""

import pytest

from idoubtit.table.commands import Refusal
from tests.table.running_table import RunningTable


def family():
    running = RunningTable(seats=[{}, {}, {}], options={"window_s": 8}).until("turn")
    return running, running.phones[0]


@pytest.mark.parametrize(
    ("seats", "named"),
    [
        ([], [("You", None), ("Purple", "medium"), ("Green", "medium")]),
        (
            [{"name": "You"}, {"name": " yOu\u200b"}, {"name": "YOU", "level": "easy"}],
            [("Orange", None), ("Purple", None), ("Green", "easy")],
        ),
        ([{"name": "you"}], [("You", None), ("Purple", "medium"), ("Green", "medium")]),
        ([{}, {}], [("Orange", None), ("Purple", None), ("Green", "medium")]),
        (
            [{}, {"name": " orange "}, {"name": "Max", "level": "hard"}, {"name": "MAX"}],
            [("Orange 2", None), ("orange", None), ("Max", "hard"), ("MAX 2", None)],
        ),
    ],
)
def test_seats_are_filled_and_named(seats, named):
    shown = RunningTable(seats=seats).phones[0].room["seating"]["seats"]
    assert [(seat["name"], seat["level"]) for seat in shown] == named


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        ([{"level": "easy"}], "must be a person's"),
        ([{}, {"level": "godlike"}], "no level 'godlike'"),
        ([{"name": "x" * 25}], "at most 24"),
    ],
)
def test_a_bad_set_up_is_explained(seats, reason):
    with pytest.raises(Refusal, match=reason):
        RunningTable(seats=seats)


def test_a_hand_is_sent_only_while_its_cover_is_lifted():
    _, phone = family()
    assert (phone.game["cover"], phone.game["hand"]) == (0, None)
    phone.answer("lift")
    assert phone.game["hand"]["seat"] == 0
    phone.play("AS", "A")
    assert (phone.game["cover"], phone.game["hand"], phone.game["to_act"]) == (None, None, [1, 2])
    assert phone.ask("lift", play=1) == "There is no cover to lift"
    phone.answer("let-go")
    assert (phone.game["cover"], phone.game["hand"]) == (1, None)
    assert phone.ask("lift", play=1) == "The game has moved on"


def test_a_reloaded_page_finds_the_cover_down():
    _, phone = family()
    phone.answer("lift")
    assert phone.reopen().game["hand"] is None


def test_a_pause_puts_the_cover_back():
    _, phone = family()
    phone.answer("lift")
    phone.do("pause", paused=True)
    assert phone.game["hand"] is None


def test_looking_stops_the_bar():
    running, phone = family()
    phone.play("KD", "A")
    running.wait(3000)
    assert phone.ask("look", play=1, seat=0)
    phone.answer("look", seat=2)
    assert (phone.game["cover"], phone.game["hand"], phone.game["paused"]) == (2, None, False)
    phone.answer("lift")
    running.wait(60_000)
    assert phone.game["hand"]["seat"] == 2
    phone.answer("look", seat=1)
    assert phone.game["hand"] is None
    phone.do("put-away")
    assert phone.game["timer"] == {"left_ms": 5000, "total_ms": 8000, "running": True}


def test_a_call_names_its_seat():
    _, phone = family()
    phone.play("AS", "A")
    assert phone.ask("call", play=1) == "Say which seat is answering"
    assert "must wait" in phone.ask("call", play=1, seat=0)
    phone.answer("call", seat=2)
    assert (phone.game["reveal"]["taker"], phone.game["hand"]) == (2, None)


def test_there_are_no_hints_between_people():
    assert not family()[1].game["may_hint"]
    assert RunningTable().until("turn").phones[0].game["may_hint"]
    assert not family()[1].room["seating"]["hints"]
    assert RunningTable().until("turn").phones[0].room["seating"]["hints"]


@pytest.mark.parametrize("looked", [True, False])
def test_with_believing_a_hand_that_is_open_stays_open_to_add_cards(looked):
    rules = {"sequence": "same", "believe": True}
    phone = RunningTable(seats=[{}, {}, {}], rules=rules).until("turn").phones[0]
    phone.play("AS", "A")
    phone.answer("look", seat=1)
    if looked:
        phone.answer("lift")
    phone.answer("let-go")
    assert (phone.game["phase"], phone.game["cover"]) == ("turn", 1)
    assert (phone.game["hand"] or {}).get("seat") == (1 if looked else None)
