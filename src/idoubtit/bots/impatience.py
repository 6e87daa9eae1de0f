"""How the levels bring a long game to an end, whatever has held it up.

Only a call or a pass keeps a turn from taking cards out of a hand. So once a game has outlasted
their patience, the levels give up both, a little more each turn. When they have given them up
altogether, every turn sheds a card. A game between levels therefore lasts at most
`MOST_PATIENCE + RUNS_OUT_OVER` turns, and one more for each card.
"""

from idoubtit.engine.rules import Rules
from idoubtit.engine.view import Claim
from idoubtit.text import message

LETS_GO_REASON = message("reason-long-game")

MOST_PATIENCE = 600
RUNS_OUT_OVER = 100
"""The turns over which impatience rises from 0 to 1."""
_TURNS_A_SEAT = 25
_FEWEST_SEATS = 4
"""A smaller table has bigger hands, and so is given as long as one of this size."""
_LET_GO_AT_FIRST = 2
_LET_GO_AT_LAST = 6
"""The largest claim that is let go grows from the one size to the other."""


def patience_for(rules: Rules) -> int:
    """The turns that a game may take before it counts as long."""
    if rules.lives:  # every deal costs one, so play cannot go in circles
        return MOST_PATIENCE
    slowness = rules.packs * (2 if rules.max_cards == 1 else 1)
    return min(_TURNS_A_SEAT * max(rules.players, _FEWEST_SEATS) * slowness, MOST_PATIENCE)


def impatience_after(turns: int, patience: int) -> float:
    """From 0 to 1. It is the chance of giving up the right to pass, and decides `lets_go`."""
    return min(max(turns - patience, 0) / RUNS_OUT_OVER, 1)


def lets_go(claim: Claim, impatience: float) -> bool:
    """Whether to accept a claim unjudged: small ones first, and last plays only at the very end."""
    if impatience == 1:
        return True
    if impatience == 0 or claim.last:
        return False
    return claim.count <= _LET_GO_AT_FIRST + impatience * (_LET_GO_AT_LAST - _LET_GO_AT_FIRST)
