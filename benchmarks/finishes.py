"""How often the review shows a missed finish to the panel's casual player, against two Mediums.

python -m benchmarks.finishes [--games 400]
"""

from collections import Counter

import typer

from idoubtit import Rules
from idoubtit.bots import LEVELS
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.panel import PANEL
from idoubtit.review.finishes import missed_finishes
from idoubtit.review.names import names_of
from idoubtit.review.turns import turns_of

_NARROW = 3
"""The most cards that are left in a game that was narrowly lost."""


def main(games: int = 400) -> None:
    medium = LEVELS["medium"].make
    played, shown, bluffs = Counter[str](), Counter[str](), Counter[int]()
    for seed in range(games):
        bot_game = BotGame(Rules(), [PANEL["casual"], medium, medium], seed)
        left = len(bot_game.play().hands[0])
        record = bot_game.record(["Casual", "Medium", "Medium"])
        for turn in record.turns:
            turn.thought = None  # a move with a reason is taken to be a computer player's
        record.computers = [None, "medium", "medium"]
        names = names_of(record)
        found = missed_finishes(record, turns_of(record, names), names)
        outcome = "won" if not left else "narrowly lost" if left <= _NARROW else "lost by more"
        played[outcome] += 1
        shown[outcome] += len(found)
        bluffs.update(sum(turn.mark == "bluff" for turn in each.line) for each in found)
    for outcome, count in played.items():
        print(f"{outcome}: shown in {shown[outcome]} of {count} ({shown[outcome] / count:.0%})")
    print("lines by the bluffs that they need:", dict(sorted(bluffs.items())))


if __name__ == "__main__":
    typer.run(main)
