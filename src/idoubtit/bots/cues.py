"""What sets a habit off. Every cue goes only by what the whole table has seen.

A regular's habit always follows its cue. A trait of the panel's makes a call likelier on one.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from idoubtit.engine.actions import Play
from idoubtit.engine.events import Called, Event, Played, Reveal
from idoubtit.engine.view import Claim, View

_BIG_PILE = 6


class Occasion(NamedTuple):
    """A claim, and the table as it was just before. `seat` is the one that has the habit."""

    seat: int
    claim: Claim
    pile: int
    counts: Sequence[int]
    events: Sequence[Event]

    @classmethod
    def of_claim(cls, seat: int, view: View, claim: Claim) -> "Occasion":
        """The open `claim`, from the view of a seat that may answer it."""
        counts = list(view.counts)
        counts[claim.seat] += claim.count
        return cls(seat, claim, view.pile - claim.count, counts, view.events[:-1])

    @classmethod
    def of_play(cls, seat: int, view: View, play: Play) -> "Occasion":
        """The claim that the seat on turn would make with `play`."""
        claim = Claim(view.seat, play.rank, play.claimed, len(play.cards) == len(view.hand))
        return cls(seat, claim, view.pile, view.counts, view.events)


Cue = Callable[[Occasion], bool]


def claim_of(count: int) -> Cue:
    return lambda occasion: occasion.claim.count == count


def claim_of_at_least(count: int) -> Cue:
    return lambda occasion: occasion.claim.count >= count


def leaves_at_most(count: int) -> Cue:
    return lambda occasion: occasion.counts[occasion.claim.seat] - occasion.claim.count <= count


def empty_pile(occasion: Occasion) -> bool:
    return not occasion.pile


def big_pile(occasion: Occasion) -> bool:
    return occasion.pile >= _BIG_PILE


def claimant_trails(occasion: Occasion) -> bool:
    """The claimant held more cards than the seat."""
    return occasion.counts[occasion.claim.seat] > occasion.counts[occasion.seat]


def was_caught_by_claimant(occasion: Occasion) -> bool:
    return _last_catch(occasion.events, occasion.claim.seat, occasion.seat) > 0


def has_not_got_even(occasion: Occasion) -> bool:
    """The claimant has caught the seat in a bluff, and has not been caught by it since."""
    events, seat, claimant = occasion.events, occasion.seat, occasion.claim.seat
    return _last_catch(events, claimant, seat) > _last_catch(events, seat, claimant)


def claimant_has_bluffed(occasion: Occasion) -> bool:
    """Some play of the claimant's has been shown to be a bluff."""
    shown = (event for event in occasion.events if isinstance(event, Reveal))
    return any(event.bluff and event.player == occasion.claim.seat for event in shown)


def just_caught(occasion: Occasion) -> bool:
    """The claimant's play before this one was shown to be a bluff."""
    seat = occasion.claim.seat
    for event in reversed(occasion.events):
        if isinstance(event, Played) and event.seat == seat:
            return False
        if isinstance(event, Reveal) and event.player == seat:
            return event.bluff
    return False


def _last_catch(events: Sequence[Event], caller: int, player: int) -> int:
    """The place in `events` at which `caller` last caught `player` in a bluff, or else 0."""
    for place in reversed(range(len(events))):
        match events[place]:
            case Called(bluff=True) as call if (call.caller, call.player) == (caller, player):
                return place
    return 0
