"""What the coach has to say about one move, and the title of each kind of remark."""

from enum import Enum, auto
from typing import NamedTuple

from idoubtit.text import Message, message


class Topic(Enum):
    WINNING_PLAY_LET_GO = auto()
    LAST_PLAY_LET_GO = auto()
    PROOF_IN_HAND_MISSED = auto()
    PROOF_IN_MEMORY_MISSED = auto()
    RASH_CALL = auto()
    FALSE_FINISH = auto()
    FINISH_MISSED = auto()
    FINISH_SPENT = auto()
    JOKER_SPENT = auto()
    DISPROVABLE_BLUFF = auto()
    NEEDLESS_BLUFF = auto()
    BIG_BLUFF = auto()
    WRONG_CARD_SPARED = auto()
    NEEDLESS_PASS = auto()
    TRUE_CARDS_KEPT = auto()
    TRUE_CARDS_WASTED = auto()
    TRUE_CARDS_SPENT = auto()
    LIKELY_BLUFF_LET_GO = auto()
    GOOD_CALL = auto()
    PROOF_IN_HAND_USED = auto()
    PROOF_IN_MEMORY_USED = auto()
    FINISH_SAVED = auto()

    @property
    def title(self) -> Message:
        key = self.name.lower().replace("_", "-")
        return message(f"note-title-{key}")


class Remark(NamedTuple):
    topic: Topic
    why: Message
    weight: float
    """Roughly how many cards depended on the move."""
