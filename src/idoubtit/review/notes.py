"""The coach's notes: each person's few most instructive decisions.

A move is corrected only if a check in `mistakes` names what is wrong with it, the coach would
seldom make it, and the move that Hint gives passes that check. So a hinted move is never corrected,
and the better move is always the hint. The weightiest remark on each topic is kept, so that three
notes teach three things, and one good move is praised.
"""

from collections.abc import Sequence
from typing import NamedTuple

from idoubtit.engine.actions import Action
from idoubtit.engine.view import View
from idoubtit.review.coach import Coach, odds_of
from idoubtit.review.mistakes import good_moves_under, mistakes_under
from idoubtit.review.moves import told
from idoubtit.review.names import Names
from idoubtit.review.remarks import Remark, Topic
from idoubtit.review.structs import Note
from idoubtit.review.turns import Decision, Turn
from idoubtit.text import Message, message

MOST_CORRECTIONS = 3
_TOO_SMALL = 3
"""A mistake that weighs no more than this, such as padding on a small pile, is not mentioned."""
_PLAYABLE = 0.15
"""Master varies its play. A move that it makes this often is no mistake."""


class Verdict(NamedTuple):
    """A correction with the `better` move, or praise with none."""

    remark: Remark
    better: Action | None


def judge(coach: Coach, action: Action) -> Verdict | None:
    """What there is to say about making `action` in the view that the coach has just seen."""
    memory, rules = coach.memory, coach.memory.view.rules
    found = ((check, check(memory, action)) for check in mistakes_under(rules))
    mistakes = [(check, remark) for check, remark in found if remark and remark.weight > _TOO_SMALL]
    if not mistakes:
        praise = (remark for check in good_moves_under(rules) if (remark := check(memory, action)))
        good = next(praise, None)
        if good and rules.lives and coach.hint() != action:  # good odds, but playing on was safer
            return None
        return good and Verdict(good, None)
    if odds_of(action, coach.policy(), rules) >= _PLAYABLE:
        return None
    better = coach.hint()
    avoidable = (remark for check, remark in mistakes if not check(memory, better))
    return next((Verdict(remark, better) for remark in avoidable), None)


def notes_of(turns: Sequence[Turn], names: Names) -> list[Note]:
    """By seat, and for each seat in the order of the game."""
    decided: list[list[tuple[Turn, Decision]]] = [[] for _ in names.by_seat]
    for turn in turns:
        for decision in turn.decisions:
            if not decision.by_computer:
                decided[decision.view.seat].append((turn, decision))
    return [note for decisions in decided if decisions for note in _best_notes(decisions, names)]


def _best_notes(decisions: Sequence[tuple[Turn, Decision]], names: Names) -> list[Note]:
    coach = Coach(decisions[0][1].view)
    judged: list[tuple[Verdict, Note]] = []
    for turn, decision in decisions:
        coach.see(decision.view)
        if verdict := judge(coach, decision.action):
            judged.append((verdict, _note(turn, decision, verdict, names)))
    weightiest: dict[Topic, Note] = {}
    for verdict, note in sorted(judged, key=lambda each: -each[0].remark.weight):
        weightiest.setdefault(verdict.remark.topic, note)
    corrections = [note for note in weightiest.values() if note.better][:MOST_CORRECTIONS]
    praise = [note for note in weightiest.values() if not note.better][:1]
    return sorted(corrections + praise, key=lambda note: note.step)


def _note(turn: Turn, decision: Decision, verdict: Verdict, names: Names) -> Note:
    remark, did = verdict.remark, _did(decision, names)
    better = _better(verdict.better, decision.view) if verdict.better else None
    return Note(turn.step, decision.view.seat, remark.topic.title, did, remark.why, better)


def _did(decision: Decision, names: Names) -> Message:
    view = decision.view
    kind, arguments = ("time-out", {}) if decision.timed_out else told(decision.action, view)
    if claim := view.claim:
        arguments = {"player": names[claim.seat], "rank": claim.rank.code, "count": claim.count}
    return message(f"note-did-{kind}", **arguments)


def _better(action: Action, view: View) -> Message:
    kind, arguments = told(action, view)
    return message(f"note-better-{kind}", **arguments)
