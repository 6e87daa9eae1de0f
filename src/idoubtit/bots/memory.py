"""Expert's memory, which follows every card that it has seen. See `hand_memory` for its use."""

from collections.abc import Sequence

from idoubtit.bots.bluff_model import BluffModel
from idoubtit.bots.locations import OUT, PILE, CardLocations
from idoubtit.bots.pile_memory import PileMemory, deal_of
from idoubtit.bots.rounds import is_one_by_one, true_cards_spent
from idoubtit.engine.actions import Play
from idoubtit.engine.cards import Card, Claimable
from idoubtit.engine.events import (
    Called,
    Cleared,
    Dealt,
    Discarded,
    Passed,
    Played,
    Reveal,
    Stood,
    WentOut,
)
from idoubtit.engine.view import View

_UNSHOWN_WEIGHT = 0.5
"""What a play that was never shown counts for, against one that was, in learning a habit."""
_USUALLY_CAUGHT = 0.3
_BLUFF_STEP = 0.3
"""How far the outcome of each bluff moves the running share of bluffs that are caught."""
_TRUE_PLAY_STEP = 0.07
"""How far each true play moves that share back to the usual one."""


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
            rules = self.view.rules
            if true != rules.max_cards and not is_one_by_one(rules):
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
        played = estimate.played * true_cards_spent(self.view.rules)
        share = played / estimate.held if estimate.held else 0
        self._cards.move_unseen(play.seat, play.rank, share, (put_down - played) / others)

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
