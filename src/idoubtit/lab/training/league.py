"""Who the learner plays against: itself, frozen networks and scripted players."""

from dataclasses import astuple
from typing import assert_never

import numpy as np
from numpy.random import Generator

from idoubtit.bots.master import MOST_SEATS
from idoubtit.lab.training.compiling import record_type
from idoubtit.lab.training.schedule import Curriculum, Opponents
from idoubtit.lab.training.scripted import ScriptSettings
from idoubtit.lab.training.scripts import ordinary_habits, rigid_habits, sound_habits, wild_habits
from idoubtit.lab.training.simulator import EMPTY, LEARNER, SCRIPTED, Lineups, Simulator

LINEUPS = 1000
_FAMILIES = {
    Opponents.SOUND: sound_habits,
    Opponents.WILD: wild_habits,
    Opponents.ORDINARY: ordinary_habits,
    Opponents.RIGID: rigid_habits,
}
_MIXTURES = {
    Opponents.MIXED: (sound_habits, wild_habits, ordinary_habits, rigid_habits),
    Opponents.GUEST: (sound_habits, ordinary_habits, ordinary_habits, rigid_habits),
}


def draw_lineups(
    curriculum: Curriculum, frozen: int, rng: Generator
) -> tuple[Lineups, list[Opponents]]:
    """Line-ups for a curriculum, given so many `frozen` networks, and the kind that each one is.

    Seat 0 is always the learner's, and `FROZEN` always seats the first network.
    """
    opponents, seats = curriculum.opponents, curriculum.seats
    kinds = [Opponents(k) for k in rng.choice([*opponents], LINEUPS, p=[*opponents.values()])]
    sizes = rng.choice([*seats], LINEUPS, p=[*seats.values()])
    players = np.full((LINEUPS, MOST_SEATS), EMPTY)
    habits = np.zeros((LINEUPS, MOST_SEATS), record_type(ScriptSettings))
    for index, (kind, size) in enumerate(zip(kinds, sizes, strict=True)):
        players[index, :size] = LEARNER, *_rivals(kind, size - 1, frozen, rng)
        if kind in _FAMILIES:
            habits[index] = astuple(_FAMILIES[kind](rng))
        elif kind in _MIXTURES:
            for seat in range(1, size):
                families = _MIXTURES[kind]
                habits[index, seat] = astuple(families[rng.integers(len(families))](rng))
    return Lineups(players, habits), kinds


def _rivals(kind: Opponents, count: int, frozen: int, rng: Generator) -> list[int]:
    network = LEARNER + 1 + int(rng.integers(frozen))
    match kind:
        case Opponents.ITSELF:
            return [LEARNER] * count
        case Opponents.LEAGUE:
            return list(rng.permutation([network] + [LEARNER] * (count - 1)))
        case Opponents.FROZEN:
            return [LEARNER + 1] * count
        case Opponents.SOUND | Opponents.WILD | Opponents.ORDINARY | Opponents.RIGID:
            return [SCRIPTED] * count
        case Opponents.GUEST:
            return list(rng.permutation([SCRIPTED] + [LEARNER] * (count - 1)))
        case Opponents.MIXED:
            return list(rng.choice([SCRIPTED] * 4 + [LEARNER, network], count))
        case _:
            assert_never(kind)


def win_shares(simulator: Simulator, kinds: list[Opponents]) -> dict[str, float]:
    """The share of three-seat games that the learner has won, by the kind of opponents."""
    three_seats = (simulator.lineups.players != EMPTY).sum(axis=1) == 3
    shares = {}
    for kind in Opponents:
        chosen = three_seats & (np.array(kinds) == kind)
        if games := simulator.games[chosen].sum():
            shares[kind.value] = float(simulator.wins[chosen].sum() / games)
    return shares
