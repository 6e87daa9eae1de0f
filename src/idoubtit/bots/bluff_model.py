"""How players tend to lie, and so what a claim says about the hand behind it.

The model: a player puts down what they hold of the rank, or one false card if they hold none, and
then keeps adding false cards, each with the chance `padding`, though less readily as the claim
grows easier to disprove. Bayes' rule turns that into an estimate of what a hidden play holds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from idoubtit.engine.rules import Rules

_PADS = 0.2
_SNEAKS = 0.2
_LEADS_WITH_NONE = 0.05
_PRIOR_PLAYS = 4
"""How many plays those three guesses count for, before any have been seen."""
_HOLDS_BACK = 0.15
"""How much rarer it is to play some of a rank than all of it."""
_CLAIMS_A_LACKING_RANK = {"up-or-down": 0.5, "same-up-or-down": 0.35, "any": 0.1}
"""How often a player claims a rank they lack, where they have others to choose from."""
_DECLINES_TO_PASS = 0.5
_LEAST_WILLINGNESS = 0.1


@dataclass(slots=True)
class Rate:
    """How often something happens: so many times in so many chances."""

    times: float
    chances: float

    def note(self, times: float, chances: float = 1) -> None:
        self.times += times
        self.chances += chances

    @property
    def value(self) -> float:
        return self.times / self.chances


class PlayEstimate(NamedTuple):
    """What a claim suggests: the chance it is true, and three expected numbers of cards."""

    truth: float
    held: float
    """Cards of the rank in the hand before the play."""
    played: float
    """Cards of the rank in the play."""
    padding: float
    """False cards in the play that its player could have done without."""


class BluffModel:
    """One player's way of lying, as far as it has been seen."""

    def __init__(self, rules: Rules) -> None:
        self.padding = Rate(_PADS * _PRIOR_PLAYS, _PRIOR_PLAYS)
        self.sneaking = Rate(_SNEAKS * _PRIOR_PLAYS * rules.sneaky, _PRIOR_PLAYS)
        self.leading_with_none = Rate(_LEADS_WITH_NONE * _PRIOR_PLAYS, _PRIOR_PLAYS)
        self._limit, self._copies = rules.max_cards, rules.cards_per_claim + rules.wild
        self._claims_lacking = _CLAIMS_A_LACKING_RANK.get(rules.sequence, 1.0)
        if rules.passing:
            self._claims_lacking *= _DECLINES_TO_PASS

    def given_a_lead(self, holdings: Sequence[float]) -> Sequence[float]:
        """The same chances, once the player has chosen that rank: the more held, the likelier."""
        none = self.leading_with_none.value
        weighted = [chance * (held * (1 - none) or none) for held, chance in enumerate(holdings)]
        total = sum(weighted)
        return [chance / total for chance in weighted]

    def estimate(self, count: int, holdings: Sequence[float]) -> PlayEstimate:
        """For a claim of `count` cards, by a player who holds n with the chance `holdings[n]`."""
        willingness = max(1 - (count - 1) / self._copies, _LEAST_WILLINGNESS)
        padding = self.padding.value * willingness
        total = true = held = played = padded = 0.0
        for holds, chance in enumerate(holdings):
            if holds >= count:
                chance *= 1 if count in (holds, self._limit) else _HOLDS_BACK
                true += chance
                played += chance * count
            else:
                needless = count - (holds or 1)
                chance *= padding**needless * (1 if holds else self._claims_lacking)
                played += chance * holds
                padded += chance * needless
            total += chance
            held += chance * holds
        if not total:  # a claim so wild that the chances underflow
            return PlayEstimate(0, 0, 0, count - 1)
        truth = true / total * (1 - self.sneaking.value)
        return PlayEstimate(truth, held / total, played / total, padded / total)
