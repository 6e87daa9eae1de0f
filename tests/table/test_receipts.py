"""A table remembers the commands that it carried out last."""

from idoubtit.table.state.receipts import Receipts


def test_exactly_the_last_200_are_remembered():
    receipts = Receipts()
    for number in range(450):
        receipts.add(f"1/{number}")
    assert [n for n in range(500) if f"1/{n}" in receipts] == list(range(250, 450))
    assert "2/449" not in receipts
