"""A memory as the numbers the network reads, each scaled to about 0 to 1.

Nothing is given by its name. Ranks come in the order that I will be asked for them, and seats in
the order that they follow me, so what is learned of one holds for all. Numba compiles this too.

Each `_describe` function writes from `out[at]` on.
"""

from idoubtit.bots.master import FEWEST_SEATS, MOST_SEATS
from idoubtit.bots.master.memory import (
    COPIES,
    RANKS,
    Memory,
    coming_rank,
    due,
    most_held,
    not_mine,
)

_PER_RANK = 6
_PER_SEAT = 15
_TABLE_AT = 0
_CLAIM_AT = _TABLE_AT + 16
_RANKS_AT = _CLAIM_AT + 20
_RIVALS_AT = _RANKS_AT + RANKS * _PER_RANK
_FOCUS_AT = _RIVALS_AT + (MOST_SEATS - 1) * _PER_SEAT
OBSERVATION_SIZE = _FOCUS_AT + _PER_SEAT

_TRUST = 0.6
"""The weight of a card known only from a claim, beside one that was seen."""


def observe(memory: Memory, out: list[float]) -> None:
    """Write into `out`, which is all zeros, for a seat that is to play or to answer."""
    _describe_table(memory, out, _TABLE_AT)
    if memory.claim:
        _describe_claim(memory, out, _CLAIM_AT)
    for later in range(RANKS):
        rank = coming_rank(memory, memory.me, later)
        _describe_rank(memory, rank, out, _RANKS_AT + later * _PER_RANK)
    # One rival is described twice: the claimant, or else the one nearest to winning.
    focus = memory.turn if memory.claim else nearest_to_winning(memory)
    for after in range(memory.seats - 1):
        seat, at = rival(memory, after), _RIVALS_AT + after * _PER_SEAT
        _describe_rival(memory, seat, out, at)
        if seat == focus:
            for index in range(_PER_SEAT):
                out[_FOCUS_AT + index] = out[at + index]


def rival(memory: Memory, after: int) -> int:
    """The seat that plays next after me (0), the one after that (1), and so on."""
    seat = memory.me + 1 + after
    return seat if seat < memory.seats else seat - memory.seats


def nearest_to_winning(memory: Memory) -> int:
    nearest = rival(memory, 0)
    for after in range(1, memory.seats - 1):
        if memory.counts[rival(memory, after)] < memory.counts[nearest]:
            nearest = rival(memory, after)
    return nearest


def traced(memory: Memory, seat: int, rank: int) -> float:
    """About how many cards of `rank` I have followed to a rival's hand."""
    return min(_followed(memory, seat, rank), not_mine(memory, rank))


def _followed(memory: Memory, seat: int, rank: int) -> float:
    return memory.seen[seat][rank] + _TRUST * memory.said[seat][rank]


def _few(count: int) -> float:
    """A count, on a scale that tells small ones well apart."""
    return 3 / (3 + count)


def _rate(times: float, chances: float, usual: float) -> float:
    """How often something happens, starting from two chances at the usual rate."""
    return (times + 2 * usual) / (chances + 2)


def _describe_table(memory: Memory, out: list[float], at: int) -> None:
    me, rank = memory.me, due(memory)
    out[at + memory.seats - FEWEST_SEATS] = 1
    out[at + 4] = memory.claim == 0
    out[at + 5] = memory.pile / 12
    out[at + 6] = _few(memory.pile - memory.claim)
    out[at + 7] = memory.counts[me] / 16
    out[at + 8] = _few(memory.counts[me])
    out[at + 9] = _few(memory.counts[nearest_to_winning(memory)])
    out[at + 10] = min(memory.turns, 100) / 50
    out[at + 11] = _rate(memory.lies[me], memory.my_bluffs, 0.3)
    out[at + 12] = _rate(memory.checked[me] - memory.lies[me], memory.plays[me], 0.1)
    out[at + 13] = _rate(memory.lies[me], memory.checked[me], 0.5)
    out[at + 14] = memory.hand[rank] >= 2
    out[at + 15] = memory.hand[rank] >= 3


def _describe_claim(memory: Memory, out: list[float], at: int) -> None:
    player, rank, count = memory.turn, due(memory), memory.claim
    elsewhere, claimed, followed = 0.0, 0, 0.0
    for after in range(memory.seats - 1):
        seat = rival(memory, after)
        claimed += memory.claimed[seat][rank]
        elsewhere += memory.laid[seat][rank] + memory.seen[seat][rank] * (seat != player)
        followed += memory.said[seat][rank] * (seat != player)
    spare = most_held(memory, player, rank) - count
    out[at + count - 1] = 1
    out[at + 4 + min(max(spare + 1, 0), 3)] = 1  # the first of these four is proof of a bluff
    out[at + 8] = not_mine(memory, rank) / COPIES
    out[at + 9] = not_mine(memory, rank) < count
    out[at + 10] = min(elsewhere, COPIES) / 2
    out[at + 11] = min(followed, COPIES) / 2
    out[at + 12] = min(claimed, COPIES) / 2
    out[at + 13] = min(max(count + elsewhere - not_mine(memory, rank), 0), 1)
    out[at + 14] = min(memory.seen[player][rank] / count, 1.5)
    out[at + 15] = min(memory.said[player][rank] / count, 1.5)
    out[at + 16] = memory.sure[player][rank] >= count
    out[at + 17] = memory.spent[player][rank]
    out[at + 18] = player == rival(memory, 0)
    out[at + 19] = player == rival(memory, memory.seats - 2)


def _describe_rank(memory: Memory, rank: int, out: list[float], at: int) -> None:
    me, unseen = memory.me, not_mine(memory, rank)
    claimed, most_with_one = 0, 0.0
    for seat in range(memory.seats):
        if seat != me:
            claimed += memory.claimed[seat][rank]
            most_with_one = max(most_with_one, _followed(memory, seat, rank))
    out[at] = memory.hand[rank] / 2
    out[at + 1] = memory.hand[rank] > 0
    out[at + 2] = memory.own_pile[rank] / 2
    out[at + 3] = min(claimed, unseen) / 2
    out[at + 4] = min(most_with_one, unseen) / 2
    out[at + 5] = _followed(memory, me, rank) / 2


def _describe_rival(memory: Memory, seat: int, out: list[float], at: int) -> None:
    count, plays = memory.counts[seat], memory.plays[seat]
    seen = 0.0
    for rank in range(RANKS):
        seen += memory.seen[seat][rank]
    out[at] = count / 16
    out[at + 1] = _few(count)
    out[at + 2] = min(seen / (count + memory.claim * (seat == memory.turn)), 1)
    out[at + 3] = traced(memory, seat, due(memory)) / 2
    out[at + 4] = _rate(memory.cards_played[seat], plays, 1.7) - 1.5
    out[at + 5] = _rate(memory.lies[seat], memory.checked[seat], 0.5)
    out[at + 6] = 2 * _rate(memory.calls[seat], memory.turns - plays, 0.15)
    out[at + 7] = 5 * _rate(memory.wrong_calls[seat], memory.turns - plays, 0.04)
    out[at + 8] = memory.put[seat] / 8
    # Whether it can play its next three turns truly.
    for later in range(3):
        rank = coming_rank(memory, seat, later)
        most = most_held(memory, seat, rank)
        out[at + 9 + 2 * later] = most * (1 - memory.spent[seat][rank] / 2) / COPIES
        out[at + 10 + 2 * later] = traced(memory, seat, rank) / 2
