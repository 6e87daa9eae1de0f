"""The scripted opponents of training: one player, whose habits are drawn for each line-up.

They are there for breadth. Self-play alone would never show Master a rival who calls everything,
or never calls, or pads every play. None of them is one of the game's own levels.
"""

from dataclasses import dataclass
from math import log

import numpy as np
from numpy.random import Generator

from idoubtit.bots.master.memory import COPIES, RANKS, Memory, coming_rank, due, most_held, not_mine
from idoubtit.bots.master.moves import ACCEPT, CALL, MOST_CARDS, move_of
from idoubtit.bots.master.observation import rival, traced

NOTHING, HAND, OWN_PILE, EVERYTHING = range(4)
_ANY_PILE = 52
_PLANNED_TURNS = 7
_NO_PLAN = -1
_TURN_COST, _HOPELESS = 0.35, 7.0
_LEAST_RISK, _MOST_RISK = 0.1, 0.95


@dataclass(slots=True)
class Habits:
    remembers: int = NOTHING
    calls_proof: float = 0.0
    """The chance that it calls a claim which its memory disproves."""
    calls_doubt: float = 0.0
    """The chance that it calls a claim which only just could be true, on a pile it can bear."""
    bearable_pile: int = 0
    calls_anything: float = 0.0
    calls_last: float = 0.0
    calls_leader_under: int = 0
    """It calls every play that leaves a rival fewer cards than this."""
    pads: float = 0.0
    """The chance that it adds false cards to true ones, on a pile under `pads_under`."""
    pads_under: int = 0
    pads_at_risk: float = 0.0
    """It pads only where the chance of being disproved seems less than this."""
    false_cards: int = 0
    opens_with: int = 0
    """The least it bluffs with on an empty pile."""
    careless: bool = False
    """It bluffs with any cards, not those it needs latest."""
    plans_from: int = 0


def sound_habits(rng: Generator) -> Habits:
    """A good player of one kind or another."""
    return Habits(
        remembers=rng.choice([HAND, OWN_PILE, EVERYTHING], p=[0.1, 0.1, 0.8]),
        calls_proof=1.0,
        calls_doubt=rng.choice([0, 0, 0.1, 0.4]),
        bearable_pile=rng.choice([2, 3, 4, 8]),
        calls_anything=rng.choice([0, 0, 0, 0.02]),
        calls_last=1.0,
        pads=rng.choice([0, 0.5, 1, 1]),
        pads_under=rng.choice([4, 8, 16, _ANY_PILE]),
        pads_at_risk=rng.choice([0.2, 0.4, 0.4, 0.6]),
        false_cards=1,
        opens_with=rng.choice([1, 2]),
        plans_from=rng.choice([4, 7, 10, 10, 13]),
    )


def wild_habits(rng: Generator) -> Habits:
    """Any mixture of habits, most of them bad."""
    return Habits(
        remembers=rng.choice([NOTHING, HAND, OWN_PILE, EVERYTHING]),
        calls_proof=rng.choice([0.6, 1, 1]),
        calls_doubt=rng.choice([0, 0, 0.5, 1]),
        bearable_pile=rng.choice([4, 10, _ANY_PILE]),
        calls_anything=rng.choice([0, 0, 0, 0, 0.05, 0.1, 0.25, 0.5, 1]),
        calls_last=rng.choice([0.7, 1, 1, 1]),
        calls_leader_under=rng.choice([0, 0, 0, 0, 3, 6]),
        pads=rng.choice([0, 0, 0.5, 1]),
        pads_under=rng.choice([4, _ANY_PILE, _ANY_PILE]),
        pads_at_risk=1.0,
        false_cards=rng.choice([1, 1, 1, 2, 3, 4]),
        careless=rng.random() < 0.3,
        plans_from=rng.choice([0, 0, 4, 10]),
    )


def choose_answer(habits: Habits, memory: Memory, rng: Generator) -> int:
    left = memory.counts[memory.turn]
    spare = _thought_possible(habits, memory) - memory.claim
    chance = habits.calls_anything
    if left == 0:
        chance = habits.calls_last
    elif left < habits.calls_leader_under:
        chance = 1.0
    elif spare < 0:
        chance = max(chance, habits.calls_proof)
    elif memory.pile <= habits.bearable_pile and spare - _hunch(habits, memory) < 0.5:
        chance = max(chance, habits.calls_doubt)
    return CALL if rng.random() < chance else ACCEPT


def _thought_possible(habits: Habits, memory: Memory) -> int:
    rank = due(memory)
    if habits.remembers == EVERYTHING:
        return most_held(memory, memory.turn, rank)
    if habits.remembers == OWN_PILE:
        return not_mine(memory, rank)
    return COPIES - memory.hand[rank] * (habits.remembers == HAND)


def _hunch(habits: Habits, memory: Memory) -> float:
    """Cards of the rank that are probably elsewhere, less those probably with the claimant."""
    rank, hunch = due(memory), 0.0
    if habits.remembers == EVERYTHING:
        for after in range(memory.seats - 1):
            seat = rival(memory, after)
            unproved = max(0.0, memory.seen[seat][rank] - memory.sure[seat][rank])
            hunch += -memory.seen[seat][rank] if seat == memory.turn else unproved
    return hunch


def choose_play(habits: Habits, memory: Memory, rng: Generator) -> tuple[int, int]:
    """A move and a lead."""
    held, true = memory.counts[memory.me], memory.hand[due(memory)]
    lead = 1 + int(rng.random() * (RANKS - 1)) if habits.careless else RANKS - 1
    if true < held <= habits.plans_from:
        planned = _plan_finish(habits, memory)
        if planned != _NO_PLAN:
            return planned, lead
    false = habits.false_cards
    if true:
        safe = _risk(habits, memory, due(memory), true + 1) < habits.pads_at_risk
        if not (safe and memory.pile < habits.pads_under and rng.random() < habits.pads):
            false = 0
        false = min(false, max(0, held - true - 1))  # a last play gets called, so keep a card
    elif memory.pile == 0:
        false = max(false, habits.opens_with)
    return move_of(true, min(false, MOST_CARDS - true, held - true)), lead


def _risk(habits: Habits, memory: Memory, rank: int, claim: int) -> float:
    """A rough chance that some rival can disprove a false claim of so many cards."""
    to_disprove = COPIES + 1 - claim
    if not_mine(memory, rank) < to_disprove:
        return _LEAST_RISK
    most = 0.0
    if habits.remembers == EVERYTHING:
        for after in range(memory.seats - 1):
            most = max(most, traced(memory, rival(memory, after), rank))
    return min(0.15 * claim + 0.8 * most / to_disprove, _MOST_RISK)


def _plan_finish(habits: Habits, memory: Memory) -> int:
    """The first move of the cheapest line that ends in a true play, or `_NO_PLAN`."""
    best, least = _NO_PLAN, _HOPELESS
    for last in range(1, min(memory.counts[memory.me], _PLANNED_TURNS)):
        if memory.hand[coming_rank(memory, memory.me, last)]:
            move, cost = _line(habits, memory, last)
            if cost < least:
                best, least = move, cost
    return best


def _line(habits: Habits, memory: Memory, last: int) -> tuple[int, float]:
    """The first move and the cost of shedding the hand by turn `last`.

    Every turn needs a card, and the strays go one by one where a lie adds least to the cost.
    """
    sizes, strays = np.empty(last, np.int64), int(memory.counts[memory.me])
    for later in range(last):
        sizes[later] = max(1, memory.hand[coming_rank(memory, memory.me, later)])
        strays -= sizes[later]
    strays -= memory.hand[coming_rank(memory, memory.me, last)]
    for _ in range(strays):
        cheapest, least = 0, np.inf
        for later in range(last):
            extra = _cost(habits, memory, later, sizes[later] + 1)
            extra -= _cost(habits, memory, later, sizes[later])
            if extra < least:
                cheapest, least = later, extra
        sizes[cheapest] += 1
    cost = _TURN_COST * last
    for later in range(last):
        cost += _cost(habits, memory, later, sizes[later])
    if strays < 0 and sizes[0] > 1:  # it is short of cards to bluff with, so holds a true one back
        sizes[0] -= 1
    true = min(sizes[0], memory.hand[due(memory)])
    return move_of(true, sizes[0] - true), cost


def _cost(habits: Habits, memory: Memory, later: int, size: int) -> float:
    """Minus the logarithm of the chance that a play of `size` cards stands, on a later turn."""
    rank = coming_rank(memory, memory.me, later)
    if size <= memory.hand[rank]:
        return 0.0
    return _HOPELESS * size if size > MOST_CARDS else -log(1 - _risk(habits, memory, rank, size))
