"""What a table shows of the deals of Lives, and of a face-up lead."""

from tests.table.running_table import dealt_room


def test_a_reveal_still_shows_the_deal_that_it_ends_and_then_the_next_is_dealt():
    running, ann, ben = dealt_room(
        "Ann", "Ben", rules={"players": 2, "lives": 2}, config={"hands": ["QS", "KC AD"]}
    )
    rank = ann.game["deal"]["rank"]
    ann.play("QS", rank)
    game, loser = ben.game, int(rank == "Q")
    assert (game["phase"], game["hand"]["cards"], game["counts"]) == (
        "reveal",
        ["AD", "KC"],
        [0, 2],
    )
    reveal = game["reveal"]
    assert (reveal["unasked"], reveal["taker"], reveal["lives_left"]) == (True, loser, 1)
    assert [line["type"] for line in ben.shown["lines"]] == ["new-deal", "claim", "reveal"]
    running.step()
    game = ben.game
    assert (game["phase"], game["deal"]["number"], game["counts"]) == ("dealing", 2, [5, 5])
    running.step()
    assert (ben.game["phase"], ben.game["turn"]) == ("turn", loser)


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
