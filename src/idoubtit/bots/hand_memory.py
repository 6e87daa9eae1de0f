"""What a seat knows of the cards it cannot see.

`HandMemory` looks only at the hand, `pile_memory.PileMemory` adds the seat's own cards in the pile,
and `memory.Memory` follows every card it has seen. `master.memory.MasterMemory` is a fourth. Each
answers the same questions, so proofs, doubts and plans work with any of them.

Call `update` with a view before asking. It reads only the events that are new, so a memory may
start in mid-game, skip views or see one twice. The cards of a claim that is still open count as
being in their player's hand. A `rank` is a suit where the rules claim suits. Jokers are counted
apart, as the rank `Rank.JOKER`, except by `most_true` and `true_holdings`.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb
from typing import Self

from idoubtit.bots.bluff_model import BluffModel
from idoubtit.engine.cards import Claimable, Rank
from idoubtit.engine.events import (
    Called,
    Event,
    Passed,
    Played,
)
from idoubtit.engine.view import View

_MOST_GATHERED = 0.8
"""The share of ranks that end up in a single hand, as piles are taken and the game goes on."""
_HALF_GATHERED = 60
"""The events, about two a turn, that it takes to get half-way there."""


class HandMemory:
    """Remembers nothing: every card outside the hand could be anywhere."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.turns = 0
        """How many plays and passes have been made."""
        self.own_calls: list[Called] = []
        self._note_moves(view.events)
        self._usual_bluff_model = BluffModel(view.rules)
        self._hand = Counter(map(view.rules.claim_of, view.hand))

    @classmethod
    def at(cls, view: View, earlier: Self | None = None) -> Self:
        """A memory that is up to date with `view`.

        It is `earlier`, updated, unless that has read further or is of another seat or game.
        """
        memory = earlier if earlier and earlier._comes_before(view) else cls(view)
        memory.update(view)
        return memory

    def update(self, view: View) -> None:
        if view.hand != self.view.hand:
            self._hand = Counter(map(view.rules.claim_of, view.hand))
        self._note_moves(view.events[len(self.view.events) :])
        self.view = view

    def copies(self, rank: Claimable) -> int:
        """How many cards of `rank` there are, apart from those in sets that were discarded."""
        rules, gone = self.view.rules, self.view.discarded_ranks
        if gone:
            return sum(
                [rules.claim_of(card) == rank for card in rules.cards if card.rank not in gone]
            )
        return rules.wild if rank is Rank.JOKER else rules.cards_per_claim

    def held(self, rank: Claimable) -> int:
        """How many cards of `rank` are in this seat's own hand."""
        return self._hand.get(rank, 0)

    def buried(self, rank: Claimable) -> int:
        """How many cards of `rank` this seat remembers putting in the pile."""
        return 0

    def at_most(self, rival: int, rank: Claimable) -> int:
        """The most cards of `rank` that `rival` can have. This is certain."""
        return self.copies(rank) - self.held(rank) - self.buried(rank)

    def most_true(self, rival: int, rank: Claimable) -> int:
        """The most cards that `rival` can have which are true as `rank`. This is certain."""
        jokers = self.at_most(rival, Rank.JOKER) if self.view.rules.jokers else 0
        return self.at_most(rival, rank) + jokers

    def true_holdings(self, rival: int, rank: Claimable, use_jokers: float = 1) -> Sequence[float]:
        """As `holdings`, with the rival's jokers added in with the chance `use_jokers`."""
        plain = self.holdings(rival, rank)
        if not self.view.rules.jokers:
            return plain
        jokers = [chance * use_jokers for chance in self.holdings(rival, Rank.JOKER)]
        jokers[0] += 1 - use_jokers
        spread = [0.0] * (len(plain) + len(jokers) - 1)
        for (count, chance), (wild, also) in product(enumerate(plain), enumerate(jokers)):
            spread[count + wild] += chance * also
        return spread

    def holdings(self, rival: int, rank: Claimable) -> Sequence[float]:
        """The chance that `rival` has no card of `rank`, one, two and so on.

        Early on, the unseen cards lie as they were dealt. Later they tend to lie together.
        """
        view = self.view
        size = view.counts[rival]
        if view.claim and view.claim.seat == rival:
            size += view.claim.count
        wanted, unseen = self.at_most(rival, rank), self._unseen()
        at_random = dealt_at_random(wanted, size, unseen)
        # A suit is too large to gather in one hand, and a set that gathers may leave the game.
        if size < wanted or view.rules.claims == "suit" or view.rules.discard_sets:
            return at_random
        gathered = _MOST_GATHERED * len(view.events) / (len(view.events) + _HALF_GATHERED)
        spread = [chance * (1 - gathered) for chance in at_random]
        spread[0] += gathered * (1 - size / unseen)
        spread[-1] += gathered * size / unseen
        return spread

    def bluff_model(self, rival: int) -> BluffModel:
        return self._usual_bluff_model

    @property
    def call_chance_without_proof(self) -> float:
        """The chance that a bluff of this seat's is called, though no rival's hand disproves it."""
        return 0.0

    def _note_moves(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, (Played, Passed)):
                self.turns += 1
            elif isinstance(event, Called) and event.caller == self.view.seat:
                self.own_calls.append(event)

    def _unseen(self) -> int:
        view = self.view
        discarded = len(view.discarded_ranks) * view.rules.copies
        return len(view.rules.cards) - len(view.hand) - discarded

    def _comes_before(self, view: View) -> bool:
        known = self.view.events
        return view.events[0] is known[0] and len(view.events) >= len(known)


@lru_cache(maxsize=8192)
def dealt_at_random(wanted: int, size: int, unseen: int) -> tuple[float, ...]:
    """The chance of 0, 1, 2... of the `wanted` cards in a hand of `size` drawn from `unseen`."""
    hands = comb(unseen, size)
    return tuple(
        comb(wanted, count) * comb(unseen - wanted, size - count) / hands
        for count in range(min(wanted, size) + 1)
    )
