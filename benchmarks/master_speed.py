"""How long Master takes to decide, how fast it trains, and its simulator beside OpenSpiel.

python -m benchmarks.master_speed
"""

import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks import crazy_eights
from idoubtit import Action, Rules, View
from idoubtit.bots.bot import BotClass
from idoubtit.bots.master.moves import MOVES
from idoubtit.bots.master.player import Master
from idoubtit.bots.master.tally import RANKS
from idoubtit.bots.medium import Medium
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.training.compiling import compiled
from idoubtit.lab.training.league import draw_lineups
from idoubtit.lab.training.run import Run
from idoubtit.lab.training.schedule import Curriculum, Opponents, Recipe
from idoubtit.lab.training.simulator import LEARNER, Simulator

TABLES = 512
GAMES = 50
TRAINING_SECONDS = 15


def decision_times(rules: Rules, rival: BotClass | None = None) -> list[float]:
    """Milliseconds by the clock for each `act`, from the view to the move and its reason.

    A `rival` takes the first seat. In Lives it is a rival's habits that set Master searching.
    """
    times = []

    class Timed(Master):
        def act(self, view: View) -> Action:
            start = time.perf_counter()
            action = super().act(view)
            times.append(1000 * (time.perf_counter() - start))
            return action

    for seed in range(GAMES):
        BotGame(rules, [rival or Timed, *[Timed] * (rules.players - 1)], seed).play()
    return times


def decisions_per_second(seconds: float, seed: int = 0) -> float:
    """Random legal play at three seats, with an observation and a mask for each decision."""
    rng = np.random.default_rng(seed)
    lineups, _ = draw_lineups(Curriculum({Opponents.ITSELF: 1}, {3: 1}, (0, 0), (0, 0)), 1, rng)
    simulator = Simulator(TABLES, lineups, rng)
    for _play_then_answer in range(2):  # compiles, so it is not timed
        move_at_random(simulator, rng)
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += move_at_random(simulator, rng)
    return decisions / spent


def move_at_random(simulator: Simulator, rng: np.random.Generator) -> int:
    chairs, _, allowed = simulator.ask(LEARNER)
    simulator.choose(chairs, random_choices(allowed, rng.random((len(chairs), 2))))
    simulator.advance()
    return len(chairs)


@compiled
def random_choices(allowed: np.ndarray, draws: np.ndarray) -> np.ndarray:
    """Any allowed move, each as likely, and any source."""
    choices, moves = np.empty(draws.shape, np.int64), np.empty(MOVES, np.int64)
    for row in range(len(allowed)):
        count = 0
        for move in range(MOVES):
            moves[count] = move
            count += allowed[row, move]
        choices[row, 0] = moves[int(draws[row, 0] * count)]
        choices[row, 1] = 1 + int(draws[row, 1] * (RANKS - 1))
    return choices


def training_speed() -> float:
    """Decisions learned from in a second of processor time, early in the default run."""
    with TemporaryDirectory() as folder:
        updates = Run(Recipe(), Path(folder)).next_stage()
        before = next(updates)  # compiles, so it is not timed
        start = time.process_time()
        for made in updates:
            speed = (made - before) / (spent := time.process_time() - start)
            if spent > TRAINING_SECONDS:
                break
    return speed


def main() -> None:
    for name, times in {
        "3 seats": decision_times(Rules(players=3)),
        "6 seats": decision_times(Rules(players=6)),
        "Lives": decision_times(Rules.preset("lives", players=4), Medium),
    }.items():
        p99 = quantiles(times, n=100)[-1]
        print(f"{name}: median {median(times):.2f} ms a decision, p99 {p99:.2f} ms")
    crazy_eights.compare("simulator", decisions_per_second)
    print(f"training     {training_speed():9,.0f} decisions a second")


if __name__ == "__main__":
    main()
