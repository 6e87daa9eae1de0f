"""Sets that leave the game are shown to the whole table, in a pause of their own."""

from tests.review.games import review
from tests.table.running_table import RunningTable, dealt_room

RULES = {"discard_sets": True}


def test_sets_are_shown_after_the_deal():
    running = RunningTable(rules=RULES, config={"hands": ["AC AD AH AS 5S", "2S", "3S"]})
    (phone,) = running.phones
    running.step()
    shown = [{"type": "set", "seat": 0, "rank": "A", "cards": ["AC", "AD", "AH", "AS"]}]
    assert (phone.game["phase"], phone.game["sets"], phone.game["to_act"]) == ("discard", shown, [])
    running.step()
    assert (phone.game["phase"], phone.game["sets"], phone.game["ranks"]) == ("turn", [], ["2"])
    assert phone.game["discarded_ranks"] == ["A"]


def test_a_set_follows_the_reveal_that_completed_it_and_is_not_among_the_new_cards():
    hands = ["AS 5S", "AC AD AH 6S", "3S 8S"]
    running, ann, ben, _ = dealt_room("Ann", "Ben", "Cy", rules=RULES, config={"hands": hands})
    ann.play("AS", "A")
    ben.ask("call", play=1)
    phases = [ben.game["phase"]]
    for _ in range(2):
        running.step()
        phases.append(ben.game["phase"])
    assert phases == ["reveal", "discard", "turn"]
    assert (ben.game["hand"]["cards"], ben.game["hand"]["fresh"]) == (["6S"], [])


def test_a_game_that_is_won_at_the_deal_ends_and_has_a_review():
    running = RunningTable(rules=RULES, config={"hands": ["5S", "AC AD AH AS", "3S"]})
    running.wait(10_000)
    assert (running.phones[0].game["phase"], running.phones[0].game["places"]) == ("over", [1])
    found = review(running.table.match.record())
    assert found.result == "Purple won at the deal."
    assert found.steps[0].text == "The cards were dealt. Purple discarded the aces. Purple won."
