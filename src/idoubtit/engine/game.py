"""One game of Cheat, from the deal to the last place.

A game is always waiting: for the seat on turn to play or pass, or for answers to the open claim.
`apply` checks a move in full before it changes anything, then adds to each seat's events what
that seat could see of it. `view` is made from those events and the public counts.

With `lives`, a call ends the deal, and the move that makes it also begins the next.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import assert_never, get_args

from idoubtit.engine import lives
from idoubtit.engine.actions import Accept, Action, Believe, Call, IllegalMove, Pass, Play
from idoubtit.engine.cards import Card, Claimable, Rank
from idoubtit.engine.deal import Deal, Hands, full_sets, start_of_game, undealt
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
from idoubtit.engine.legality import check_face_up, check_play, why_not_waiting
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import Claim, View
from idoubtit.text import message

_ACTIONS = frozenset(get_args(Action))
# The same few hundred public values come up in every game, and finding one beats making one.
_claim, _played, _stood = cache(Claim), cache(Played), cache(Stood)
_WATCHER = -1
"""The seat number of someone who watches, and so sees only what is public."""
_Reveal = Callable[[tuple[Card, ...] | None], Event]
"""Makes a `Called` or a `Believed`, given the pile that its seat sees."""


class Game:
    """A game under way. Deal from `seed`, from the system's random source, or give the `hands`.

    With `hands`, a given `first` starts whatever the rules' `opening` is. With lives, `hands`
    are the first deal; or give the first few `deals` whole. The rest are drawn.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        seed: int | None = None,
        *,
        hands: Sequence[Sequence[Card]] | None = None,
        first: int | None = None,
        deals: Sequence[Deal] = (),
    ) -> None:
        self.rules = rules = rules or Rules()
        start = start_of_game(rules, seed, hands, first, deals)
        self.dealt = start.hands
        self.first = first = start.first
        self.deals = start.deals
        """With lives, every deal that the game may need. These must not reach a player."""
        self.deals_begun = 0
        self.lives = (rules.lives,) * rules.players if rules.lives else ()
        self.moves: list[tuple[int, Action]] = []
        """Every move made so far, with the seat that made it."""
        self.unasked_calls: dict[int, int] = {}
        """With lives, who had to call, by the number of the turn. Such a call is not a move."""
        self.turns = 0
        """How many plays and passes have been made."""
        self.turn = first
        self.waiting: tuple[int, ...] = ()
        """The seats that may act now: the one on turn, or all yet to answer the claim."""
        self.claim: Claim | None = None
        self.places: tuple[int, ...] = ()
        """Seats in the order they went out; the loser is not listed.

        With lives it is empty until the end, and then has every seat, the winner first.
        """

        self._in_game: tuple[int, ...] = ()
        self._hands: list[tuple[Card, ...]] = []
        self._counts: tuple[int, ...] = ()  # as announced: see `_extras`
        self._pile: list[Card] = []
        self._out_of_lives: tuple[int, ...] = ()  # the latest first
        self._discarded: list[Card] = []
        self._extras = 0  # cards of the open play beyond its claim, which only its player knows
        self._ranks: tuple[Claimable, ...] = ()
        self._discarded_ranks: tuple[Rank, ...] = ()
        self._may_pass = self._face_up = False
        self._passed: tuple[int, ...] = ()
        self._last_play = (first, Play((), Rank.ACE))
        self._events: list[list[Event]] = [[] for _ in range(rules.players + 1)]
        if rules.lives:
            self._begin_next_deal(first)
            return
        self._give_hands(self.dealt, first, None)
        if rules.discard_sets:
            for seat in self._clockwise_from(first):
                self._discard_sets(seat)
        if self._goes_on(first):
            self._begin_round(first)
            if rules.sequence != "same" and rules.opening != "any":
                self._may_pass = rules.passing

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
        """The cards that were dealt to nobody in this deal, which no player may see."""
        return undealt(self.rules, self._as_dealt)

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
            self.lives,
            self._passed,
            self._face_up,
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
            if self._face_up:
                check_face_up(action)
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
        self._ranks, self._may_pass = (), False
        if not self.rules.passers_out:
            self._passed = ()
        self.turns += 1
        if self._face_up:
            self._face_up = False
            self._tell(Played(seat, play.rank, count, tuple(play.cards), face_up=True))
            self._close_claim(leader=None)
            return
        self.claim = _claim(seat, play.rank, count, not hand)
        self.waiting = self.rules.answerers(seat, self._in_game)
        self._tell(_played(seat, play.rank, count, None))
        self._events[seat][-1] = Played(seat, play.rank, count, tuple(play.cards))
        if self.lives and not hand and len(self._in_game) == 2:
            (caller,) = self.waiting
            self.unasked_calls[self.turns] = caller
            self._call(caller)

    def _pass(self, seat: int) -> None:
        self.turns += 1
        self._passed += (seat,)
        self._tell(Passed(seat))
        ranks = self._ranks_after(self._ranks[0]) if self.rules.step else self._ranks
        self._begin_turn(seat + 1, ranks)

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
        reveal = partial(Called, caller, player, tuple(play.cards), bluff, taker)
        if self.lives:
            self._take_life(taker, reveal)
        else:
            self._give_pile(taker, reveal)
            self._close_claim(self.rules.leader_after(caller, player, answerer_right=bluff))

    def _believe(self, believer: int) -> None:
        player, play = self._last_play
        reveal = partial(Believed, believer, player, tuple(play.cards), play.bluff)
        if play.bluff:
            self._give_pile(believer, partial(reveal, believer))
        else:
            self._tell(reveal(None, None))
            self._clear_pile()
        self._close_claim(self.rules.leader_after(believer, player, answerer_right=not play.bluff))

    def _take_life(self, loser: int, reveal: _Reveal) -> None:
        self._tell_reveal(reveal, loser, ())
        self.claim, self.lives = None, lives.after_loss(self.lives, loser)
        if not self.lives[loser]:
            self._out_of_lives = (loser, *self._out_of_lives)
        leader = lives.next_leader(self.lives, loser)
        if len(self._out_of_lives) < self.rules.players - 1:
            self._begin_next_deal(leader)
            return
        self.waiting, self.places = (), (leader, *self._out_of_lives)
        for place, seat in enumerate(self.places, 1):
            self._tell(WentOut(seat, place))

    def _begin_next_deal(self, first: int) -> None:
        deal = self.deals[self.deals_begun]
        self._give_hands(deal.hands_of_those_with(self.lives), first, deal.rank)
        self._begin_turn(first, (deal.rank,))

    def _give_hands(self, hands: Hands, first: int, rank: Rank | None) -> None:
        self.deals_begun += 1
        self._as_dealt, self._hands = hands, list(hands)
        self._pile = []
        self._counts = tuple(map(len, hands))
        self._in_game = tuple(seat for seat, hand in enumerate(hands) if hand)
        for events, hand in zip(self._events, (*hands, ()), strict=True):
            events.append(Dealt(hand, self._counts, first, rank, self.lives))

    def _give_pile(self, taker: int, reveal: _Reveal) -> None:
        self._tell_reveal(reveal, taker, tuple(sorted(self._pile)))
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
                self._in_game = _without(self._in_game, seat)
                if self.lives:
                    continue  # safe until the next deal
                self.places += (seat,)
                self._tell(WentOut(seat, len(self.places)))
                if self.rules.ends_at_place(len(self.places)):
                    return False
        return True

    def _ranks_after(self, last: Claimable | None) -> tuple[Claimable, ...]:
        return self.rules.ranks_after(last, self._discarded_ranks)

    def _begin_round(self, leader: int) -> None:
        self._passed = ()
        self._begin_turn(leader, self._ranks_after(None))
        self._may_pass, self._face_up = False, self.rules.open_lead

    def _begin_turn(self, seat: int, ranks: tuple[Claimable, ...]) -> None:
        """Give the turn to the first who may have it, going clockwise from `seat` itself."""
        seats, all_passed = self._in_game, False
        if self._passed:
            yet_to_pass = tuple(each for each in seats if each not in self._passed)
            all_passed, seats = not yet_to_pass, yet_to_pass or seats
        if all_passed and self.rules.sequence == "same":
            self._clear_pile()
            self._begin_round(self._last_play[0])
            return
        self.turn = seats[bisect_left(seats, seat) % len(seats)]
        self.waiting = (self.turn,)
        self._ranks = ranks
        self._may_pass = self.rules.passing and not all_passed

    def _clockwise_from(self, seat: int) -> tuple[int, ...]:
        at = bisect_left(self._in_game, seat)
        return self._in_game[at:] + self._in_game[:at]

    def _tell(self, event: Event) -> None:
        for events in self._events:
            events.append(event)

    def _tell_reveal(self, reveal: _Reveal, taker: int, pile: tuple[Card, ...]) -> None:
        self._tell(reveal(None))
        self._events[taker][-1] = reveal(pile)


@cache
def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)
