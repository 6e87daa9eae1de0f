"""The checks of `mistakes` for a game with lives.

No claim can be disproved there, so a call is judged by its odds against the solved policy.
"""

from idoubtit.bots.memory import Memory
from idoubtit.engine.actions import Action, Call, Play
from idoubtit.review.position import call_tenths, empties_hand, true_count
from idoubtit.review.remarks import Remark, Topic
from idoubtit.text import message

_LIFE_WEIGHT = 20
"""The weight of a remark on a move that was sure to cost a life."""
_POOR_CALL, _GOOD_CALL = 3, 7
"""In times out of ten."""


def last_bluff_called_for_sure(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or not action.bluff or not empties_hand(view, action):
        return None
    if len(view.in_play) > 2:
        return None
    return Remark(Topic.FALSE_FINISH, message("note-lives-false-finish"), _LIFE_WEIGHT)


def true_cards_wasted(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not action.bluff or not action.true_cards:
        return None
    if empties_hand(memory.view, action):
        return None
    why = message("note-lives-wasted", count=len(action.true_cards))
    return Remark(Topic.TRUE_CARDS_WASTED, why, _LIFE_WEIGHT / 4 + len(action.true_cards))


def true_cards_spent(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or action.bluff or empties_hand(view, action):
        return None
    if len(action.cards) < true_count(view).held:
        return None
    why = message("note-lives-spent", count=len(view.hand) - len(action.cards))
    return Remark(Topic.TRUE_CARDS_SPENT, why, _LIFE_WEIGHT / 4)


def call_against_the_odds(memory: Memory, action: Action) -> Remark | None:
    tenths = call_tenths(memory.view)
    if tenths is None or tenths > _POOR_CALL or not isinstance(action, Call):
        return None
    return _on_odds(Topic.RASH_CALL, tenths)


def likely_bluff_let_go(memory: Memory, action: Action) -> Remark | None:
    tenths = call_tenths(memory.view)
    if tenths is None or tenths < _GOOD_CALL or isinstance(action, Call):
        return None
    return _on_odds(Topic.LIKELY_BLUFF_LET_GO, tenths)


def call_with_the_odds(memory: Memory, action: Action) -> Remark | None:
    tenths = call_tenths(memory.view)
    if tenths is None or tenths < _GOOD_CALL or not isinstance(action, Call):
        return None
    return _on_odds(Topic.GOOD_CALL, tenths)


def _on_odds(topic: Topic, tenths: int) -> Remark:
    weight = _LIFE_WEIGHT * abs(tenths - 5) / 5
    return Remark(topic, message("hint-lives-odds", times=tenths), weight)
