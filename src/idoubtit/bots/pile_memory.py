"""Hard's memory: its own cards in the pile, and what each seat has claimed in this round."""

from collections.abc import Sequence
from typing import assert_never

from idoubtit.bots.hand_memory import HandMemory, dealt_at_random
from idoubtit.bots.rounds import true_cards_spent
from idoubtit.engine.cards import Claimable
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
        spent = int(spent * true_cards_spent(view.rules))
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


def deal_of(view: View) -> Dealt:
    dealt = view.events[0]
    assert isinstance(dealt, Dealt)
    return dealt
