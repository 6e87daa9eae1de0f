"""What a seat knows of the cards it cannot see.

`HandMemory` looks only at the hand, `PileMemory` adds the seat's own cards in the pile, and
`Memory` follows every card it has seen. `master.memory.MasterMemory` is a fourth. Each answers the
same questions, so proofs, doubts and plans work with any of them.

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
from typing import Self, assert_never

from idoubtit.bots.bluff_model import BluffModel
from idoubtit.bots.locations import OUT, PILE, CardLocations
from idoubtit.bots.rounds import is_one_by_one
from idoubtit.engine.actions import Play
from idoubtit.engine.cards import Card, Claimable, Rank
from idoubtit.engine.events import (
    Believed,
    Called,
    Cleared,
    Dealt,
    Discarded,
    Event,
    Passed,
    Played,
    Reveal,
    Stood,
    WentOut,
)
from idoubtit.engine.view import View

_MOST_GATHERED = 0.8
"""The share of ranks that end up in a single hand, as piles are taken and the game goes on."""
_HALF_GATHERED = 60
"""The events, about two a turn, that it takes to get half-way there."""
_UNSHOWN_WEIGHT = 0.5
"""What a play that was never shown counts for, against one that was, in learning a habit."""
_USUALLY_CAUGHT = 0.3
_BLUFF_STEP = 0.3
"""How far the outcome of each bluff moves the running share of bluffs that are caught."""
_TRUE_PLAY_STEP = 0.07
"""How far each true play moves that share back to the usual one."""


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


class PileMemory(HandMemory):
    """Remembers its own cards in the pile, until the pile goes.

    It hands each new event to an `_on_` method, which the deeper memories extend.
    """

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._read = 1  # a memory starts from the first deal
        self._buried: list[Claimable] = []
        self._play: Played  # the latest
        self._round: dict[int, int] = {}
        """How many cards each seat has claimed in this round, the leader first."""
        self._open = 0
        """How many of them are in a claim that is not settled."""

    def update(self, view: View) -> None:
        super().update(view)
        for event in view.events[self._read :]:
            self._read_event(event)
            self._read += 1

    def buried(self, rank: Claimable) -> int:
        return self._buried.count(rank)

    def holdings(self, rival: int, rank: Claimable) -> Sequence[float]:
        """In a round: what `rival` may have begun it with, less what it has claimed since."""
        if not self._round or rank != self._play.rank:
            return super().holdings(rival, rank)
        view, leader = self.view, next(iter(self._round))
        claimed = self._round.get(rival, 0)
        wanted = self.at_most(rival, rank)
        if leader not in (rival, view.seat):
            wanted = max(wanted - self._round[leader], 0)
        at_first: Sequence[float] = dealt_at_random(
            wanted, view.counts[rival] + claimed, self._unseen()
        )
        if rival == leader:
            at_first = self.bluff_model(rival).given_a_lead(at_first)
        spent = claimed - (self._open if rival == self._play.seat else 0)
        if is_one_by_one(view.rules):  # where players bluff early to keep their true cards
            spent = spent * 2 // 3
        return [sum(at_first[: spent + 1]), *at_first[spent + 1 :]]

    def _unseen(self) -> int:
        return super()._unseen() - len(self._buried)

    def _read_event(self, event: Event) -> None:
        match event:
            case Played():
                self._on_played(event)
                if event.face_up:
                    self._on_stood(Stood(event.seat, event.count))
            case Stood():
                self._on_stood(event)
            case Called() | Believed():
                self._on_reveal(event)
            case Cleared():
                self._on_cleared(event)
            case Discarded():
                self._on_discarded(event)
            case WentOut():
                self._on_went_out(event)
            case Passed():
                self._on_passed(event)
            case Dealt():
                self._on_dealt(event)
            case _:
                assert_never(event)

    def _on_dealt(self, event: Dealt) -> None:
        self._forget_pile()

    def _on_played(self, event: Played) -> None:
        self._play, self._open = event, event.count
        if self.view.rules.sequence == "same" and not self.view.lives:
            self._round[event.seat] = self._round.get(event.seat, 0) + event.count

    def _on_stood(self, event: Stood) -> None:
        self._open = 0
        if self._play.seat == self.view.seat:
            self._buried += map(self.view.rules.claim_of, self._play.cards or ())

    def _on_reveal(self, event: Reveal) -> None:
        self._forget_pile()

    def _on_cleared(self, event: Cleared) -> None:
        self._forget_pile()

    def _on_passed(self, event: Passed) -> None:
        """A pass moves no cards."""

    def _on_discarded(self, event: Discarded) -> None:
        """No card of a full set can have been in the pile."""

    def _on_went_out(self, event: WentOut) -> None:
        """The pile is as it was."""

    def _forget_pile(self) -> None:
        self._buried.clear()
        self._round.clear()


class Memory(PileMemory):
    """Follows every card it has played, taken or seen shown, and how each player lies."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._caught_share = _USUALLY_CAUGHT
        self._bluff_models = [BluffModel(view.rules) for _ in view.counts]
        self._on_dealt(deal_of(view))

    def at_most(self, place: int, rank: Claimable) -> int:
        """The most cards of `rank` that `place` (a seat, `PILE` or `OUT`) can have, for certain."""
        return self._cards.at_most(place, rank)

    def at_least(self, place: int, rank: Claimable) -> int:
        """The fewest cards of `rank` that `place` can have, for certain."""
        return self._cards.at_least(place, rank)

    def saw_collected(self, rank: Claimable) -> bool:
        """Whether a rival was seen to take cards of `rank`, and has not claimed that rank since."""
        return any(rank in ranks for ranks in self._collected)

    def holdings(self, rival: int, rank: Claimable) -> Sequence[float]:
        holdings = self._cards.holdings(rival, rank)
        leads = self._is_leading(rival) and rank == self._play.rank
        return self._bluff_models[rival].given_a_lead(holdings) if leads else holdings

    def bluff_model(self, rival: int) -> BluffModel:
        return self._bluff_models[rival]

    @property
    def call_chance_without_proof(self) -> float:
        # Squared, because when few bluffs are caught it is mostly rivals' hands that catch them.
        return self._caught_share**2

    def _on_dealt(self, event: Dealt) -> None:
        self._cards = CardLocations(self.view.rules, self.view.seat, event)
        self._sizes = list(event.counts)
        self._pile = 0
        self._collected: list[set[Claimable]] = [set() for _ in event.counts]
        super()._on_dealt(event)

    def _on_stood(self, event: Stood) -> None:
        play, put_down = self._play, event.count
        if play.cards is None:
            self._guess_at(play, put_down)
        else:
            self._cards.move_seen(play.cards, play.seat, PILE)
            if not play.face_up:
                self._note_own(play.cards, called=False)
        self._count_play(put_down)
        super()._on_stood(event)

    def _on_reveal(self, event: Reveal) -> None:
        play = self._play
        self._cards.move_seen(event.cards, play.seat, PILE)
        if play.cards is None:
            true = len(Play(event.cards, play.rank).true_cards)
            needless = max(play.count - (true or 1), 0)
            model = self._bluff_models[play.seat]
            model.padding.note(needless, needless + 1)
            if self._is_leading(play.seat):
                model.leading_with_none.note(not true)
            if true != self.view.rules.max_cards or self.view.rules.step:
                self._cards.expect(play.seat, play.rank, 0)  # any more would have been played too
        else:
            self._note_own(event.cards, called=isinstance(event, Called))
        self._count_play(len(event.cards))
        if event.taker is not None and not self.view.lives:
            self._note_pile_taken(event, event.taker)
        super()._on_reveal(event)

    def _on_cleared(self, event: Cleared) -> None:
        self._cards.move_all(PILE, OUT)
        self._pile = 0
        super()._on_cleared(event)

    def _on_passed(self, event: Passed) -> None:
        if self._round:
            self._cards.expect(event.seat, self._play.rank, 0)

    def _on_discarded(self, event: Discarded) -> None:
        self._cards.discard(event.cards)
        self._sizes[event.seat] -= len(event.cards)

    def _on_went_out(self, event: WentOut) -> None:
        if not self.view.lives:  # where a place is not for an empty hand
            self._cards.rule_out(event.seat)
        self._collected[event.seat].clear()

    def _is_leading(self, seat: int) -> bool:
        """Whether the claim that is not settled is by `seat`, and the first of a round."""
        return self._round == {seat: self._open}

    def _guess_at(self, play: Played, put_down: int) -> None:
        """Move the chances that a rival's hidden play carried into the pile."""
        model = self._bluff_models[play.seat]
        estimate = model.estimate(play.count, self.holdings(play.seat, play.rank))
        padding = estimate.padding
        model.padding.note(_UNSHOWN_WEIGHT * padding, _UNSHOWN_WEIGHT * (padding + 1))
        self._cards.expect(play.seat, play.rank, estimate.held)
        others = max(self._sizes[play.seat] - estimate.held, 1)
        share = estimate.played / estimate.held if estimate.held else 0
        self._cards.move_unseen(play.seat, play.rank, share, (put_down - estimate.played) / others)

    def _note_pile_taken(self, event: Reveal, taker: int) -> None:
        if event.pile is None:
            self._cards.move_all(PILE, taker)
            self._collected[taker].update(self._buried, map(self.view.rules.claim_of, event.cards))
        else:
            self._cards.move_seen(event.pile, PILE, taker)
            self._cards.rule_out(PILE)
        self._sizes[taker] += self._pile
        self._pile = 0

    def _note_own(self, cards: Sequence[Card], called: bool) -> None:
        """Keep the running share of this seat's bluffs that are caught."""
        if Play(cards, self._play.rank, self._play.count).bluff:
            self._caught_share += _BLUFF_STEP * (called - self._caught_share)
        else:
            self._caught_share += _TRUE_PLAY_STEP * (_USUALLY_CAUGHT - self._caught_share)

    def _count_play(self, put_down: int) -> None:
        play = self._play
        self._bluff_models[play.seat].sneaking.note(put_down > play.count)
        self._collected[play.seat].discard(play.rank)
        self._sizes[play.seat] -= put_down
        self._pile += put_down


def deal_of(view: View) -> Dealt:
    dealt = view.events[0]
    assert isinstance(dealt, Dealt)
    return dealt


@lru_cache(maxsize=8192)
def dealt_at_random(wanted: int, size: int, unseen: int) -> tuple[float, ...]:
    """The chance of 0, 1, 2... of the `wanted` cards in a hand of `size` drawn from `unseen`."""
    hands = comb(unseen, size)
    return tuple(
        comb(wanted, count) * comb(unseen - wanted, size - count) / hands
        for count in range(min(wanted, size) + 1)
    )
