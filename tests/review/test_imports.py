"""The engine, the levels and the review must load where only Python and msgspec are installed."""

import subprocess
import sys

SCRIPT = """
import sys
from importlib import import_module
from pkgutil import walk_packages

import msgspec

before = set(sys.modules)
for package in "idoubtit.engine", "idoubtit.bots", "idoubtit.review":
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        if module.name != "idoubtit.bots.master.network":
            import_module(module.name)
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""

PLAY_AND_REVIEW = """
import sys
from random import Random

from idoubtit import Game, Rules
from idoubtit.bots import LEVELS
from idoubtit.bots.bot import thought_of
from idoubtit.engine.record import Record, Tallies
from idoubtit.review.coach import suggest
from idoubtit.review.report import review
from idoubtit.text.names import COLOURS

game, bots = Game(Rules(players=5), seed=1), [level.make(Random(0)) for level in LEVELS.values()]
while not game.over:
    seat = game.waiting[0]
    if seat == 0:
        suggest(game.view(seat))
    game.apply(seat, bots[seat].act(game.view(seat)))
    thought_of(bots[seat])
record = Record.of(game, COLOURS[:5], [None, *list(LEVELS)[1:]])
record.earlier = Tallies(0)
review(record)
print("fluent" in sys.modules)
"""


def test_play_hints_and_the_review_make_no_english():
    """The static site's worker has no Fluent."""
    assert subprocess.check_output([sys.executable, "-c", PLAY_AND_REVIEW], text=True) == "False\n"


def test_only_masters_network_imports_another_package():
    imported = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split()
    assert set(imported) - {"msgspec"} == {"idoubtit"}
