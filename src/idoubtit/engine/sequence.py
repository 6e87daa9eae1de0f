"""The ranks that a pack has, and which of them may be claimed after which."""

from functools import lru_cache
from math import gcd

from idoubtit.engine.cards import RANKS, Rank

Ranks = tuple[Rank, ...]

PACK_RANKS: dict[int, Ranks] = {
    52: RANKS,
    40: (*RANKS[: Rank.SEVEN], Rank.JACK, Rank.QUEEN, Rank.KING),
    36: (*RANKS[Rank.SIX - 1 :], Rank.ACE),
    32: (*RANKS[Rank.SEVEN - 1 :], Rank.ACE),
}
"""By the size of the pack, lowest first."""

STEPS: dict[str, tuple[int, ...]] = {
    "up": (1,),
    "down": (-1,),
    "up-or-down": (-1, 1),
    "same-up-or-down": (-1, 0, 1),
}


@lru_cache(maxsize=1024)
def ranks_left(pack_size: int, discarded: Ranks) -> Ranks:
    return tuple(rank for rank in PACK_RANKS[pack_size] if rank not in discarded)


@lru_cache(maxsize=4096)
def followers(sequence: str, pack_size: int, last: Rank | None, discarded: Ranks) -> Ranks:
    """The ranks that may follow `last`, or with None those that open a game which counts from aces.

    Counting passes over the ranks that the pack lacks, and those that were `discarded`.
    """
    left = ranks_left(pack_size, discarded)
    if sequence == "any":
        return left
    if last is None:
        return (_nearest(left, Rank.ACE, -1 if sequence == "down" else 1),)
    steps = (step for step in STEPS[sequence] if step or last in left)
    return tuple(dict.fromkeys(_nearest(left, last.shifted(step), step) for step in steps))


def rank_gap(sequence: str, ranks: int, seats: int) -> int:
    """A seat is only ever asked for one rank in so many of the `ranks` that are left."""
    if sequence == "up-or-down":
        return gcd(ranks, seats, 2)
    return gcd(ranks, seats) if sequence in ("up", "down") else 1


def _nearest(left: Ranks, rank: Rank, step: int) -> Rank:
    """`rank` itself if it is left, or else the next that way round."""
    return next(each for far in range(len(RANKS)) if (each := rank.shifted(far * step)) in left)
