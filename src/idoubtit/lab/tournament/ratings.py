"""Bradley-Terry ratings, fitted to all of the results at once, with their 95% intervals.

The scale is Elo's: a bot 400 points above another wins ten games for each of the other's.
"""

from collections.abc import Mapping, Sequence
from math import log
from statistics import NormalDist
from typing import NamedTuple

import choix
import numpy as np
from numpy.typing import NDArray

AVERAGE = 1500
_POINTS = 400 / log(10)
"""For each unit of strength, which is a natural logarithm of odds."""
_PRIOR_WINS = 0.3
"""Each bot is given so many wins and losses, spread over the field, to keep its rating finite."""
_Z = NormalDist().inv_cdf(0.975)

Array = NDArray[np.float64]


class Rating(NamedTuple):
    """With its 95% interval."""

    rating: float
    low: float
    high: float


def rate(
    bots: int, beat: Mapping[tuple[int, int], int], seats: int, averaged: Sequence[int]
) -> list[Rating]:
    """Each bot's rating, from how often each beat each other. The `averaged` bots average 1500."""
    wins = (1 - np.eye(bots)) * _PRIOR_WINS / bots
    for pair, times in beat.items():
        wins[pair] += times
    strengths = choix.ilsr_pairwise_dense(wins, max_iter=10_000, tol=1e-4)
    less_average = np.eye(bots)
    less_average[:, averaged] -= 1 / len(averaged)
    variances = np.diag(less_average @ _covariance(strengths, wins) @ less_average.T)
    # One win beats several bots at once, so those results are not independent.
    margins = _Z * _POINTS * np.sqrt(np.abs(variances) * seats / 2)
    ratings = AVERAGE + _POINTS * less_average @ strengths
    rows = np.column_stack([ratings, ratings - margins, ratings + margins])
    return [Rating(*row) for row in rows.round(1).tolist()]


def _covariance(strengths: Array, wins: Array) -> Array:
    """The inverse of the fit's Fisher information."""
    chances = 1 / (1 + np.exp(strengths - strengths[:, None]))
    by_pair = (wins + wins.T) * chances * chances.T
    information = np.diag(by_pair.sum(axis=1)) - by_pair
    # Results tell only differences. The added 1 fixes the sum, and changes no difference.
    return np.linalg.inv(information + 1)
