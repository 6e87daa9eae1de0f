"""What a table shows of a round: its face-up lead, and a pile that leaves the game."""

from tests.table.running_table import dealt_room


def test_a_lead_stays_in_view_until_its_round_ends():
    rules = {"sequence": "same", "claims": "suit", "open_lead": True}
    running, ann, ben, cy = dealt_room(rules=rules)
    assert (ann.game["face_up"], ann.game["hand"]["claims"]) == (True, [[1]])
    ann.play("AH", "H")
    assert (cy.game["phase"], cy.game["lead"]["card"], cy.game["ranks"]) == ("turn", "AH", ["H"])
    ben.play("2S", "H")
    cy.answer("call")
    running.until("turn")
    assert (cy.game["lead"], cy.game["face_up"]) == (None, True)


def test_a_pile_is_seen_to_leave_when_the_last_seat_that_had_not_passed_goes_out():
    rules = {"sequence": "same", "passing": True, "passers_out": True, "finish": "places"}
    hands = ["AS 9C", "2S 2H", "3S 3H"]
    running, ann, ben, cy = dealt_room(rules=rules | {"open_lead": True}, config={"hands": hands})
    ann.play("AS", "A")
    ben.answer("pass")
    cy.answer("pass")
    ann.play("9C", "A")
    ben.answer("let-go")
    cy.answer("let-go")
    cleared = {"type": "clear", "pile": 2}
    assert (cy.game["reveal"], cy.game["lead"], cy.shown["lines"][-1]) == (cleared, None, cleared)
    assert ann.game["hand"]["bluffs_stood"] == 1
    running.until("turn")
    assert ben.game["to_act"] == [1]
