"""The environment's 31 actions, which are the same under any rules, and one more for jokers.

A hand can make far too many plays to number them all, so a play is built in steps: pick its
cards one at a time, hide any that will not be claimed, then claim a rank. Where the rules claim
suits, those take the places of the first four ranks, and a card is picked by its suit.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from idoubtit.engine.actions import Accept, Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import JOKER, RANKS, SUITS, Card, Claimable, Suit
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View

PICK = 0
"""`PICK + rank - 1` adds a card of that rank to the play."""
CLAIM = PICK + len(RANKS)
"""`CLAIM + rank - 1` puts the picked cards down as that rank."""
HIDE = CLAIM + len(RANKS)
"""Claim one card fewer than are picked, under the `sneaky` rule. No card is picked after it."""
PASS, ACCEPT, CALL, BELIEVE, ACTIONS = range(HIDE + 1, HIDE + 6)
PICK_JOKER = ACTIONS
"""Adds a joker to the play. It exists only under rules that have them."""

_WHOLE_MOVES: dict[int, Action] = {PASS: Pass(), ACCEPT: Accept(), CALL: Call(), BELIEVE: Believe()}


def action_count(rules: Rules) -> int:
    return ACTIONS + (rules.jokers > 0)


def position(claimed: Claimable) -> int:
    """Where a rank or a suit comes among the picks, the claims and the parts of an observation."""
    return SUITS.index(claimed) if isinstance(claimed, Suit) else claimed - 1


def pick_of(card: Card, rules: Rules) -> int:
    """The action that picks this card."""
    return PICK_JOKER if card == JOKER else PICK + position(rules.claim_of(card))


@dataclass
class Draft:
    """The move that a seat is making, as far as it has got."""

    view: View
    picked: list[Card] = field(default_factory=list)
    hidden: int = 0

    def mask(self) -> NDArray[np.int8]:
        view, mask = self.view, np.zeros(action_count(self.view.rules), np.int8)
        if view.claim:
            mask[[ACCEPT, CALL, BELIEVE]] = 1, 1, view.may_believe
            return mask
        picked, held = len(self.picked), len(view.hand)
        if view.face_up and picked:
            true_as = filter(self.picked[0].counts_as, view.ranks)
            mask[[CLAIM + position(claimed) for claimed in true_as]] = 1
            return mask
        if not self.hidden and view.rules.claim_counts(picked + 1, held):
            mask[[pick_of(card, view.rules) for card in self._unpicked()]] = 1
        claimed, counts = picked - self.hidden, view.rules.claim_counts(picked, held)
        mask[[CLAIM + position(rank) for rank in view.ranks]] = picked > 0 and claimed in counts
        mask[HIDE] = bool(counts) and claimed > counts.start
        mask[PASS] = view.may_pass and not picked
        return mask

    def take(self, action: int) -> Action | None:
        """Take an action that the mask allows. Returns the move, once there is a whole one."""
        if action < CLAIM or action == PICK_JOKER:
            rules = self.view.rules
            self.picked.append(next(c for c in self._unpicked() if pick_of(c, rules) == action))
        elif action < HIDE:
            count = len(self.picked) - self.hidden if self.hidden else None
            claimed = next(rank for rank in self.view.ranks if CLAIM + position(rank) == action)
            return Play(self.picked, claimed, count)
        elif action == HIDE:
            self.hidden += 1
        return _WHOLE_MOVES.get(action)

    def _unpicked(self) -> list[Card]:
        cards = list(self.view.hand)
        for card in self.picked:
            cards.remove(card)
        return cards
