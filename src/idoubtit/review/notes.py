"""The coach's notes: each person's few most instructive decisions.

A move is faulted only if a check in `faults` names what is wrong with it, the coach would seldom
make it, and the coach's own move is free of that fault. The weightiest remark of each kind is
kept, so that three notes teach three things, and one good move is praised.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from idoubtit.engine.actions import Action
from idoubtit.engine.words import claim_words
from idoubtit.review.coach import Coach, best_of, odds_of
from idoubtit.review.faults import FAULTS, MERITS, Remark, true_cards_kept
from idoubtit.review.minds import by_computer
from idoubtit.review.shown import Note
from idoubtit.review.turns import Decision, Turn
from idoubtit.review.words import done, to_do

MOST_CORRECTIONS = 3
_TRIFLING = 3
"""A fault that weighs no more than this, such as padding on a small pile, is not mentioned."""
_PLAYABLE = 0.15
"""Master varies its play. A move that it makes this often is no mistake."""


class Verdict(NamedTuple):
    remark: Remark
    better: Action | None


def judge(coach: Coach, action: Action) -> Verdict | None:
    """What there is to say about making `action` in the view that the coach has just seen."""
    memory = coach.memory
    found = ((check, check(memory, action)) for check in FAULTS)
    faults = [(check, remark) for check, remark in found if remark and remark.weight > _TRIFLING]
    if not faults:
        merits = (remark for check in MERITS if (remark := check(memory, action)))
        return next((Verdict(remark, None) for remark in merits), None)
    policy = coach.policy()
    if odds_of(action, policy) >= _PLAYABLE:
        return None
    # Master sometimes holds true cards back, which would be baffling as a lesson.
    teachable = [choice for choice in policy if not true_cards_kept(memory, choice[0])]
    better = best_of(teachable or policy)
    avoidable = (remark for check, remark in faults if not check(memory, better))
    return next((Verdict(remark, better) for remark in avoidable), None)


def notes_of(
    turns: Sequence[Turn], names: Sequence[str], levels: Sequence[str | None]
) -> list[Note]:
    """By seat, and for each seat in the order of the game."""
    decided: list[list[tuple[Turn, Decision]]] = [[] for _ in names]
    for turn in turns:
        for decision in turn.decisions:
            if not by_computer(decision, levels):
                decided[decision.view.seat].append((turn, decision))
    return [note for decisions in decided if decisions for note in _best_notes(decisions, names)]


def _best_notes(decisions: Sequence[tuple[Turn, Decision]], names: Sequence[str]) -> list[Note]:
    coach = Coach(decisions[0][1].view)
    weighed: list[tuple[float, Note]] = []
    for turn, decision in decisions:
        coach.see(decision.view)
        if verdict := judge(coach, decision.action):
            weighed.append((verdict.remark.weight, _note(turn, decision, verdict, names)))
    notes = _one_of_each(note for _, note in sorted(weighed, key=lambda each: -each[0]))
    corrections = [note for note in notes if note.better][:MOST_CORRECTIONS]
    praise = [note for note in notes if not note.better][:1]
    return sorted(corrections + praise, key=lambda note: note.step)


def _one_of_each(notes: Iterable[Note]) -> list[Note]:
    by_title: dict[str, Note] = {}
    for note in notes:
        by_title.setdefault(note.title, note)
    return list(by_title.values())


def _note(turn: Turn, decision: Decision, verdict: Verdict, names: Sequence[str]) -> Note:
    view, action, _, timed_out = decision
    did = f"You {done(action)}."
    if claim := view.claim:
        answer = "let the bar run out" if timed_out else done(action)
        said = claim_words(claim.count, claim.rank)
        did = f"{names[claim.seat]} claimed {said}, and you {answer}."
    better = to_do(verdict.better).lower() + "." if verdict.better else None
    return Note(turn.step, view.seat, verdict.remark.title, did, verdict.remark.why, better)
