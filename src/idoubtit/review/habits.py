"""The evidence of a regular's habit in one game, counted from what it did.

Moves that the habit could not reach are left out, such as those late in a very long game.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from idoubtit.bots.cues import Occasion
from idoubtit.bots.impatience import patience_for
from idoubtit.bots.regulars.habits import HABITS, CuedHabit, Tell
from idoubtit.engine.actions import Call
from idoubtit.review.structs import Evidence, HabitShown
from idoubtit.review.turns import Turn
from idoubtit.text import message


class _Move(NamedTuple):
    step: int
    on_cue: bool
    did: bool
    """Whether the regular lied, or called."""


def habit_shown(turns: Sequence[Turn], seat: int, level: str | None) -> HabitShown | None:
    """None unless `level` names a regular."""
    key = (level or "").strip().lower()
    if key not in HABITS or not turns:
        return None
    habit = HABITS[key]
    if isinstance(habit, Tell):
        moves = [*_faces(habit, turns, seat)]
    else:
        moves = [*_moves(habit, turns[: patience_for(turns[0].view.rules)], seat)]
    does = "lies" if isinstance(habit, Tell) else habit.does
    cued = [move for move in moves if move.on_cue]
    others = [move for move in moves if not move.on_cue]
    evidence = Evidence(_times(cued), len(cued), _times(others), len(others))
    return HabitShown(
        regular=key,
        text=message(f"habit-{key}"),
        advice=message(f"habit-{key}-advice"),
        about="plays" if does == "lies" else "calls",
        evidence=evidence,
        steps=[move.step for move in cued if move.did != (does == "trusts")],
    )


def _times(moves: list[_Move]) -> int:
    return sum(move.did for move in moves)


def _faces(tell: Tell, turns: Sequence[Turn], seat: int) -> Iterator[_Move]:
    """Nothing if the face never changed, as in a room."""
    if not any(turn.tell for turn in turns if turn.seat == seat):
        return
    for turn in turns:
        if turn.seat == seat and turn.play and not (turn.view.face_up or turn.called_unasked):
            yield _Move(turn.step, tell.shows_bluff(turn.tell), turn.bluff)


def _moves(habit: CuedHabit, turns: Sequence[Turn], seat: int) -> Iterator[_Move]:
    for turn in turns:
        for view, action, *_ in turn.decisions:
            if view.seat != seat or not turn.play:
                continue
            if view.claim:
                occasion, did = Occasion.of_claim(seat, view, view.claim), action == Call()
            else:
                occasion, did = Occasion.of_play(seat, view, turn.play), turn.bluff
            if habit.could_apply(view, occasion):
                yield _Move(turn.step, habit.cue(occasion), did)
