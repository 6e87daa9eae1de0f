"""Reasons for hints, and checks for the coach, in a game with lives.

No pile is at stake there and no claim can be disproved, so a call is judged by its odds against
rivals who play the solved policy.
"""

from idoubtit.bots.memory import Memory
from idoubtit.bots.lives import is_solved
from idoubtit.bots.lives.solution import call_odds
from idoubtit.engine.actions import Action, Call, Play
from idoubtit.engine.view import View
from idoubtit.review.position import true_count
from idoubtit.review.remarks import Remark, Topic
from idoubtit.text import Message, message

_LIFE_WEIGHT = 20
"""The weight of a remark on a move that was sure to cost a life."""
_POOR_CALL, _GOOD_CALL = 3, 7
"""In times out of ten."""


def reasons(view: View, action: Action) -> list[Message]:
    if isinstance(action, Play):
        return [_for_play(view, action)]
    count, tenths = true_count(view), _tenths(view)
    if tenths is None:
        others = count.total - count.dealt
        odds = message("hint-lives-count", rank=count.rank, claimed=count.claimed, most=others)
    else:
        odds = message("hint-lives-odds", times=tenths)
    if isinstance(action, Call) and not count.held:
        return [odds, message("hint-lives-bluff-next", despite=tenths is not None and tenths < 5)]
    if not isinstance(action, Call) and count.held:
        return [odds, message("hint-lives-truth-next", despite=tenths is not None and tenths > 5)]
    return [odds]


def _for_play(view: View, play: Play) -> Message:
    if not play.bluff:
        return message("hint-lives-safe" if _empties(view, play) else "hint-lives-true")
    if _empties(view, play):
        return message("hint-lives-last-bluff", called=len(view.in_play) == 2)
    if kept := true_count(view).held - len(play.true_cards):
        return message("hint-lives-keep", count=kept)
    if play.true_cards:
        return message("hint-lives-shed")
    return message("hint-lives-forced", rank=play.rank.code)


def _empties(view: View, play: Play) -> bool:
    return len(play.cards) == len(view.hand)


def _tenths(view: View) -> int | None:
    """How many times in ten a call of the open claim is right, at a table that is solved."""
    return round(10 * call_odds(view)) if view.claim and is_solved(view.rules) else None


def last_bluff_called_for_sure(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or not action.bluff or not _empties(view, action):
        return None
    if len(view.in_play) > 2:
        return None
    return Remark(Topic.FALSE_FINISH, message("note-lives-false-finish"), _LIFE_WEIGHT)


def true_cards_wasted(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not action.bluff or not action.true_cards:
        return None
    if _empties(memory.view, action):
        return None
    why = message("note-lives-wasted", count=len(action.true_cards))
    return Remark(Topic.TRUE_CARDS_WASTED, why, _LIFE_WEIGHT / 4 + len(action.true_cards))


def true_cards_spent(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or action.bluff or _empties(view, action):
        return None
    if len(action.cards) < true_count(view).held:
        return None
    why = message("note-lives-spent", count=len(view.hand) - len(action.cards))
    return Remark(Topic.TRUE_CARDS_SPENT, why, _LIFE_WEIGHT / 4)


def call_against_the_odds(memory: Memory, action: Action) -> Remark | None:
    tenths = _tenths(memory.view)
    if tenths is None or tenths > _POOR_CALL or not isinstance(action, Call):
        return None
    return _on_odds(Topic.RASH_CALL, tenths)


def likely_bluff_let_go(memory: Memory, action: Action) -> Remark | None:
    tenths = _tenths(memory.view)
    if tenths is None or tenths < _GOOD_CALL or isinstance(action, Call):
        return None
    return _on_odds(Topic.LIKELY_BLUFF_LET_GO, tenths)


def call_with_the_odds(memory: Memory, action: Action) -> Remark | None:
    tenths = _tenths(memory.view)
    if tenths is None or tenths < _GOOD_CALL or not isinstance(action, Call):
        return None
    return _on_odds(Topic.GOOD_CALL, tenths)


def _on_odds(topic: Topic, tenths: int) -> Remark:
    weight = _LIFE_WEIGHT * abs(tenths - 5) / 5
    return Remark(topic, message("hint-lives-odds", times=tenths), weight)
