"""Phrases that the parts of the review share.

The review tells its story in the past tense, where a verb is the same for "You" as for a name.
"""

from collections import Counter
from collections.abc import Sequence

from idoubtit.engine.actions import Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import Card, Rank
from idoubtit.engine.words import claim_words, number
from idoubtit.table.names import YOU


def within(name: str) -> str:
    """A name in the middle of a sentence."""
    return "you" if name == YOU else name


def joined(parts: Sequence[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str) -> str:
    """As in "one card" and "12 cards"."""
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def card_words(cards: Sequence[Card]) -> str:
    """Cards by rank alone, as in "an 8 and two jacks"."""
    groups = sorted(Counter(card.rank for card in cards).items())
    return joined([_some(count, rank) for rank, count in groups])


def _some(count: int, rank: Rank) -> str:
    if count > 1:
        return claim_words(count, rank)
    return f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {rank.word}"


def claim_of(play: Play) -> str:
    return claim_words(play.claimed, play.rank)


def play_words(play: Play) -> str:
    """As in "two 7s truly" and "a 4 and a 7 as two 7s"."""
    if not play.bluff:
        return f"{claim_of(play)} truly"
    return f"{card_words(play.cards)} as {claim_of(play)}"


def to_do(action: Action) -> str:
    """A move as an instruction."""
    match action:
        case Play():
            return f"Play {play_words(action)}"
        case Pass():
            return "Pass"
        case Call():
            return "Call it"
        case Believe():
            return "Believe it"
    return "Let it go"


def done(action: Action) -> str:
    """A move as it follows a name in the story."""
    match action:
        case Play():
            return f"played {play_words(action)}"
        case Pass():
            return "passed"
        case Call():
            return "called"
        case Believe():
            return "believed it"
    return "let it go"


def turns_away(turns: int) -> str:
    return "on your next turn" if turns == 1 else f"in {number(turns)} turns"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"
