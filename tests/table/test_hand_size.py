"""Hands of a fixed size, at a table whose seats may change after the rules are chosen."""

from tests.table.running_table import RunningTable, dealt_room


def test_the_table_says_how_many_cards_were_dealt_to_nobody():
    _, ann, *_ = dealt_room("Ann", "Ben", "Cy", "Di", rules={"hand_size": 5})
    assert ann.room["seating"]["undealt"] == 32


def test_a_deal_is_refused_with_the_reason_when_more_sit_down_than_there_are_hands():
    running = RunningTable("room", "Ann", "Ben", "Cy", "Di", "Ed", rules={"hand_size": 13})
    assert "enough cards for five hands of 10" in running.phones[0].ask("deal", game=0)
