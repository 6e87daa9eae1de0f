"""Each seat's figures, counted from the turns of a finished game."""

from collections.abc import Sequence

from idoubtit.review.habits import habit_shown
from idoubtit.review.structs import Figures
from idoubtit.review.turns import Layout, Turn
from idoubtit.text import Text


def figures_of(
    turns: Sequence[Turn], end: Layout, seat: int, name: Text, level: str | None
) -> Figures:
    """Only the moves of whoever the seat is named for: a person, or a leaver's stand-in."""
    decided = [turn for turn in turns if _had_a_say(turn, seat, name)]
    own = [turn for turn in decided if turn.seat == seat]
    answered = [turn for turn in decided if turn.seat != seat]
    bluffs = [turn for turn in own if turn.bluff]
    calls = [turn for turn in answered if turn.caller == seat]
    beliefs = [turn for turn in answered if turn.believer == seat]
    return Figures(
        name=name,
        level=level,
        place=end.places.index(seat) + 1 if seat in end.places else None,
        cards_left=len(end.hands[seat]),
        plays=sum(turn.play is not None for turn in own),
        bluffs=len(bluffs),
        unforced=sum(map(_could_be_honest, bluffs)),
        caught=sum(turn.caught for turn in bluffs),
        calls=len(calls),
        right_calls=sum(turn.bluff for turn in calls),
        beliefs=len(beliefs),
        right_beliefs=sum(not turn.bluff for turn in beliefs),
        passes=sum(turn.play is None for turn in own),
        missed=sum(turn.bluff and not turn.caught for turn in answered),
        picked_up=sum(turn.stake for turn in turns if turn.taker == seat),
        lives_left=end.lives[seat] if end.lives else 0,
        left_holding=sum(
            turn.called_unasked and turn.loser == turn.caller == seat for turn in turns
        ),
        habit=habit_shown(turns, seat, level),
    )


def _had_a_say(turn: Turn, seat: int, name: Text) -> bool:
    decided = any(decision.view.seat == seat for decision in turn.decisions)
    return decided and turn.names.by_seat[seat] == name


def _could_be_honest(turn: Turn) -> bool:
    view = turn.view
    return view.may_pass or any(card.counts_as(rank) for card in view.hand for rank in view.ranks)
