"""Master's memory: it keeps a `Tally` from the engine's events, and converts cards to counts."""

from collections.abc import Iterable
from dataclasses import replace

from idoubtit.bots.conduct import NOBODY
from idoubtit.bots.master.evidence import note_answers
from idoubtit.bots.master.moves import best_opening
from idoubtit.bots.master.tally import (
    RANKS,
    Cards,
    Tally,
    most_held,
    no_cards,
    note_call,
    note_claim,
    note_deal,
    note_opening,
    note_own_cards,
    note_stood,
)
from idoubtit.bots.pile_memory import PileMemory, deal_of
from idoubtit.engine.cards import Card, Claimable, Rank
from idoubtit.engine.events import Played, Reveal, Stood
from idoubtit.engine.view import View


class MasterMemory(PileMemory):
    """Only for rules that Master covers, where no pile is cleared and nobody believes."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        dealt, self.tally = deal_of(view), Tally()
        self.opening = Rank.ACE
        """The rank of the first claim, from which the tally counts."""
        hand = self.counted(dealt.hand)
        note_deal(self.tally, view.seat, hand, list(dealt.counts), dealt.first)

    def at_most(self, rival: int, rank: Claimable) -> int:
        return most_held(self.tally, rival, self._number(rank))

    def tally_to_act(self) -> tuple[Tally, Rank]:
        """The tally for a decision now, and the rank that it counts from.

        Where Master is to open and may name any rank, that is the rank it chooses.
        """
        if len(self.view.ranks) <= 1:
            return self.tally, self.opening
        tally, best = replace(self.tally, hand=[*self.tally.hand]), best_opening(self.tally)
        note_opening(tally, best)
        return tally, next(rank for rank in Rank if self._number(rank) == best)

    def counted(self, cards: Iterable[Card]) -> Cards:
        """How many of these cards have each rank, in the order of the tally."""
        counts = no_cards()
        for card in cards:
            counts[self._number(card.rank)] += 1
        return counts

    def _number(self, rank: Claimable) -> int:
        assert isinstance(rank, Rank)
        return _turns_after(self.opening, rank, self.view)

    def _on_played(self, event: Played) -> None:
        if not self.tally.turns and len(self.view.rules.ranks_after(None)) > 1:
            note_opening(self.tally, self._number(event.rank))
            assert isinstance(event.rank, Rank)
            self.opening = event.rank
        note_claim(self.tally, event.count)
        if event.cards:
            note_own_cards(self.tally, self.counted(event.cards))
        super()._on_played(event)

    def _on_stood(self, event: Stood) -> None:
        note_answers(self.tally, NOBODY)
        note_stood(self.tally)
        super()._on_stood(event)

    def _on_reveal(self, event: Reveal) -> None:
        assert event.taker is not None
        shown, pile = self.counted(event.cards), self.counted(event.pile or ())
        note_answers(self.tally, event.answerer)
        note_call(self.tally, event.answerer, shown, event.bluff, event.taker, pile)
        super()._on_reveal(event)


def _turns_after(opening: Rank, rank: Rank, view: View) -> int:
    return (rank - opening if view.rules.sequence == "up" else opening - rank) % RANKS


def from_hand(counts: Cards, view: View, opening: Rank) -> tuple[Card, ...]:
    """Cards of the view's hand that make up `counts`, which start from the rank `opening`."""
    wanted, cards = list(counts), []
    for card in view.hand:
        number = _turns_after(opening, card.rank, view)
        if wanted[number]:
            wanted[number] -= 1
            cards.append(card)
    return tuple(cards)
