"""How the levels play Lives, where a card matters only as true or false."""

from idoubtit.engine.rules import Rules

SOLVED_SEATS = range(2, 5)
"""The tables that play with one pack."""


def is_solved(rules: Rules) -> bool:
    """Whether these are rules of Lives that `solution` has a strategy for."""
    return bool(rules.lives) and rules.players in SOLVED_SEATS
