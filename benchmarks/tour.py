"""How hard each table of the tour is for the panel.

    python -m benchmarks.tour [--tables KEY ...] [--games 800] [--seed 2026] [--panel held-out]

The panel's players take turns in the player's seat. They read no faces and know no habits. The
tables are put in order by the tuning panel, and the held-out panel shows whether that order holds.
"""

import argparse
from functools import partial
from math import sqrt

from idoubtit.bots import LEVELS, REGULARS
from idoubtit.engine.view import View
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.ordinary import Ordinary, Traits
from idoubtit.lab.panel import HELD_OUT, TUNING
from idoubtit.table.tour import PLAYER_SEAT, TOUR, TourTable

PANELS = {"tuning": TUNING, "held-out": HELD_OUT}


def final_view(table: TourTable, traits: Traits, seed: str) -> View:
    opponents = [(LEVELS | REGULARS)[key].make for key in table.against]
    seats = [partial(Ordinary, traits=traits), *opponents]
    return BotGame(table.rules, seats, seed).play().view(PLAYER_SEAT)


def row(table: TourTable, panel: list[Traits], games: int, seed: int) -> str:
    wins, feats = 0, [0, 0]
    for number in range(games):
        view = final_view(table, panel[number % len(panel)], f"{seed} {number}")
        if view.places[:1] == (PLAYER_SEAT,):
            wins += 1
            feats = [n + feat.is_done(view) for n, feat in zip(feats, table.feats, strict=True)]
    share = wins / games
    margin = 196 * sqrt(share * (1 - share) / games)
    done = ", ".join(f"{count / max(wins, 1):.0%}" for count in feats)
    return f"| {table.key.title()} | {100 * share:.1f} ± {margin:.1f} | {done} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--tables", nargs="+", choices=TOUR, default=list(TOUR), metavar="KEY")
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--panel", choices=PANELS, default="held-out")
    options = parser.parse_args()
    print("| Table | Wins, % | Wins with each feat |\n" + "| --- " * 3 + "|")
    for key in options.tables:
        panel = list(PANELS[options.panel].values())
        print(row(TOUR[key], panel, options.games, options.seed), flush=True)
