"""Finds the strategy that Master plays, by counterfactual regret minimisation (CFR+).

The seats take turns to move towards the choices that would have lost least against the others, and
the result is the average of their strategies. Nothing is drawn at random.
"""

import numpy as np

from idoubtit.bots.lives.solution import TYPICAL_SHARE, WHOLE, key_of
from idoubtit.bots.lives.typical import typical
from idoubtit.lab.solver.tree import Floats, Indices, Tree

_UNREACHED_WEIGHT = 1e-4
"""Gives an average also to decisions that its own play avoids, which a hint may be asked about."""


def solve(tree: Tree, rounds: int) -> dict[str, bytes]:
    """The rows of a `Solution` for this table, after each seat has had so many updates."""
    rows = _Rows(tree)
    typical_flow = tree.flow(tree.chances(typical))
    regrets, average = np.zeros(rows.size), np.zeros(rows.size)
    for step in range(rounds * tree.seats):
        strategy = rows.normalised(regrets)
        chances = strategy[rows.entry_of]
        flow = tree.flow(chances)
        losses = tree.losses(flow + TYPICAL_SHARE * (typical_flow - flow), chances)
        gains = np.bincount(rows.entry_of, losses.decisions[tree.decision_of] - losses.choices)
        regrets = np.maximum(regrets + gains * (rows.seat_of == step % tree.seats), 0)
        reach = np.add.reduceat(flow + _UNREACHED_WEIGHT * typical_flow, tree.first_choice)
        average += step**2 * np.bincount(rows.entry_of, reach[tree.decision_of]) * strategy
    return rows.rounded(rows.normalised(average))


class _Rows:
    """The solution's rows, end to end. Nodes with the same key share one row's entries."""

    def __init__(self, tree: Tree) -> None:
        first_node: dict[str, int] = {}
        stand_in = [first_node.setdefault(key_of(each), n) for n, each in enumerate(tree.positions)]
        starts = np.searchsorted(tree.node_of, np.arange(len(stand_in)))
        same_choice = np.arange(len(tree.node_of)) + (starts[stand_in] - starts)[tree.node_of]
        kept, self.entry_of = np.unique(same_choice, return_inverse=True)
        self.size = len(kept)
        self.seat_of = np.array([each.turn for each in tree.positions])[tree.node_of[kept]]
        self._decision_of: Indices = np.unique(tree.decision_of[kept], return_inverse=True)[1]
        self._keys = [*first_node]
        self._row_starts = np.flatnonzero(np.diff(tree.node_of[kept])) + 1

    def normalised(self, weights: Floats) -> Floats:
        """Chances in proportion to each decision's weights, or even ones if it has none."""
        weights = weights + 1e-200
        chances: Floats = weights / np.bincount(self._decision_of, weights)[self._decision_of]
        return chances

    def rounded(self, chances: Floats) -> dict[str, bytes]:
        """Rounding the running total keeps each decision's sum whole."""
        shares = np.diff(np.rint(np.cumsum(chances) * WHOLE), prepend=0).astype(np.uint8)
        rows = np.split(shares, self._row_starts)
        return {key: row.tobytes() for key, row in zip(self._keys, rows, strict=True)}
