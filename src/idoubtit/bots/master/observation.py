"""A tally as the numbers the network reads, each scaled to about 0 to 1.

They describe:

- my hand, and my own cards in the pile;
- where I have seen cards go, as proof and as fading guesses, and what rivals know of my hand;
- each rival's count, record of bluffs and calls, and chance of playing its next three turns truly;
- the public tallies of my neighbours, of the claimant or the leader, of all rivals together and of
  myself, each as how far it lies from a middling rate;
- from this game alone, whether each rival called the bluffs that its hand probably disproved, and
  those that it did not; and how likely a claim of each size is to be disproved now.

Ranks come in the order that I will be asked for them, and seats in the order that they follow me,
so what is learned of one rank or seat holds for all. Numba compiles this file too.

Each `_describe` function writes from `out[at]` on.
"""

from idoubtit.bots.master import FEWEST_SEATS, MOST_SEATS
from idoubtit.bots.master.tally import (
    COPIES,
    RANKS,
    Tally,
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


def observe(tally: Tally, out: list[float]) -> None:
    """Write into `out`, which is all zeros, for a seat that is to play or to answer."""
    _describe_table(tally, out, _TABLE_AT)
    if tally.claim:
        _describe_claim(tally, out, _CLAIM_AT)
    for later in range(RANKS):
        rank = coming_rank(tally, tally.me, later)
        _describe_rank(tally, rank, out, _RANKS_AT + later * _PER_RANK)
    # One rival is described twice: the claimant, or else the one nearest to winning.
    focus = tally.turn if tally.claim else nearest_to_winning(tally)
    for after in range(tally.seats - 1):
        seat, at = rival(tally, after), _RIVALS_AT + after * _PER_SEAT
        _describe_rival(tally, seat, out, at)
        if seat == focus:
            for index in range(_PER_SEAT):
                out[_FOCUS_AT + index] = out[at + index]


def rival(tally: Tally, after: int) -> int:
    """The seat that plays next after me (0), the one after that (1), and so on."""
    seat = tally.me + 1 + after
    return seat if seat < tally.seats else seat - tally.seats


def nearest_to_winning(tally: Tally) -> int:
    nearest = rival(tally, 0)
    for after in range(1, tally.seats - 1):
        if tally.counts[rival(tally, after)] < tally.counts[nearest]:
            nearest = rival(tally, after)
    return nearest


def traced(tally: Tally, seat: int, rank: int) -> float:
    """About how many cards of `rank` I have followed to a rival's hand."""
    return min(_followed(tally, seat, rank), not_mine(tally, rank))


def _followed(tally: Tally, seat: int, rank: int) -> float:
    return tally.seen[seat][rank] + _TRUST * tally.said[seat][rank]


def _few(count: int) -> float:
    """A count, on a scale that tells small ones well apart."""
    return 3 / (3 + count)


def _rate(times: float, chances: float, usual: float) -> float:
    """How often something happens, starting from two chances at the usual rate."""
    return (times + 2 * usual) / (chances + 2)


def _describe_table(tally: Tally, out: list[float], at: int) -> None:
    me, rank = tally.me, due(tally)
    out[at + tally.seats - FEWEST_SEATS] = 1
    out[at + 4] = tally.claim == 0
    out[at + 5] = tally.pile / 12
    out[at + 6] = _few(tally.pile - tally.claim)
    out[at + 7] = tally.counts[me] / 16
    out[at + 8] = _few(tally.counts[me])
    out[at + 9] = _few(tally.counts[nearest_to_winning(tally)])
    out[at + 10] = min(tally.turns, 100) / 50
    out[at + 11] = _rate(tally.lies[me], tally.my_bluffs, 0.3)
    out[at + 12] = _rate(tally.checked[me] - tally.lies[me], tally.plays[me], 0.1)
    out[at + 13] = _rate(tally.lies[me], tally.checked[me], 0.5)
    out[at + 14] = tally.hand[rank] >= 2
    out[at + 15] = tally.hand[rank] >= 3


def _describe_claim(tally: Tally, out: list[float], at: int) -> None:
    player, rank, count = tally.turn, due(tally), tally.claim
    elsewhere, claimed, followed = 0.0, 0, 0.0
    for after in range(tally.seats - 1):
        seat = rival(tally, after)
        claimed += tally.claimed[seat][rank]
        elsewhere += tally.laid[seat][rank] + tally.seen[seat][rank] * (seat != player)
        followed += tally.said[seat][rank] * (seat != player)
    spare = most_held(tally, player, rank) - count
    out[at + count - 1] = 1
    out[at + 4 + min(max(spare + 1, 0), 3)] = 1  # the first of these four is proof of a bluff
    out[at + 8] = not_mine(tally, rank) / COPIES
    out[at + 9] = not_mine(tally, rank) < count
    out[at + 10] = min(elsewhere, COPIES) / 2
    out[at + 11] = min(followed, COPIES) / 2
    out[at + 12] = min(claimed, COPIES) / 2
    out[at + 13] = min(max(count + elsewhere - not_mine(tally, rank), 0), 1)
    out[at + 14] = min(tally.seen[player][rank] / count, 1.5)
    out[at + 15] = min(tally.said[player][rank] / count, 1.5)
    out[at + 16] = tally.sure[player][rank] >= count
    out[at + 17] = tally.spent[player][rank]
    out[at + 18] = player == rival(tally, 0)
    out[at + 19] = player == rival(tally, tally.seats - 2)


def _describe_rank(tally: Tally, rank: int, out: list[float], at: int) -> None:
    me, unseen = tally.me, not_mine(tally, rank)
    claimed, most_with_one = 0, 0.0
    for seat in range(tally.seats):
        if seat != me:
            claimed += tally.claimed[seat][rank]
            most_with_one = max(most_with_one, _followed(tally, seat, rank))
    out[at] = tally.hand[rank] / 2
    out[at + 1] = tally.hand[rank] > 0
    out[at + 2] = tally.own_pile[rank] / 2
    out[at + 3] = min(claimed, unseen) / 2
    out[at + 4] = min(most_with_one, unseen) / 2
    out[at + 5] = _followed(tally, me, rank) / 2


def _describe_rival(tally: Tally, seat: int, out: list[float], at: int) -> None:
    count, plays = tally.counts[seat], tally.plays[seat]
    seen = 0.0
    for rank in range(RANKS):
        seen += tally.seen[seat][rank]
    out[at] = count / 16
    out[at + 1] = _few(count)
    out[at + 2] = min(seen / (count + tally.claim * (seat == tally.turn)), 1)
    out[at + 3] = traced(tally, seat, due(tally)) / 2
    out[at + 4] = _rate(tally.cards_played[seat], plays, 1.7) - 1.5
    out[at + 5] = _rate(tally.lies[seat], tally.checked[seat], 0.5)
    out[at + 6] = 2 * _rate(tally.calls[seat], tally.turns - plays, 0.15)
    out[at + 7] = 5 * _rate(tally.wrong_calls[seat], tally.turns - plays, 0.04)
    out[at + 8] = tally.put[seat] / 8
    # Whether it can play its next three turns truly.
    for later in range(3):
        rank = coming_rank(tally, seat, later)
        most = most_held(tally, seat, rank)
        out[at + 9 + 2 * later] = most * (1 - tally.spent[seat][rank] / 2) / COPIES
        out[at + 10 + 2 * later] = traced(tally, seat, rank) / 2
