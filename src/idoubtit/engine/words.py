"""Cards in the words that players use."""

from collections.abc import Sequence

from idoubtit.engine.cards import Rank

NEARLY_OUT = 4
"""Hints and announcements mention a rival's hand of this many cards or fewer."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(count: int) -> str:
    """A count in words up to ten, and in figures beyond."""
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def plural(rank: Rank) -> str:
    """Several cards of a rank: "7s", "aces"."""
    return f"{rank.word}s"


def spelled_out(rank: Rank) -> str:
    """As `plural`, for wherever "7s" could be read as seconds or follows a figure: "sevens"."""
    return f"{rank.name.lower()}{'es' if rank is Rank.SIX else 's'}"


def claim_words(count: int, rank: Rank) -> str:
    """A claim as it is said aloud: "two 7s", "one ace", "14 threes"."""
    if count >= len(_NUMBERS):
        return f"{count} {spelled_out(rank)}"
    return f"{number(count)} {rank.word if count == 1 else plural(rank)}"


def holding_words(count: int, rank: Rank, jokers: int) -> str:
    """So many cards of a rank, and any jokers: "two 7s", "one ace and one joker", "two jokers"."""
    if not jokers:
        return claim_words(count, rank)
    return f"{claim_words(count, rank)} and " * (count > 0) + claim_words(jokers, Rank.JOKER)


def either(choices: Sequence[str]) -> str:
    """Join choices as in "6s, 7s or 8s"."""
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last
