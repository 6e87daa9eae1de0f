"""Why a hinted move is good in a game with lives, where no pile is at stake."""

from idoubtit.engine.actions import Action, Call, Play
from idoubtit.engine.view import View
from idoubtit.review.position import call_tenths, empties_hand, true_count
from idoubtit.text import Message, message


def reasons(view: View, action: Action) -> list[Message]:
    if isinstance(action, Play):
        return [_for_play(view, action)]
    count, tenths = true_count(view), call_tenths(view)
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
        return message("hint-lives-safe" if empties_hand(view, play) else "hint-lives-true")
    if empties_hand(view, play):
        return message("hint-lives-last-bluff", called=len(view.in_play) == 2)
    if kept := true_count(view).held - len(play.true_cards):
        return message("hint-lives-keep", count=kept)
    if play.true_cards:
        return message("hint-lives-shed")
    return message("hint-lives-forced", rank=play.rank.code)
