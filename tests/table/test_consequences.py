"""An update says what the rules mean now: the coming ranks, what playing on costs, who lost."""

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


def coming(*phones):
    return ["".join(phone.game["hand"]["coming"]) for phone in phones]


@pytest.mark.parametrize(
    ("rules", "ranks"),
    [
        ({}, "A47TK369Q258J"),
        ({"sequence": "down"}, "AJ852Q963KT74"),
        ({"pack_size": 40}, "A47K36Q25J"),
        ({"pack_size": 36}, "A8J"),
        ({"sequence": "up-or-down"}, ""),
        ({"opening": "any"}, ""),
    ],
)
def test_a_hand_comes_with_the_ranks_of_its_turns_until_they_repeat(rules, ranks):
    _, ann, _, _ = three_people(["AS", "KS", "QS"], **rules)
    assert coming(ann) == [ranks]


def test_the_coming_ranks_pass_over_a_discarded_rank():
    running, *phones = three_people(["AS 5S", "2C 2D 2H 2S 6S", "3S"], discard_sets=True)
    running.until("turn")
    assert coming(*phones) == ["A58J", "369Q", "47TK"]


def test_the_coming_ranks_pass_over_a_seat_that_went_out():
    running, ann, ben, cy = three_people(["AS", "2S 5S", "3S 6S"], finish="places")
    ann.play("AS", "A")
    running.until("turn")
    assert coming(ann, ben, cy) == ["", "2468TQA3579JK", "3579JK2468TQA"]


@pytest.mark.parametrize(
    ("rules", "count"), [({}, 4), ({"jokers": 2}, 6), ({"packs": 3, "jokers": 1}, 15)]
)
def test_the_cards_that_are_true_as_a_rank_are_counted_over_all_packs_and_jokers(rules, count):
    _, ann, _, _ = three_people(ONE_EACH, **rules)
    assert ann.room["seating"]["true_counts"]["7"] == count
