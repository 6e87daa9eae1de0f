"""What sets a habit off. Every cue goes only by what the whole table has seen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from idoubtit.engine.actions import Play
from idoubtit.engine.events import Called, Event, Played, Reveal
from idoubtit.engine.view import Claim, View

_BIG_PILE = 6


class Occasion(NamedTuple):
    """A claim, and the table as it was just before. `regular` is the seat that has the habit."""

    regular: int
    claim: Claim
    pile: int
    counts: Sequence[int]
    events: Sequence[Event]

    @classmethod
    def of_claim(cls, regular: int, view: View, claim: Claim) -> "Occasion":
        """The open `claim`, from the view of a seat that may answer it."""
        counts = list(view.counts)
        counts[claim.seat] += claim.count
        return cls(regular, claim, view.pile - claim.count, counts, view.events[:-1])

    @classmethod
    def of_play(cls, regular: int, view: View, play: Play) -> "Occasion":
        """The claim that the seat on turn would make with `play`."""
        claim = Claim(view.seat, play.rank, play.claimed, len(play.cards) == len(view.hand))
        return cls(regular, claim, view.pile, view.counts, view.events)


Cue = Callable[[Occasion], bool]


def claim_of(count: int) -> Cue:
    return lambda occasion: occasion.claim.count == count


def empty_pile(occasion: Occasion) -> bool:
    return not occasion.pile


def big_pile(occasion: Occasion) -> bool:
    return occasion.pile >= _BIG_PILE


def claimant_trails(occasion: Occasion) -> bool:
    """The claimant held more cards than the regular."""
    return occasion.counts[occasion.claim.seat] > occasion.counts[occasion.regular]


def grudge(occasion: Occasion) -> bool:
    """The claimant has caught the regular in a bluff, and has not been caught by it since."""
    pair = {occasion.claim.seat, occasion.regular}
    for event in reversed(occasion.events):
        if isinstance(event, Called) and event.bluff and {event.caller, event.player} == pair:
            return event.player == occasion.regular
    return False


def just_caught(occasion: Occasion) -> bool:
    """The claimant's play before this one was shown to be a bluff."""
    seat = occasion.claim.seat
    for event in reversed(occasion.events):
        if isinstance(event, Played) and event.seat == seat:
            return False
        if isinstance(event, Reveal) and event.player == seat:
            return event.bluff
    return False
