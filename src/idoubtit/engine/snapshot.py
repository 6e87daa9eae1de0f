"""The fields of a `View`. They are apart so that `view_json` and `view_text` can read them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from idoubtit.engine.cards import Card, Claimable, Rank
from idoubtit.engine.events import Event
from idoubtit.engine.rules import Rules
from idoubtit.engine.sequence import ranks_left

NEARLY_OUT = 4
"""Hints and announcements mention a rival's hand of this many cards or fewer."""


@dataclass(frozen=True, slots=True)
class Claim:
    """A play that may still be called. `last` is set when it emptied the player's hand."""

    seat: int
    rank: Claimable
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
    ranks: tuple[Claimable, ...]
    """What the seat on turn may claim; empty while a claim is open, and once the game is over."""
    may_pass: bool
    claim: Claim | None
    places: tuple[int, ...]
    events: Sequence[Event]
    discarded_ranks: tuple[Rank, ...] = ()
    """Those that have left the game under the `discard_sets` rule, in the order that they left."""
    lives: tuple[int, ...] = ()
    """Each seat's lives; empty in a game without them."""
    passed: tuple[int, ...] = ()
    """The seats that have passed since the last play, or under `passers_out` in this round."""
    face_up: bool = False
    """Whether the seat on turn must lead one card face up, and name it truly."""

    @property
    def max_cards(self) -> int | None:
        """The most cards that may be claimed on this turn; None for no limit."""
        return 1 if self.face_up else self.rules.max_cards

    def is_out(self, seat: int) -> bool:
        """Whether `seat` has no more part in the game: it has a place, or no life left."""
        return seat in self.places or (bool(self.lives) and not self.lives[seat])

    @property
    def in_play(self) -> tuple[int, ...]:
        """The seats that still play and call: not those that are out, or safe for this deal."""
        seats = range(self.rules.players)
        if self.lives:
            return tuple(seat for seat in seats if self.counts[seat] or seat == self.turn)
        return tuple(seat for seat in seats if seat not in self.places)

    @property
    def answerers(self) -> tuple[int, ...]:
        """The seats that may answer the open claim, with any that already have."""
        return self.rules.answerers(self.claim.seat, self.in_play) if self.claim else ()

    @property
    def may_believe(self) -> bool:
        """Whether `Believe` is an answer to the open claim, besides `Call` and `Accept`."""
        return self.claim is not None and self.rules.believe

    def coming_ranks(self, turns: int) -> tuple[Rank, ...]:
        """The ranks this seat is asked for on its next turns, unless a seat or a rank goes out.

        A turn it has now is the first of them. Empty where the coming ranks are not fixed.
        """
        step = self.rules.step
        has_turns = self.seat >= 0 and self.seat not in self.places
        if step is None or not has_turns or not (self.claim or len(self.ranks) == 1):
            return ()
        playing = self.in_play if self.places else range(self.rules.players)
        lap = len(playing)
        wait = (playing.index(self.seat) - playing.index(self.turn)) % lap
        if self.claim and not wait:
            wait = lap
        left = ranks_left(self.rules.pack_size, self.discarded_ranks)
        first = left.index(self.claim.rank if self.claim else self.ranks[0]) + step * wait
        return tuple([left[(first + step * lap * turn) % len(left)] for turn in range(turns)])
