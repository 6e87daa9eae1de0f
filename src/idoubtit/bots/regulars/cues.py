"""What sets a habit off. Every cue goes only by what the whole table has seen."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from idoubtit.engine.actions import Play
from idoubtit.engine.cards import Rank
from idoubtit.engine.events import Called, Event, Played
from idoubtit.engine.view import Claim, View

BIG_PILE = 6
_COURT = (Rank.JACK, Rank.QUEEN, Rank.KING)


class Occasion(NamedTuple):
    """A claim, and the table as it was just before. `regular` is the seat that has the habit."""

    regular: int
    claim: Claim
    pile: int
    counts: Sequence[int]
    events: Sequence[Event]
    """These may end with the claim itself."""
    is_made: bool
    """Whether they do."""

    @classmethod
    def of_claim(cls, regular: int, view: View, claim: Claim) -> "Occasion":
        """The open `claim`, from the view of a seat that may answer it."""
        counts = list(view.counts)
        counts[claim.seat] += claim.count
        return cls(regular, claim, view.pile - claim.count, counts, view.events, True)

    @classmethod
    def of_play(cls, regular: int, view: View, play: Play) -> "Occasion":
        """The claim that the seat on turn would make with `play`."""
        claim = Claim(view.seat, play.rank, play.claimed, len(play.cards) == len(view.hand))
        return cls(regular, claim, view.pile, view.counts, view.events, False)

    def since_last_play(self) -> Iterator[Event]:
        """What has happened since the claimant's play before this one, the latest first."""
        for index in reversed(range(len(self.events) - self.is_made)):
            event = self.events[index]
            if isinstance(event, Played) and event.seat == self.claim.seat:
                return
            yield event


Cue = Callable[[Occasion], bool]


def claim_of(count: int) -> Cue:
    return lambda occasion: occasion.claim.count == count


def court_claim(occasion: Occasion) -> bool:
    return occasion.claim.rank in _COURT


def empty_pile(occasion: Occasion) -> bool:
    return not occasion.pile


def big_pile(occasion: Occasion) -> bool:
    return occasion.pile >= BIG_PILE


def claimant_leads(occasion: Occasion) -> bool:
    """Of those who hold cards, the claimant held the fewest, and nobody held as few."""
    counts, seat = occasion.counts, occasion.claim.seat
    return all(held > counts[seat] for other, held in enumerate(counts) if held and other != seat)


def claimant_trails(occasion: Occasion) -> bool:
    """The claimant held more cards than the regular."""
    return occasion.counts[occasion.claim.seat] > occasion.counts[occasion.regular]


def claimant_caught_them(occasion: Occasion) -> bool:
    """It is the claimant's first play since catching the regular in a bluff."""
    caught = occasion.claim.seat, occasion.regular, True
    return any((call.caller, call.player, call.bluff) == caught for call in _calls(occasion))


def claimant_was_caught(occasion: Occasion) -> bool:
    """The claimant's play before this one was called, and was a bluff."""
    return any(call.player == occasion.claim.seat and call.bluff for call in _calls(occasion))


def _calls(occasion: Occasion) -> Iterator[Called]:
    return (event for event in occasion.since_last_play() if isinstance(event, Called))
