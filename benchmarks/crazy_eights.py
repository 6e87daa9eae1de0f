"""The yardstick for speed: random play of OpenSpiel's crazy_eights, driven from Python."""

import time
from collections.abc import Callable
from random import Random
from statistics import median

import pyspiel

ROUNDS, SECONDS = 25, 0.4


def decisions_per_second(seconds: float, seed: int = 0) -> float:
    """Each decision reads the player's observation tensor and legal actions, then acts."""
    game, rng = pyspiel.load_game("crazy_eights"), Random(seed)
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.observation_tensor(state.current_player())
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
    return decisions / spent


def compare(name: str, measure: Callable[[float, int], float]) -> None:
    """Print the median of each, from short rounds taken in turn so both meet the same noise."""
    rounds = [
        (measure(SECONDS, seed), decisions_per_second(SECONDS, seed)) for seed in range(ROUNDS)
    ]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"{name:12} {ours:9,.0f} decisions a second")
    print(f"crazy_eights {theirs:9,.0f} decisions a second")
    print(f"ratio        {ours / theirs:9.2f}")
