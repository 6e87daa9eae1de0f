"""Lives at a table: how a deal ends, who may do what meanwhile, and one cover for a whole turn."""

import pytest

from tests.table.running_table import RunningTable, dealt_room

TWO_PEOPLE = [{"name": "Ann"}, {"name": "Ben"}]
HANDS = ["QS KS", "QH KH", "QD KD"]
MINUTE = 60_000


def bluff_and_rank(phone):
    rank = phone.game["deal"]["rank"]
    return next(card for card in phone.game["hand"]["cards"] if card[0] not in (rank, "X")), rank


def line_types(phone):
    return [line["type"] for line in phone.shown["lines"]]


def test_a_call_that_is_forced_shows_the_claim_then_the_cards_and_then_the_next_deal():
    running, ann, ben = dealt_room(
        "Ann", "Ben", rules={"players": 2, "lives": 2}, config={"hands": ["XX", "KC AD"]}
    )
    ann.play("XX", ann.game["deal"]["rank"])
    game = ben.game
    assert (game["phase"], game["must_call"], game["to_act"]) == ("window", 1, [])
    assert (game["claim"]["last"], game["reveal"], game["lives"]) == (True, None, [2, 2])
    assert line_types(ben) == ["new-deal", "claim"]
    assert ben.ask("call", play=game["play"])

    running.step()
    game = ben.game
    assert (game["hand"]["cards"], game["counts"], game["lives"]) == (["AD", "KC"], [0, 2], [2, 1])
    assert (game["reveal"]["unasked"], game["high_stakes"]) == (True, None)
    assert line_types(ben) == ["new-deal", "claim", "reveal"]

    running.step()
    game = ben.game
    assert (game["phase"], game["deal"]["number"], game["counts"]) == ("dealing", 2, [5, 5])
    running.step()
    assert (ben.game["phase"], ben.game["turn"]) == ("turn", 1)


def test_nothing_tells_of_the_end_until_the_last_reveal_is_over():
    running, ann, ben = dealt_room(
        "Ann", "Ben", rules={"players": 2, "lives": 1}, config={"hands": ["XX", "KC AD"]}
    )
    ann.play("XX", ann.game["deal"]["rank"])
    running.until("reveal")
    assert (ben.game["high_stakes"], ben.game["places"]) == ("last-life", [])
    assert ben.game["review"] is None
    assert "out" not in line_types(ben)
    running.until("over")
    assert (ben.game["places"], line_types(ben)[-1]) == ([0, 1], "out")
    assert ben.game["review"]
    assert [seat["wins"] for seat in ben.room["seating"]["seats"]] == [1, 0]
    ann.do("deal", game=1)
    assert (ben.game["deal"]["number"], ben.game["lives"]) == (1, [1, 1])


def test_a_seat_is_reminded_of_its_own_cards_in_the_pile_until_the_next_deal():
    running, ann, ben, _ = dealt_room(rules={"lives": 2}, config={"hands": HANDS})
    ann.play("QS", ann.game["deal"]["rank"])
    assert (ann.game["hand"]["played"], ben.game["hand"]["played"]) == (["QS"], [])
    ben.answer("call")
    running.until("dealing")
    assert ann.game["hand"]["played"] == []


def test_a_player_who_is_out_may_skip_once_they_have_seen_why():
    hands = ["QS QH", "KC AD", "XX XX"]
    running = RunningTable(rules={"lives": 1}, config={"hands": hands, "first": 2})
    (you,) = running.until("window").phones
    running.wait(MINUTE)
    assert (you.game["to_act"], you.game["timer"], you.game["answerer"]) == ([0], None, 0)
    you.answer("call")
    assert (you.game["reveal"]["taker"], you.game["may_skip"]) == (0, False)
    running.step()
    assert (you.game["may_skip"], you.game["hand"]["cards"]) == (True, [])
    assert running.until("reveal").phones[0].game["may_skip"]
    you.do("skip")
    running.wait(0)
    assert (you.game["phase"], you.game["places"][-1]) == ("over", 0)


def test_nobody_can_skip_the_reveal_that_decides_a_game_between_people():
    running, ann, ben, cy = dealt_room(rules={"lives": 1}, config={"hands": HANDS})
    for player, caller in (ann, ben), (ben, cy):
        running.until("turn")
        player.play(*bluff_and_rank(player))
        caller.answer("call")
    cy.do("skip")
    running.wait(0)
    assert ben.game["phase"] == "reveal"


@pytest.mark.parametrize("rules", [{"lives": 3}, {"callers": "next", "sequence": "same"}])
def test_on_one_device_one_cover_serves_for_the_answer_and_the_play(rules):
    running = RunningTable(rules=rules, seats=TWO_PEOPLE, config={"hands": HANDS})
    (device,) = running.until("turn").phones
    rank = device.game["ranks"][0]
    device.answer("lift")
    device.play("QS", rank)
    running.wait(MINUTE)
    game = device.game
    assert (game["phase"], game["cover"], game["hand"], game["timer"]) == ("window", 1, None, None)
    device.answer("lift")
    assert device.game["hand"]["next_rank"] == rank
    device.answer("let-go")
    assert (device.game["phase"], device.game["hand"]["seat"]) == ("turn", 1)
    device.play("KH", rank)
    assert device.game["hand"] is None


def test_the_last_person_left_on_a_device_needs_no_cover():
    running = RunningTable(rules={"lives": 1}, seats=TWO_PEOPLE, config={"hands": HANDS})
    (device,) = running.until("turn").phones
    device.answer("lift")
    device.play(*bluff_and_rank(device))
    device.answer("call", seat=1)
    assert device.game["hand"] is None
    running.until("turn")
    assert (device.game["cover"], device.game["hand"]["seat"]) == (None, 1)


def test_a_room_plays_on_through_leaving_idling_and_a_restart():
    running, ann, ben, cy = dealt_room(rules={"lives": 2}, config={"hands": None})
    cy.do("leave")
    ben.close()
    for _ in range(6):
        running.step() if not ann.game["to_act"] else next(running.play_out([ann]))
    shown = ann.game
    running.crash()
    ann, ben = ann.reopen(), ben.reopen()
    assert (ann.game["deal"], ann.game["lives"]) == (shown["deal"], shown["lives"])
    for _ in running.play_out([ann, ben]):
        assert ann.game["lives"] == ben.game["lives"]
    assert sorted(ann.game["places"]) == [0, 1, 2]
    assert sum(score["wins"] for score in ann.room["scores"]) == 1
