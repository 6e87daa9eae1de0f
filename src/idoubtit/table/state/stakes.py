"""How much hangs on a reveal. It goes by what everyone knew before the cards were turned."""

from typing import Literal

from idoubtit.engine.rules import Rules
from idoubtit.table.state.history import ClaimLine, RevealLine
from idoubtit.table.state.match import Match

HighStakes = Literal["last-play", "big-pile", "last-life"]


def big_pile(rules: Rules) -> int:
    """The fewest cards that make a big pile: a quarter of them all."""
    return len(rules.cards) // 4


def high_stakes(match: Match) -> HighStakes | None:
    """Why the reveal that is being shown deserves a longer look, if it does."""
    if not isinstance(match.reveal, RevealLine):
        return None
    if lives := match.lives_at_deal:
        return "last-life" if 1 in (lives[match.reveal.by], lives[match.reveal.player]) else None
    claim = next(line for line in reversed(match.lines) if isinstance(line, ClaimLine))
    if claim.last:
        return "last-play"
    return "big-pile" if match.reveal.pile >= big_pile(match.game.rules) else None
