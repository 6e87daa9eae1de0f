"""An update says why a turn cannot be passed, what playing on costs, and who has lost."""

import pytest

from tests.table.running_table import dealt_room

ONE_EACH = ["AS", "2S", "3S"]


def three_people(hands, **rules):
    return dealt_room("Ann", "Ben", "Cy", rules=rules, config={"hands": hands})


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ({}, None),
        ({"passing": True}, None),
        ({"passing": True, "sequence": "same"}, "leader"),
        ({"passing": True, "opening": "any"}, "opening"),
    ],
)
def test_a_first_turn_that_cannot_be_passed_says_why(rules, why):
    _, ann, _, _ = three_people(ONE_EACH, **rules)
    assert ann.game["must_play"] == why


def test_after_everyone_has_passed_the_next_seat_must_play():
    _, ann, ben, cy = three_people(ONE_EACH, passing=True)
    for phone in (ann, ben, cy):
        assert phone.game["must_play"] is None
        phone.do("pass", play=phone.game["play"])
    assert ann.game["must_play"] == "all-passed"
    ann.play("AS", "4")
    assert ann.game["must_play"] is None


def test_playing_on_after_a_last_play_loses_a_game_for_the_first_out():
    running, ann, ben, _ = three_people(ONE_EACH, believe=True, sequence="same")
    ann.play("AS", "A")
    assert ben.game["letting_go"] == "lose"
    ben.do("let-go", play=1)
    running.until("over")
    assert (ben.game["loser"], running.table.match.lines[-1].outright) == (None, True)


def test_in_a_game_for_places_only_the_last_two_can_lose_by_playing_on():
    running, ann, ben, cy = three_people(ONE_EACH, believe=True, sequence="same", finish="places")
    ann.play("AS", "A")
    assert ben.game["letting_go"] == "out"
    ben.do("let-go", play=1)
    assert (ben.game["loser"], running.table.match.lines[-1].outright) == (None, False)
    ben.play("2S", "A")
    assert (cy.game["letting_go"], cy.game["loser"]) == ("lose", None)
    cy.do("let-go", play=2)
    running.until("over")
    assert cy.game["loser"] == 2


@pytest.mark.parametrize(("hand", "believe"), [("AS 5S", True), ("AS", False)])
def test_playing_on_costs_nothing_unless_one_seat_alone_answers_a_last_play(hand, believe):
    _, ann, ben, _ = three_people([hand, "2S", "3S"], believe=believe, sequence="same")
    ann.play("AS", "A")
    assert (ben.game["phase"], ben.game["letting_go"]) == ("window", None)
