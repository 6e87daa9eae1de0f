"""One deal of Lives, with each card reduced to true or false.

Letting a claim go and then playing are one `Move`, since a seat learns nothing in between.
"""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from idoubtit.engine.actions import Accept, Action, Call, Play
from idoubtit.engine.cards import Rank
from idoubtit.engine.events import Dealt, Played
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View

_RULES = Rules(lives=1)
HAND_SIZE = _RULES.hand_size or 0
MOST_CARDS = _RULES.max_cards or 0


class Move(NamedTuple):
    """Put down so many true cards and so many false ones. With neither it is `CALL`."""

    true: int
    false: int

    @property
    def size(self) -> int:
        return self.true + self.false


CALL = Move(0, 0)


class Hand(NamedTuple):
    """All that a seat alone knows."""

    true: int
    false: int
    true_played: int = 0

    @property
    def true_dealt(self) -> int:
        return self.true + self.true_played

    def after(self, move: Move) -> "Hand":
        return Hand(self.true - move.true, self.false - move.false, self.true_played + move.true)


class Position(NamedTuple):
    """All that everyone knows. The seats that were dealt cards are numbered from the leader."""

    dealt: tuple[int, ...]
    """The size of each hand at first. A deal that was given to the game may have any sizes."""
    held: tuple[int, ...]
    turn: int = 0
    """Who is to call or play."""
    claims: tuple[int, ...] = ()
    """The size of each play so far."""
    claimant: int = 0
    """Who made the last of them."""

    @classmethod
    def start(cls, dealt: tuple[int, ...]) -> "Position":
        return cls(dealt, dealt)

    def after(self, size: int) -> "Position":
        held, seats = list(self.held), len(self.held)
        held[self.turn] -= size
        turn = (self.turn + 1) % seats
        while not held[turn]:
            turn = (turn + 1) % seats
        return Position(self.dealt, tuple(held), turn, (*self.claims, size), self.turn)

    @property
    def evenly_dealt(self) -> bool:
        """Whether every hand had the size that the rules deal."""
        return self.dealt.count(HAND_SIZE) == len(self.dealt)

    @property
    def holders(self) -> int:
        """How many seats still hold cards. A seat that alone does so must call."""
        return len(self.held) - self.held.count(0)

    @property
    def last_play(self) -> bool:
        """Whether the latest play emptied a hand."""
        return not self.held[self.claimant]

    def moves(self, hand: Hand) -> tuple[Move, ...]:
        """What the seat on turn may do with this hand."""
        if self.holders == 1:
            return (CALL,)
        return (CALL, *plays_from(hand)) if self.claims else plays_from(hand)


Odds = Mapping[Move, float]
Strategy = Callable[[Position, Hand], Odds]
"""A way to play a deal: the chance of each move, for the seat on turn."""


@cache
def plays_from(hand: Hand) -> tuple[Move, ...]:
    moves = map(Move._make, product(range(hand.true + 1), range(hand.false + 1)))
    return tuple(move for move in moves if 0 < move.size <= MOST_CARDS)


@cache
def hands_of(size: int) -> tuple[Hand, ...]:
    """Every hand that a seat with so many cards left of `HAND_SIZE` might have."""
    kinds = product(range(size + 1), range(HAND_SIZE - size + 1))
    return tuple(Hand(true, size - true, played) for true, played in kinds)


def seats_of(dealt: Dealt) -> tuple[int, ...]:
    """The seats that were dealt cards, clockwise from the leader."""
    clockwise = (*range(dealt.first, len(dealt.counts)), *range(dealt.first))
    return tuple(seat for seat in clockwise if dealt.counts[seat])


class Situation(NamedTuple):
    """The deal in progress, as the seat that is to move sees it."""

    view: View
    rank: Rank
    seats: tuple[int, ...]
    """The table's number for each seat of `position`."""
    position: Position
    hand: Hand

    @classmethod
    def of(cls, view: View) -> "Situation":
        plays: list[Played] = []
        for event in reversed(view.events):
            if isinstance(event, Dealt):
                break
            if isinstance(event, Played):
                plays.append(event)
        assert isinstance(event, Dealt)
        assert event.rank
        seats = seats_of(event)
        position = Position.start(tuple(event.counts[seat] for seat in seats))
        for play in reversed(plays):
            position = position.after(play.count)
        dealt = sum(card.counts_as(event.rank) for card in event.hand)
        true = sum(card.counts_as(event.rank) for card in view.hand)
        hand = Hand(true, len(view.hand) - true, dealt - true)
        return cls(view, event.rank, seats, position, hand)

    @property
    def next_seat(self) -> int:
        """Who will answer this seat's play."""
        return self.seats[self.position.after(0).turn]

    def play(self, move: Move) -> Play:
        true = [card for card in self.view.hand if card.counts_as(self.rank)]
        false = [card for card in self.view.hand if not card.counts_as(self.rank)]
        return Play((*true[: move.true], *false[: move.false]), self.rank)

    def actions(self, odds: Odds) -> dict[Action, float]:
        """The odds of the next action alone: the answer if a claim is open, or else the play."""
        call = odds.get(CALL, 0.0)
        if self.view.claim:
            return {Call(): call, Accept(): 1 - call}
        return {self.play(move): odds[move] / (1 - call) for move in odds if move != CALL}
