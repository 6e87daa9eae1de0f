"""How a table's log is written, and how one with no keys is read."""

import pytest

from idoubtit import Rules
from idoubtit.table.config import TableConfig
from idoubtit.table.display.public import PublicDisplay
from idoubtit.table.setup import Setup
from idoubtit.table.state import log
from idoubtit.table.state.table import Table
from tests.serving import ROOT

FACTS_WITH_RULES = {
    "Opened": lambda rules: log.Opened(log.VERSION, "room", Setup(rules)),
    "SetupChanged": lambda rules: log.SetupChanged(Setup(rules)),
    "GameDealt": lambda rules: log.GameDealt(rules, (), [], 0, 0, "review"),
}


@pytest.mark.parametrize("fact", FACTS_WITH_RULES.values(), ids=FACTS_WITH_RULES)
def test_a_later_rule_is_logged_only_when_it_is_in_force(fact):
    def written(rules):
        return log.encode(log.Entry(0, [fact(rules)]))

    assert '"finish":"first"}' in written(Rules())
    assert '"finish":"first","jokers":1}' in written(Rules(jokers=1))


def test_a_log_with_no_keys_shows_the_line_up_and_wins_that_its_release_did():
    """The second release wrote it: seven games, with the seats arranged and changed between."""
    table = Table(TableConfig())
    for line in (ROOT / "tests/released/log-changed-line-up.jsonl").read_text().splitlines():
        table.apply(log.decode(line))
    room = PublicDisplay(table, 0).room()
    assert [(seat.name, seat.level, seat.wins) for seat in room.next_seats] == [
        ("Green", "medium", 1),
        ("Ann", None, 2),
        ("Red 2", "easy", 0),
        ("Red", None, 2),
        ("Purple", "hard", 2),
        ("Teal", "hard", 0),
    ]
    assert {s.key: s.wins for s in room.scores} == {s.key: s.wins for s in room.next_seats}
