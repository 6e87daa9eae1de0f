"""The scripted opponents of training: one player, whose habits are drawn for each line-up.

Self-play alone would never show Master a rival who calls everything, or never calls, or pads
every play. None of them is one of the game's own levels.
"""

from dataclasses import dataclass
from math import log

import numpy as np
from numpy.random import Generator

from idoubtit.bots.master.moves import ACCEPT, CALL, MOST_CARDS, move_of
from idoubtit.bots.master.observation import rival, traced
from idoubtit.bots.master.tally import COPIES, RANKS, Tally, coming_rank, due, most_held, not_mine

NOTHING, HAND, OWN_PILE, EVERYTHING = range(4)
_BIG_CLAIM = 3
_PLANNED_TURNS = 7
_NO_PLAN = -1
_TURN_COST, _HOPELESS = 0.35, 7.0
_LEAST_RISK, _MOST_RISK = 0.1, 0.95


@dataclass(slots=True)
class ScriptSettings:
    remembers: int = NOTHING
    forgets: float = 0.0
    """The chance that it goes by its hand alone."""
    calls_proof: float = 0.0
    """The chance that it calls a claim which its tally disproves."""
    calls_doubt: float = 0.0
    """The chance that it calls a claim which only just could be true, on a pile it can bear."""
    bearable_pile: int = 0
    calls_anything: float = 0.0
    calls_last: float = 0.0
    calls_big: float = 0.0
    calls_held: float = 0.0
    """The chance that it calls while holding three of the rank; less with fewer."""
    calls_leader: float = 0.0
    """The chance that it calls a play that leaves fewer cards than `calls_leader_under`."""
    calls_leader_under: int = 0
    calls_pile_under: int = 0
    grudge: float = 0.0
    """The chance that it calls a player whom it knows to have lied."""
    shy_of: int = 0
    """If not 0, the pile that halves its optional lies and its calls on suspicion."""
    once_caught: float = 1.0
    """What being caught multiplies its optional lies by; likewise a wrong call, its suspicions."""
    once_wrong: float = 1.0
    pads: float = 0.0
    """The chance that it adds false cards to true ones, on a pile under `pads_under`."""
    pads_under: int = 0
    pads_at_risk: float = 0.0
    """It pads only where the chance of being disproved seems less than this."""
    false_cards: int = 0
    bluffs_two: float = 0.0
    opens_with: int = 0
    """The least it bluffs with on an empty pile."""
    careless: bool = False
    """It bluffs with any cards, not those it needs latest."""
    plans_from: int = 0


def choose_answer(habits: ScriptSettings, tally: Tally, rng: Generator) -> int:
    remembers = HAND if rng.random() < habits.forgets else habits.remembers
    spare = _thought_possible(remembers, tally) - tally.claim
    tight = spare - _likely_elsewhere(remembers, tally) < 0.5
    chance = _suspicion(habits, tally, tight)
    if tally.counts[tally.turn] == 0:
        chance = habits.calls_last
    if spare < 0:
        chance += (1 - chance) * habits.calls_proof
    return CALL if rng.random() < chance else ACCEPT


def _suspicion(habits: ScriptSettings, tally: Tally, tight: bool) -> float:
    urge = (
        habits.calls_anything
        + habits.calls_doubt * (tight and tally.pile <= habits.bearable_pile)
        + habits.calls_big * (tally.claim >= _BIG_CLAIM)
        + habits.calls_held * tally.hand[due(tally)] / (COPIES - 1)
        + habits.calls_leader * (tally.counts[tally.turn] < habits.calls_leader_under)
        + habits.grudge * (tally.lies[tally.turn] > 0)
        + (tally.pile < habits.calls_pile_under)
    )
    urge *= habits.once_wrong if tally.wrong_calls[tally.me] else 1.0
    return min(urge * _nerve(habits, tally), 1.0)


def _nerve(habits: ScriptSettings, tally: Tally) -> float:
    return 1 / (1 + (tally.pile / habits.shy_of) ** 2) if habits.shy_of else 1.0


def _thought_possible(remembers: int, tally: Tally) -> int:
    rank = due(tally)
    if remembers == EVERYTHING:
        return most_held(tally, tally.turn, rank)
    if remembers == OWN_PILE:
        return not_mine(tally, rank)
    return COPIES - tally.hand[rank] * (remembers == HAND)


def _likely_elsewhere(remembers: int, tally: Tally) -> float:
    """Cards of the rank that are probably elsewhere, less those probably with the claimant."""
    rank, likely = due(tally), 0.0
    if remembers == EVERYTHING:
        for after in range(tally.seats - 1):
            seat = rival(tally, after)
            unproved = max(0.0, tally.seen[seat][rank] - tally.sure[seat][rank])
            likely += -tally.seen[seat][rank] if seat == tally.turn else unproved
    return likely


def choose_play(habits: ScriptSettings, tally: Tally, rng: Generator) -> tuple[int, int]:
    """A move and a source."""
    held, true = tally.counts[tally.me], tally.hand[due(tally)]
    source = 1 + int(rng.random() * (RANKS - 1)) if habits.careless else RANKS - 1
    if true < held <= habits.plans_from:
        planned = _plan_finish(habits, tally)
        if planned != _NO_PLAN:
            return planned, source
    false = habits.false_cards
    daring = _nerve(habits, tally) * (habits.once_caught if tally.lies[tally.me] else 1.0)
    if true:
        safe = _risk(habits, tally, due(tally), true + 1) < habits.pads_at_risk
        if not (safe and tally.pile < habits.pads_under and rng.random() < habits.pads * daring):
            false = 0
        false = min(false, max(0, held - true - 1))  # a last play gets called, so keep a card
    elif tally.pile == 0:
        false = max(false, habits.opens_with)
    if not true and rng.random() < habits.bluffs_two * daring:
        false = max(false, 2)
    return move_of(true, min(false, MOST_CARDS - true, held - true)), source


def _risk(habits: ScriptSettings, tally: Tally, rank: int, claim: int) -> float:
    """A rough chance that some rival can disprove a false claim of so many cards."""
    to_disprove = COPIES + 1 - claim
    if not_mine(tally, rank) < to_disprove:
        return _LEAST_RISK
    most = 0.0
    if habits.remembers == EVERYTHING:
        for after in range(tally.seats - 1):
            most = max(most, traced(tally, rival(tally, after), rank))
    return min(0.15 * claim + 0.8 * most / to_disprove, _MOST_RISK)


def _plan_finish(habits: ScriptSettings, tally: Tally) -> int:
    """The first move of the cheapest line that ends in a true play, or `_NO_PLAN`."""
    best, least = _NO_PLAN, _HOPELESS
    for last in range(1, min(tally.counts[tally.me], _PLANNED_TURNS)):
        if tally.hand[coming_rank(tally, tally.me, last)]:
            move, cost = _line(habits, tally, last)
            if cost < least:
                best, least = move, cost
    return best


def _line(habits: ScriptSettings, tally: Tally, last: int) -> tuple[int, float]:
    """The first move and the cost of shedding the hand by turn `last`.

    Every turn needs a card, and the strays go one by one where a lie adds least to the cost.
    """
    sizes, strays = np.empty(last, np.int64), int(tally.counts[tally.me])
    for later in range(last):
        sizes[later] = max(1, tally.hand[coming_rank(tally, tally.me, later)])
        strays -= sizes[later]
    strays -= tally.hand[coming_rank(tally, tally.me, last)]
    for _ in range(strays):
        cheapest, least = 0, np.inf
        for later in range(last):
            extra = _cost(habits, tally, later, sizes[later] + 1)
            extra -= _cost(habits, tally, later, sizes[later])
            if extra < least:
                cheapest, least = later, extra
        sizes[cheapest] += 1
    cost = _TURN_COST * last
    for later in range(last):
        cost += _cost(habits, tally, later, sizes[later])
    if strays < 0 and sizes[0] > 1:  # it is short of cards to bluff with, so holds a true one back
        sizes[0] -= 1
    true = min(sizes[0], tally.hand[due(tally)])
    return move_of(true, sizes[0] - true), cost


def _cost(habits: ScriptSettings, tally: Tally, later: int, size: int) -> float:
    """Minus the logarithm of the chance that a play of `size` cards stands, on a later turn."""
    rank = coming_rank(tally, tally.me, later)
    if size <= tally.hand[rank]:
        return 0.0
    return _HOPELESS * size if size > MOST_CARDS else -log(1 - _risk(habits, tally, rank, size))
