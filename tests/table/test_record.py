"""What a table writes into its history and its record, beyond the moves."""

import msgspec
import pytest

from idoubtit.engine.record import Record
from idoubtit.review.report import review
from idoubtit.table.setup import MAX_CALL
from idoubtit.table.state import log
from tests.manual_clock import finish
from tests.table.running_table import RunningTable, dealt_room

ONE_CARD = {"hands": ["AS", "2S 2H", "3S 3H"]}


def stored_record(running):
    body = finish(running.store.record(running.table.match.dealt.review))
    return msgspec.json.decode(body, type=Record)


def test_nobody_in_a_room_is_called_you():
    running, *_ = dealt_room("You", "Ben", " YOU ")
    assert [str(seat.name) for seat in running.table.match.seats] == ["Guest", "Ben", "Guest 2"]


def test_a_reveal_keeps_the_forfeit_that_was_set_at_the_time():
    _, ann, ben, _ = dealt_room(options={"forfeit": "Sing"})
    ann.play("KD", "A")
    ben.answer("call")
    ann.do("options", options={"forfeit": "Dance"})
    assert ben.shown["lines"][-1]["forfeit"] == "Sing"


def test_the_review_says_the_call_word_that_the_game_ended_with():
    running, ann, ben, _ = dealt_room(config=ONE_CARD)
    ann.do("options", options={"call_word": "bs"})
    ann.play("AS", "A")
    ben.answer("call")
    assert str(review(stored_record(running)).steps[-1].said) == "BS!"


def test_a_late_call_on_the_last_play_reaches_the_stored_record():
    running, ann, ben, cy = dealt_room(config=ONE_CARD)
    ann.play("AS", "A")
    ben.answer("call")
    assert cy.ask("call", play=1) == "Ben was first"
    assert "A call came too late from Cy." in str(review(stored_record(running)).steps[-1].text)


def test_a_record_calls_its_lone_player_you_only_to_them():
    running = RunningTable(seats=[{}, {"name": "Orange", "level": "easy"}], config=ONE_CARD)
    list(running.play_out())
    record = stored_record(running)
    assert [*map(str, record.names)] == ["Orange 2", "Orange", "Green"]
    assert str(review(record).result) == "You won in one turn."
    assert "You" not in str(review(record, visitor=True).result)


@pytest.mark.parametrize(
    ("typed", "said"), [(" ¡Men\u202etira!\n", "¡Mentira!"), ("bs", "bs"), (" ", "Cheat!")]
)
def test_a_tables_own_call_is_cleaned_and_recorded_as_text(typed, said):
    running, *_ = dealt_room(options={"own_call": typed})
    assert str(running.table.match.record().call_word) == said


def test_a_call_that_cleaning_lengthens_can_still_be_read_from_the_log():
    running, *_ = dealt_room(options={"own_call": "\u0958" * MAX_CALL})
    assert len(log.decode(running.stored[0]).facts[0].setup.options.own_call) == MAX_CALL
