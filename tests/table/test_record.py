"""What a table writes into its history and its record, beyond the moves."""

import msgspec

from idoubtit.engine.record import Record
from idoubtit.review.report import review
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
