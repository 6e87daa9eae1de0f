"""One game of Cheat, from the deal to the last place.

A game is always waiting: for the seat on turn to play or pass, or for answers to the open claim.
`apply` checks a move in full before it changes anything, then adds to each seat's events what
that seat could see of it. `view` is made from those events and the public counts.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, partial
from numbers import Integral
from random import Random, SystemRandom
from typing import assert_never, get_args

from idoubtit.engine.actions import Accept, Action, Believe, Call, IllegalMove, Pass, Play
from idoubtit.engine.cards import Card, Rank
from idoubtit.engine.deal import Hands, checked_hands, deal, first_seat, full_sets, undealt
from idoubtit.engine.events import (
    Believed,
    Called,
    Cleared,
    Dealt,
    Discarded,
    Event,
    Events,
    Passed,
    Played,
    Stood,
    WentOut,
)
from idoubtit.engine.legality import check_play, why_not_waiting
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import Claim, View
from idoubtit.text import message

_ACTIONS = frozenset(get_args(Action))
# The same few hundred public values come up in every game, and finding one beats making one.
_claim, _played, _stood = cache(Claim), cache(Played), cache(Stood)
_WATCHER = -1
"""The seat number of someone who watches, and so sees only what is public."""


class Game:
    """A game under way. Deal from `seed`, from the system's random source, or give the `hands`.

    With `hands`, a given `first` starts whatever the rules' `opening` is.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        *,
        hands: Sequence[Sequence[Card]] | None = None,
        first: int | None = None,
    ) -> None:
        self.rules = rules = rules or Rules()
        seed = int(seed) if isinstance(seed, Integral) else seed  # Random refuses NumPy's
        rng = SystemRandom() if seed is None else Random(seed)
        as_given = hands is not None and first is not None
        if first is None:
            first = rng.randrange(rules.players) if hands is None else 0
        if first not in range(rules.players):
            last, found = rules.players - 1, f"{first!r:.40}"
            raise ValueError(message("record-not-a-seat", field="first", last=last, found=found))
        first = int(first)
        self.dealt = deal(rules, rng, first) if hands is None else checked_hands(rules, hands)
        self.first = first = first if as_given else first_seat(rules, self.dealt, first)
        self.moves: list[tuple[int, Action]] = []
        """Every move made so far, with the seat that made it."""
        self.turns = 0
        """How many plays and passes have been made."""
        self.turn = first
        self.waiting: tuple[int, ...] = ()
        """The seats that may act now: the one on turn, or all yet to answer the claim."""
        self.claim: Claim | None = None
        self.places: tuple[int, ...] = ()
        """Seats in the order they went out; the loser is not listed."""

        self._in_game = tuple(range(rules.players))
        self._hands = list(self.dealt)
        self._pile: list[Card] = []
        self._discarded: list[Card] = []
        self._counts = tuple(map(len, self._hands))  # as announced: see `_extras`
        self._extras = 0  # cards of the open play beyond its claim, which only its player knows
        self._ranks: tuple[Rank, ...] = ()
        self._discarded_ranks: tuple[Rank, ...] = ()
        self._may_pass = False
        self._passes = 0
        self._last_play = (first, Play((), Rank.ACE))
        self._events: list[list[Event]] = [
            [Dealt(hand, self._counts, first)] for hand in (*self._hands, ())
        ]
        if rules.discard_sets:
            for seat in self._clockwise_from(first):
                self._discard_sets(seat)
        if self._goes_on(first):
            self._begin_turn(first, self._ranks_after(None))
            self._may_pass &= rules.sequence != "same" and rules.opening != "any"

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def hands(self) -> Hands:
        """Every seat's cards. Like `pile` and `discarded`, this must not reach a player."""
        return tuple(self._hands)

    @property
    def pile(self) -> tuple[Card, ...]:
        return tuple(self._pile)

    @property
    def discarded(self) -> tuple[Card, ...]:
        """The cards that have left the game."""
        return tuple(self._discarded)

    @property
    def set_aside(self) -> tuple[Card, ...]:
        """The cards that were dealt to nobody, which no player may see."""
        return undealt(self.rules, self.dealt)

    def view(self, seat: int) -> View:
        """All that `seat` knows."""
        if not 0 <= seat < self.rules.players:
            raise ValueError(f"there is no seat {seat} at a table of {self.rules.players}")
        return self._view(seat)

    def public_view(self) -> View:
        """All that a watcher knows, as the view of a seat -1 with no cards."""
        return self._view(_WATCHER)

    def _view(self, seat: int) -> View:
        counts, pile = self._counts, len(self._pile) - self._extras
        if self._extras and seat == self.turn:
            counts, pile = tuple(map(len, self._hands)), len(self._pile)
        fields = (
            seat,
            self.rules,
            () if seat == _WATCHER else self._hands[seat],
            counts,
            pile,
            self.turn,
            self._ranks,
            self._may_pass,
            self.claim,
            self.places,
            Events(self._events[seat]),
            self._discarded_ranks,
        )
        return tuple.__new__(View, fields)  # twice as quick as View(*fields)

    def check(self, seat: int, action: Action) -> None:
        """Raise `IllegalMove` if `apply` would."""
        if seat not in self.waiting:
            raise IllegalMove(why_not_waiting(self.public_view(), seat))
        kind = type(action)
        if kind not in _ACTIONS:
            raise IllegalMove(f"{action!r:.40} is not a Play, Pass, Call, Accept or Believe")
        if self.claim:
            if kind is Play or kind is Pass:
                raise IllegalMove(message("illegal-claim-open"))
            if kind is Believe and not self.rules.believe:
                raise IllegalMove(message("illegal-no-believing"))
        elif isinstance(action, Play):
            check_play(action, self._hands[seat], self._ranks, self.rules)
        elif kind is not Pass:
            raise IllegalMove(message("illegal-no-claim"))
        elif not self._may_pass:
            raise IllegalMove(
                message("illegal-pass-now") if self.rules.passing else message("illegal-no-passing")
            )

    def apply(self, seat: int, action: Action) -> None:
        """Make a move, or raise `IllegalMove` and leave the game as it was."""
        self.check(seat, action)
        seat = int(seat)  # it may be NumPy's kind of whole number, which records cannot hold
        if isinstance(action, Accept):
            self._accept(seat)
        elif isinstance(action, Play):
            # A copy, since the caller may go on to change its list of cards.
            rank = self._ranks[self._ranks.index(action.rank)]
            action = Play(tuple(action.cards), rank, action.count and int(action.count))
            self._play(seat, action)
        elif isinstance(action, Call):
            self._call(seat)
        elif isinstance(action, Believe):
            self._believe(seat)
        elif isinstance(action, Pass):
            self._pass(seat)
        else:
            assert_never(action)
        self.moves.append((seat, action))

    def _play(self, seat: int, play: Play) -> None:
        hand, count, counts = list(self._hands[seat]), play.claimed, list(self._counts)
        for card in play.cards:
            del hand[bisect_left(hand, card)]
        counts[seat] -= count
        self._hands[seat], self._counts = tuple(hand), tuple(counts)
        self._pile += play.cards
        self._extras = len(play.cards) - count
        self._last_play = (seat, play)
        self._ranks, self._may_pass, self._passes = (), False, 0
        self.turns += 1
        self.claim = _claim(seat, play.rank, count, not hand)
        self.waiting = self.rules.answerers(seat, self._in_game)
        self._tell(_played(seat, play.rank, count, None))
        self._events[seat][-1] = Played(seat, play.rank, count, tuple(play.cards))

    def _pass(self, seat: int) -> None:
        self.turns += 1
        self._passes += 1
        self._tell(Passed(seat))
        if self.rules.step:
            self._begin_turn(seat + 1, self._ranks_after(self._ranks[0]))
        elif self.rules.sequence == "same" and self._all_passed():
            self._clear_pile()
            self._begin_round(self._last_play[0])
        else:
            self._begin_turn(seat + 1, self._ranks)

    def _accept(self, seat: int) -> None:
        self.waiting = _without(self.waiting, seat)
        if not self.waiting:
            player, play = self._last_play
            self._tell(_stood(player, len(play.cards)))
            self._close_claim(leader=None)

    def _call(self, caller: int) -> None:
        player, play = self._last_play
        bluff = play.bluff
        taker = player if bluff else caller
        self._give_pile(taker, partial(Called, caller, player, tuple(play.cards), bluff, taker))
        if self.rules.sequence != "same":
            self._close_claim(leader=None)
        elif bluff:
            self._close_claim(leader=caller)
        else:
            self._close_claim(leader=caller + 1 if self.rules.believe else player)

    def _believe(self, believer: int) -> None:
        player, play = self._last_play
        reveal = partial(Believed, believer, player, tuple(play.cards), play.bluff)
        if play.bluff:
            self._give_pile(believer, partial(reveal, believer))
            self._close_claim(leader=believer + 1)
        else:
            self._tell(reveal(None, None))
            self._clear_pile()
            self._close_claim(leader=believer)

    def _give_pile(self, taker: int, event: Callable[[tuple[Card, ...] | None], Event]) -> None:
        self._tell(event(None))
        self._pile.sort()
        self._events[taker][-1] = event(tuple(self._pile))
        self._hands[taker] = tuple(sorted([*self._hands[taker], *self._pile]))
        self._pile = []
        if self.rules.discard_sets:
            self._discard_sets(taker)

    def _discard_sets(self, seat: int) -> None:
        for rank in full_sets(self.rules, self._hands[seat]):
            cards = tuple(card for card in self._hands[seat] if card.rank == rank)
            self._hands[seat] = tuple(card for card in self._hands[seat] if card.rank != rank)
            self._discarded += cards
            self._discarded_ranks += (rank,)
            self._tell(Discarded(seat, rank, cards))

    def _clear_pile(self) -> None:
        self._tell(Cleared(len(self._pile)))
        self._discarded += self._pile
        self._pile = []

    def _close_claim(self, leader: int | None) -> None:
        """Settle the claim, then start a round from `leader`, or go on to the next seat."""
        player, play = self._last_play
        self.claim, self._extras = None, 0
        if not self._goes_on(player):
            self.waiting = ()
        elif leader is None:
            self._begin_turn(player + 1, self._ranks_after(play.rank))
        else:
            self._begin_round(leader)

    def _goes_on(self, first: int) -> bool:
        """Count the hands, place the empty ones from `first` on, and say whether play goes on."""
        self._counts = tuple(map(len, self._hands))
        for seat in self._clockwise_from(first) if 0 in self._counts else ():
            if not self._counts[seat]:
                self.places += (seat,)
                self._in_game = _without(self._in_game, seat)
                self._tell(WentOut(seat, len(self.places)))
                if self.rules.ends_at_place(len(self.places)):
                    return False
        return True

    def _ranks_after(self, last: Rank | None) -> tuple[Rank, ...]:
        return self.rules.ranks_after(last, self._discarded_ranks)

    def _begin_round(self, leader: int) -> None:
        self._begin_turn(leader, self._ranks_after(None))
        self._may_pass = False

    def _begin_turn(self, seat: int, ranks: tuple[Rank, ...]) -> None:
        self.turn = self._in_game_from(seat)
        self.waiting = (self.turn,)
        self._ranks = ranks
        self._may_pass = self.rules.passing and not self._all_passed()

    def _all_passed(self) -> bool:
        return self._passes >= len(self._in_game)

    def _in_game_from(self, seat: int) -> int:
        """The first seat still in the game, going clockwise from `seat` itself."""
        return self._in_game[bisect_left(self._in_game, seat) % len(self._in_game)]

    def _clockwise_from(self, seat: int) -> tuple[int, ...]:
        at = bisect_left(self._in_game, seat)
        return self._in_game[at:] + self._in_game[:at]

    def _tell(self, event: Event) -> None:
        for events in self._events:
            events.append(event)


@cache
def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)
