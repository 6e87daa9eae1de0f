"""How well someone does who follows every hint, against two of each level.

python -m benchmarks.hints [--games 1000]
"""

from random import Random

import typer

from benchmarks.levels import SEED, heading, row, share
from idoubtit import Action, Rules, View
from idoubtit.bots import LEVELS
from idoubtit.lab.bout import Bout
from idoubtit.lab.standings import Outcome, Standings
from idoubtit.review.coach import Coach


class Obedient:
    def __init__(self, rng: Random) -> None:
        self.coach: Coach | None = None

    def act(self, view: View) -> Action:
        self.coach = self.coach or Coach(view)
        self.coach.see(view)
        return self.coach.hint()


def main(games: int = 1000) -> None:
    heading("Against two", "Wins")
    for name in "medium", "expert":
        standings, rival = Standings(["hints", name, name]), LEVELS[name].make
        for number in range(games):  # the first player is drawn at random
            game = Bout(Rules(), [Obedient, rival, rival], f"{SEED}:{number}").play()
            standings.add(Outcome(game.turns, game.places[0] if game.over else None))
        row(name, share(standings))


if __name__ == "__main__":
    typer.run(main)
