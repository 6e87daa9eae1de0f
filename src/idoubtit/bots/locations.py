"""Where every card may be: a table of chances, with a row for each location and a column a card.

A location is a seat's hand, the pile, or out of the game. The chances are estimates, but a chance
becomes zero only when the card cannot be there. So the one table says both what is certain and
what is likely.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from operator import add, sub
from typing import TypeVar

from idoubtit.engine.cards import JOKER, Card, Claimable
from idoubtit.engine.events import Dealt
from idoubtit.engine.rules import Rules

PILE = -1
OUT = -2
"""Where a card is once its pile or its set has left the game, or if it was never dealt."""

_Kind = TypeVar("_Kind", bound=Hashable)

_MARGIN = 0.02
"""How far a guess stays from 0 and 1, so that it is never taken for a certainty."""


class CardLocations:
    """One seat's table of chances. `PILE` and `OUT` index its last two rows."""

    def __init__(self, rules: Rules, seat: int, dealt: Dealt) -> None:
        self._copies, self._ranks = _columns(rules)
        self._width = len(rules.cards)
        sizes = [*dealt.counts, self._width - sum(dealt.counts), 0]  # the hands, OUT and PILE
        sizes[seat] = 0
        unseen = sum(sizes)
        self._rows = [[size / unseen] * self._width for size in sizes]
        mine = self._rows[seat]
        for card in dealt.hand:
            self._fix(next(copy for copy in self._copies[card] if not mine[copy]), seat)

    def at_most(self, location: int, rank: Claimable) -> int:
        chances = self._rows[location][self._ranks[rank]]
        return len(chances) - chances.count(0)

    def at_least(self, location: int, rank: Claimable) -> int:
        columns = zip(*[row[self._ranks[rank]] for row in self._rows], strict=True)
        others = len(self._rows) - 1
        return sum(1 for column in columns if column[location] and column.count(0) == others)

    def holdings(self, location: int, rank: Claimable) -> list[float]:
        """The chance that `location` has no card of `rank`, one, two and so on."""
        spread = [1.0]
        for here in self._rows[location][self._ranks[rank]]:
            if here:
                away, carried = max(0.0, 1 - here), 0.0
                for count, chance in enumerate(spread):
                    spread[count] = chance * away + carried
                    carried = chance * here
                spread.append(carried)
        return spread

    def move_seen(self, cards: Iterable[Card], source: int, target: int) -> None:
        """These very cards went from `source` to `target`."""
        chances = self._rows[source]
        for card in cards:
            copies = self._copies[card]
            self._fix(copies[0] if len(copies) == 1 else self._pick_copy(copies, chances), target)

    def move_unseen(self, seat: int, rank: Claimable, share: float, other_share: float) -> None:
        """`seat` put about `share` of its cards of `rank` on the pile, and so of its others."""
        hand, columns = self._rows[seat], self._ranks[rank]
        share, other_share = _clamped(share), _clamped(other_share)
        moved = [chance * other_share for chance in hand]
        moved[columns] = [chance * share for chance in hand[columns]]
        self._rows[seat] = list(map(sub, hand, moved))
        self._rows[PILE] = list(map(add, self._rows[PILE], moved))

    def move_all(self, source: int, target: int) -> None:
        self._rows[target] = list(map(add, self._rows[target], self._rows[source]))
        self._rows[source] = [0.0] * self._width

    def discard(self, cards: Iterable[Card]) -> None:
        """These cards, and all their twins, have left the game."""
        for card in cards:
            for column in self._copies[card]:
                self._fix(column, OUT)

    def rule_out(self, location: int) -> None:
        """`location` is known to be empty, so whatever might have been there is elsewhere."""
        chances, self._rows[location] = self._rows[location], [0.0] * self._width
        for column, chance in enumerate(chances):
            if chance:
                self._rescale(column)

    def expect(self, seat: int, rank: Claimable, held: float) -> None:
        """Scale the chances towards `seat` having `held` cards of `rank`."""
        hand, columns = self._rows[seat], self._ranks[rank]
        possible = self.at_most(seat, rank)
        if not possible:
            return
        factor = _odds(held / possible) / _odds(sum(hand[columns]) / possible)
        for column in range(columns.start, columns.stop):
            if 0 < hand[column] < 1:
                hand[column] *= factor
                self._rescale(column)

    def _pick_copy(self, copies: range, chances: list[float]) -> int:
        """Pick which of several identical cards was seen.

        It may really have been another, so each of those inherits the locations of the one picked.
        """
        picked = max(copies, key=chances.__getitem__)
        total = sum(chances[copies.start : copies.stop])
        for copy in copies:
            if copy != picked and (mistaken := chances[copy] / total):
                for row in self._rows:
                    row[copy] += mistaken * (row[picked] - row[copy])
        return picked

    def _fix(self, column: int, location: int) -> None:
        for row in self._rows:
            row[column] = 0.0
        self._rows[location][column] = 1.0

    def _rescale(self, column: int) -> None:
        total = sum([row[column] for row in self._rows])
        for row in self._rows:
            row[column] /= total


def _clamped(chance: float) -> float:
    return min(max(chance, _MARGIN), 1 - _MARGIN)


def _odds(chance: float) -> float:
    chance = _clamped(chance)
    return chance / (1 - chance)


@lru_cache(maxsize=64)
def _columns(rules: Rules) -> tuple[dict[Card, range], dict[Claimable, slice]]:
    """The columns of each card, one for each of its twins, and of all that is true as a claim."""
    cards = sorted(rules.cards, key=lambda card: (card == JOKER, rules.claim_of(card), card))
    claims = _runs(map(rules.claim_of, cards))
    return _runs(cards), {claim: slice(run.start, run.stop) for claim, run in claims.items()}


def _runs(in_order: Iterable[_Kind]) -> dict[_Kind, range]:
    """The positions of each kind, where equal ones are next to each other."""
    runs: dict[_Kind, range] = {}
    for at, kind in enumerate(in_order):
        runs[kind] = range(runs[kind].start if kind in runs else at, at + 1)
    return runs
