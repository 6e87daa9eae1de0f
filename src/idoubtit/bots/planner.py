"""Planning a finish: a line (a series of the seat's own coming turns) whose last play is true.

A last play is always called, so it has to be true. The planner tries each coming turn as the last
one. Cards whose rank falls due on the way are played truly. The others, called strays, fill the
turns that have nothing, and any left over go where a lie is least likely to be disproved. The line
with the best chance wins, counting each extra turn as a chance for a rival to finish first.
A joker is kept for the last play, which it makes true on any turn.
"""

from collections.abc import Iterator, Sequence
from math import inf, log
from typing import NamedTuple

from idoubtit.bots.doubt import exposure
from idoubtit.bots.hand import (
    Holding,
    bluff_limit,
    claim_limit,
    groups,
    make_play,
    spare_cards,
    true_cards,
    unclaimed_limit,
)
from idoubtit.bots.hand_memory import HandMemory
from idoubtit.bots.rounds import laps_left
from idoubtit.engine.actions import Pass, Play
from idoubtit.engine.cards import JOKER, RANKS, Claimable, Rank
from idoubtit.engine.view import View

# Costs are minus the logarithm of a chance of success, so that they add up along a line.
_TURN_COST = 0.35
_LIE_COST = 0.05
"""Of each false card, beyond the chance that its claim is disproved."""
_HOPELESS = 7.0
"""A line that costs this much is no better than having no plan."""
_LEAST_CHANCE = 0.02


class Step(NamedTuple):
    """One turn of a plan: so many true cards and so many false. None of either is a pass."""

    rank: Claimable
    true: int
    false: int
    jokers: int = 0
    """How many of the true cards are jokers."""

    @property
    def holding(self) -> Holding:
        """The true cards."""
        return {"rank": self.rank.code, "count": self.true - self.jokers, "jokers": self.jokers}


class Plan(NamedTuple):
    steps: tuple[Step, ...]
    cost: float

    @property
    def finish(self) -> Step:
        return self.steps[-1]

    def first_move(self, view: View) -> Play | Pass:
        """The plan's move for this turn. It bluffs only with cards that no later step needs."""
        rank, true, false, jokers = self.steps[0]
        if not true and not false:
            return Pass()
        played = true_cards(view, rank)[: true - jokers]
        free = spare_cards(view)
        for card in played:
            free.remove(card)
        for step in self.steps[1:]:
            for card in [card for card in free if card.counts_as(step.rank)][
                : step.true - step.jokers
            ]:
                free.remove(card)
        return make_play(view, rank, played + [JOKER] * jokers, free[:false])


def plan_finish(memory: HandMemory, haste: float = 1) -> Plan | None:
    """The best line to a true finish from the seat's next turn, if there is one worth trying.

    A `haste` above 1 prefers shorter, riskier lines.
    """
    search = _Search(memory, _TURN_COST * haste)
    best, to_beat, jokers = None, _HOPELESS, memory.held(Rank.JOKER)
    for ranks in _rank_sequences(memory.view):
        for turns, rank in enumerate(ranks, 1):
            if turns * search.turn_cost >= to_beat:
                break
            plan = search.line(ranks[:turns]) if jokers or memory.held(rank) else None
            if plan and plan.cost < to_beat:
                best, to_beat = plan, plan.cost
    return best


def _rank_sequences(view: View) -> Iterator[Sequence[Claimable]]:
    """The runs of ranks that the seat can count on claiming."""
    rules = view.rules
    if rules.step and len(view.ranks) <= 1:
        yield view.coming_ranks(len(RANKS) if rules.passing else len(view.hand))
    elif rules.sequence == "any":
        largest_first = sorted(groups(view).values(), key=len, reverse=True)
        ranks: list[Claimable] = [
            card.rank for group in largest_first for card in group[:: claim_limit(view)]
        ]
        yield ranks + [*view.ranks[:1]] * view.hand.count(JOKER)
    else:
        turns = laps_left(view) if rules.sequence == "same" else 1
        yield from ([rank] * turns for rank in view.ranks)


class _Search:
    """Works out the cost of each line for one hand, and each rank's exposure only once."""

    def __init__(self, memory: HandMemory, turn_cost: float) -> None:
        self.turn_cost = turn_cost
        view = memory.view
        self._memory = memory
        self._size, self._jokers = len(view.hand), memory.held(Rank.JOKER)
        self._claim_limit, self._bluff_limit = claim_limit(view), bluff_limit(view)
        self._unclaimed = unclaimed_limit(view)
        self._exposures: dict[Claimable, list[float]] = {}

    def line(self, ranks: Sequence[Claimable]) -> Plan | None:
        """The cheapest way to shed the hand over exactly these turns."""
        true, jokers = self._true_cards(ranks), [0] * len(ranks)
        if self._jokers and not self._add_jokers(true, jokers):
            return None
        false = [int(not count and not self._may_pass(turn)) for turn, count in enumerate(true)]
        strays = self._size - sum(true) - sum(false)
        if strays > 0 and not self._spread(strays, ranks, true, false):
            return None
        if strays < 0 and not _break_up(true, jokers, -strays):
            return None
        cost = len(ranks) * self.turn_cost + sum(map(self._cost, ranks, true, false))
        return Plan(tuple(map(Step, ranks, true, false, jokers)), cost)

    def _add_jokers(self, true: list[int], jokers: list[int]) -> bool:
        """One goes last. Others fill turns that no stray can, or else go as late as they fit."""
        jokers[-1], true[-1] = 1, min(true[-1] + 1, self._claim_limit)
        for unplaced in range(self._jokers - 1, 0, -1):
            with_room = [turn for turn, count in enumerate(true) if count < self._claim_limit]
            if not with_room:
                return False
            strays = self._size - sum(true) - unplaced
            turn = true.index(0) if true.count(0) > strays else with_room[-1]
            true[turn] += 1
            jokers[turn] += 1
        return True

    def _may_pass(self, turn: int) -> bool:
        view = self._memory.view
        if not view.rules.step:  # elsewhere a pass gives up the rank that the line counts on
            return False
        return view.may_pass if view.ranks and not turn else view.rules.passing

    def _spread(
        self, strays: int, ranks: Sequence[Claimable], true: list[int], false: list[int]
    ) -> bool:
        """Add each stray to the turn, other than the last, where it costs least."""
        extra = [self._one_more(ranks[at], true[at], false[at]) for at in range(len(ranks) - 1)]
        for _ in range(strays):
            if min(extra, default=inf) == inf:
                return False
            turn = extra.index(min(extra))
            false[turn] += 1
            extra[turn] = self._one_more(ranks[turn], true[turn], false[turn])
        return True

    def _true_cards(self, ranks: Sequence[Claimable]) -> list[int]:
        """How many true cards each turn has. Of two turns with one rank, the later comes first."""
        left = {rank: self._memory.held(rank) for rank in ranks}
        true = []
        for rank in reversed(ranks):
            true.append(min(left[rank], self._claim_limit))
            left[rank] -= true[-1]
        return true[::-1]

    def _one_more(self, rank: Claimable, true: int, false: int) -> float:
        if true + false >= self._bluff_limit:
            return inf
        return self._cost(rank, true, false + 1) - self._cost(rank, true, false)

    def _cost(self, rank: Claimable, true: int, false: int) -> float:
        if not false:
            return 0.0
        if rank not in self._exposures:
            self._exposures[rank] = exposure(self._memory, rank)
        exposed = self._exposures[rank]
        claimed = max(true, true + false - self._unclaimed, 1)
        chance = 1 - exposed[min(claimed, len(exposed) - 1)]
        return false * _LIE_COST - log(max(chance, _LEAST_CHANCE))


def _break_up(true: list[int], jokers: list[int], short: int) -> bool:
    """Take cards from the largest groups, to bluff with on turns that would have none."""
    for _ in range(short):
        sizes = [count * (count > wild) for count, wild in zip(true, jokers, strict=True)]
        if max(sizes) < 2:
            return False
        true[sizes.index(max(sizes))] -= 1
    return True
