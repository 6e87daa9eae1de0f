"""A seat's observation, made from its `View` alone: named parts, joined into one vector.

Every number is a count of cards, or 0 or 1. Ranks run from ace to king, or suits fill the first
four of their places. Seats run clockwise from the observer, so that one policy can sit anywhere.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots.memory import Memory
from idoubtit.engine.cards import JOKER, RANKS, Claimable, Rank
from idoubtit.engine.events import Cleared, Dealt, Played, Reveal
from idoubtit.engine.view import View
from idoubtit.lab.environment.actions import Draft, position


def parts(draft: Draft, memory: Memory) -> dict[str, list[int]]:
    """The observation of the draft's seat, whose `memory` is up to date with the draft's view."""
    view = draft.view
    claim, rules, players = view.claim, view.rules, view.rules.players
    seats = [(view.seat + after) % players for after in range(players)]
    named: dict[str, list[int]] = {
        "hand": _by_rank(map(rules.claim_of, view.hand)),
        "picked": _by_rank(map(rules.claim_of, draft.picked)),
        "hidden": [draft.hidden],
        "counts": [view.counts[seat] for seat in seats],
        "out": [view.is_out(seat) for seat in seats],
        "turn": [seat == view.turn for seat in seats],
        "pile": [view.pile],
        "ranks": _by_rank(view.ranks),
        "claim": _by_rank([claim.rank] * claim.count if claim else ()),
        "last": [bool(claim and claim.last)],
        "buried": _for_each_claim(memory.buried, view),
        "claimed": _claims_in_pile(view, seats),
        "at_least": _bounds(memory.at_least, seats[1:], view),
        "at_most": _bounds(memory.at_most, seats[1:], view),
    }
    if rules.jokers:
        named["jokers"] = [
            memory.held(Rank.JOKER),
            draft.picked.count(JOKER),
            memory.buried(Rank.JOKER),
            *(memory.at_least(seat, Rank.JOKER) for seat in seats[1:]),
            *(memory.at_most(seat, Rank.JOKER) for seat in seats[1:]),
        ]
    if rules.discard_sets:
        named["discarded"] = _by_rank(view.discarded_ranks)
    if rules.open_lead:
        named["face_up"] = [view.face_up]
    if rules.passers_out:
        named["passed"] = [seat in view.passed for seat in seats]
    if rules.lives:
        named["lives"] = [view.lives[seat] for seat in seats]
    return named


def as_vector(named: dict[str, list[int]]) -> NDArray[np.float32]:
    return np.fromiter(chain.from_iterable(named.values()), np.float32)


def layout(named: dict[str, list[int]]) -> dict[str, slice]:
    """Where each part lies in the joined vector."""
    slices, start = {}, 0
    for name, values in named.items():
        slices[name] = slice(start, start := start + len(values))
    return slices


def _by_rank(ranks: Iterable[Claimable]) -> list[int]:
    counts = [0] * (len(RANKS) + 1)
    for rank in ranks:
        counts[position(rank)] += 1
    return counts[:-1]  # jokers have a part of their own


def _for_each_claim(count: Callable[[Claimable], int], view: View) -> list[int]:
    counts = [0] * len(RANKS)
    for claimed in view.rules.claimable:
        counts[position(claimed)] = count(claimed)
    return counts


def _bounds(bound: Callable[[int, Claimable], int], seats: list[int], view: View) -> list[int]:
    return [count for seat in seats for count in _for_each_claim(partial(bound, seat), view)]


def _claims_in_pile(view: View, seats: list[int]) -> list[int]:
    claimed: dict[int, list[Claimable]] = {seat: [] for seat in seats}
    for event in reversed(view.events):
        if isinstance(event, Reveal | Cleared | Dealt):
            break
        if isinstance(event, Played):
            claimed[event.seat] += [event.rank] * event.count
    return [count for ranks in claimed.values() for count in _by_rank(ranks)]
