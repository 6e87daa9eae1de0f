"""The fields of a `View`. They are apart so that `view_json` and `view_text` can read them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from idoubtit.engine.cards import Card, Rank
from idoubtit.engine.events import Event
from idoubtit.engine.rules import Rules
from idoubtit.engine.sequence import ranks_left

NEARLY_OUT = 4
"""Hints and announcements mention a rival's hand of this many cards or fewer."""


@dataclass(frozen=True, slots=True)
class Claim:
    """A play that may still be called. `last` is set when it emptied the player's hand."""

    seat: int
    rank: Rank
    count: int
    last: bool = False


class Snapshot(NamedTuple):
    """The game from one seat at one moment. It is immutable, and compares by value."""

    seat: int
    rules: Rules
    hand: tuple[Card, ...]
    """Sorted by rank, then suit."""
    counts: tuple[int, ...]
    """Each seat's number of cards. While another seat's claim is open, it is taken at its word."""
    pile: int
    turn: int
    """Whose turn it is; the claimant, while a claim is open."""
    ranks: tuple[Rank, ...]
    """What the seat on turn may claim; empty while a claim is open, and once the game is over."""
    may_pass: bool
    claim: Claim | None
    places: tuple[int, ...]
    events: Sequence[Event]
    discarded_ranks: tuple[Rank, ...] = ()
    """Those that have left the game under the `discard_sets` rule, in the order that they left."""

    @property
    def may_believe(self) -> bool:
        """Whether `Believe` is an answer to the open claim, besides `Call` and `Accept`."""
        return self.claim is not None and self.rules.believe

    def coming_ranks(self, turns: int) -> tuple[Rank, ...]:
        """The ranks this seat is asked for on its next turns, unless a seat or a rank goes out.

        A turn it has now is the first of them. Empty where the coming ranks are not fixed.
        """
        step = self.rules.step
        if step is None or self.seat in self.places or not (self.claim or len(self.ranks) == 1):
            return ()
        playing: Sequence[int] = range(self.rules.players)
        if self.places:
            playing = [seat for seat in playing if seat not in self.places]
        lap = len(playing)
        wait = (playing.index(self.seat) - playing.index(self.turn)) % lap
        if self.claim and not wait:
            wait = lap
        left = ranks_left(self.rules.pack_size, self.discarded_ranks)
        first = left.index(self.claim.rank if self.claim else self.ranks[0]) + step * wait
        return tuple([left[(first + step * lap * turn) % len(left)] for turn in range(turns)])
