"""A play in Lives as a message, for the review."""

from idoubtit.bots.hand import holding
from idoubtit.bots.lives.deal import Move, Situation
from idoubtit.text import Message, message


def reason_for_play(now: Situation, move: Move) -> Message:
    held = holding(now.play(move).true_cards, now.rank)
    last = move.size == len(now.view.hand)
    if not move.false:
        if last:
            return message("reason-goes-out", **held)
        if move.true < now.hand.true:
            return message("reason-lives-saves-some", **held)
        return message("reason-true-safe", **held)
    if move.true:
        return message("reason-pads", false=move.false, **held)
    if now.hand.true:
        return message("reason-lives-saves-all", false=move.false)
    return message("reason-lives-must-bluff", rank=now.rank.code, false=move.false)
