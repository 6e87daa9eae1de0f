"""What Master carries from one game at a table to the next, and how the table labels it."""

import re

import msgspec
import pytest

from idoubtit.bots import LEVELS, Level
from idoubtit.bots.conduct import CALLS_SEAT
from idoubtit.bots.easy import Easy
from idoubtit.engine.record import BadRecord
from idoubtit.engine.record_file import load_records
from tests.review.games import review
from tests.table.running_table import RunningTable
from tests.table.test_record import stored_record

MASTERS = [{}, {"level": "master"}, {"level": "master"}]


def play_game(running):
    list(running.play_out())
    return stored_record(running)


def rematch(running):
    running.phones[0].do("deal", game=running.table.games)


def answers_to(record, seat):
    """How many of a seat's plays the person called, and how many they could have."""
    game, called, heard = record.start(), 0, 0
    for turn, mover, action in record.moves(game):
        if mover == seat == turn.seat and len(action.cards) < len(game.hands[seat]):
            called += turn.caller == 0
            heard += turn.caller in (0, None)
    return called, heard


def test_the_review_counts_calls_over_rematches_and_a_restart():
    running = RunningTable(seats=MASTERS, config={"hands": None})
    first = play_game(running)
    running.crash()
    running.phones = [running.phones[0].reopen()]
    rematch(running)
    second = play_game(running)
    assert first.earlier.games == 0
    called, heard = map(sum, zip(answers_to(first, 1), answers_to(second, 1), strict=True))
    noticed = review(second).noticed[0]
    assert (noticed.seat, noticed.of, noticed.games) == (1, 0, 2)
    assert re.match(rf"You took {called or 'none'} of {heard} chances to call it[.,]", noticed.text)
    assert review(second, visitor=True).noticed[0].text.startswith("Orange took")


def test_any_bot_that_asks_is_given_the_tallies():
    given = []

    class Asks(Easy):
        def recall_conduct(self, earlier):
            given.append(earlier[0].chances[CALLS_SEAT + 1])

    levels = LEVELS | {"asks": Level("Asks", "", Asks)}
    running = RunningTable(seats=[{}, {"level": "asks"}], config={"levels": levels})
    first = play_game(running)
    rematch(running)
    assert play_game(running).earlier is None
    assert given == [0, answers_to(first, 1)[1]]
    assert given[1] > 0


@pytest.mark.parametrize(
    ("earlier", "cause"),
    [
        ({"games": 1, "times": [[1]], "chances": [[1]]}, "for all 3 seats"),
        ({"games": 1, "times": [[-1]] * 3, "chances": [[1]] * 3}, "earlier"),
    ],
)
def test_damaged_tallies_in_a_record_are_named(earlier, cause):
    record = msgspec.to_builtins(play_game(RunningTable(seats=MASTERS)))
    with pytest.raises(BadRecord, match=cause):
        review(*load_records(msgspec.json.encode(record | {"earlier": earlier})))


@pytest.mark.parametrize(("rules", "plays_as"), [({}, None), ({"passing": True}, "expert")])
def test_a_masters_seat_says_when_it_plays_as_expert(rules, plays_as):
    running = RunningTable(seats=[{}, {"level": "master"}, {"level": "hard"}], rules=rules)
    seating = running.phones[0].room["seating"]
    assert [seat["plays_as"] for seat in seating["seats"]] == [None, plays_as, None]
    assert seating["master_plays_as"] == plays_as
