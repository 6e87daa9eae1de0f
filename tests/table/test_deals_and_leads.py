"""What a table shows of a face-up lead."""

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
