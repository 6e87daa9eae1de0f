"""Random play through the engine, with a view for each decision, beside OpenSpiel.

python -m benchmarks.engine_speed
"""

import time
from random import Random

from benchmarks import crazy_eights
from idoubtit import Accept, Call, Game, Play, Rules

MOST_TURNS = 1000


def decisions_per_second(seconds: float, seed: int = 0) -> float:
    """Plays are one to four random cards, and one answer in five is a call. Deals are timed too."""
    rules, rng = Rules(), Random(seed)
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        game = Game(rules, seed=rng.getrandbits(32))
        while not game.over and game.turns < MOST_TURNS:
            seat = game.waiting[0]
            view = game.view(seat)
            if view.claim:
                game.apply(seat, Call() if rng.random() < 0.2 else Accept())
            else:
                cards = rng.sample(view.hand, rng.randint(1, min(4, len(view.hand))))
                game.apply(seat, Play(cards, view.ranks[0]))
            decisions += 1
    return decisions / spent


if __name__ == "__main__":
    crazy_eights.compare("engine", decisions_per_second)
