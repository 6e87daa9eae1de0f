"""A review in English, for the command line: as the values of its JSON, or as lines of text."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from idoubtit.review.structs import ComputerDecision, Figures, MissedFinish, Review, Step
from idoubtit.text import Message, message

_COLUMNS = {
    "Plays": "plays",
    "Bluffs": "bluffs",
    "Unforced": "unforced",
    "Caught": "caught",
    "Calls": "calls",
    "Right": "right_calls",
    "Missed": "missed",
}
_INDENT = " " * 6


def in_english(value: Any) -> Any:
    """A review or a part of one, with a string in place of each message."""
    match value:
        case Message():
            return str(value)
        case Struct():
            fields = structs.asdict(value).items()
            return structs.replace(value, **{name: in_english(each) for name, each in fields})
        case list():
            return [*map(in_english, value)]
        case _:
            return value


def lines(review: Review, with_decisions: bool) -> Iterator[str]:
    """Of a review `in_english`. The coach comes last, where it stays in view."""
    story, habits = _story(review, with_decisions), _habits(review) if with_decisions else ()
    for part in story, _figures(review), _moments(review), habits, _notes(review):
        if said := list(part):
            yield from ("", *said)


def _story(review: Review, with_decisions: bool) -> Iterator[str]:
    set_aside = {0: review.set_aside} | {each.step: each.set_aside for each in review.chapters}
    for index, step in enumerate(review.steps):
        if index in set_aside:
            yield from _deal(review, step, set_aside[index])
            continue
        margin = _INDENT if step.turn == review.steps[index - 1].turn else f"{step.turn:4}. "
        yield f"{margin}{step.text}"
        for decision in step.minds if with_decisions else ():
            yield from (f"{_INDENT}  {line}" for line in _decision(decision))


def _deal(review: Review, deal: Step, set_aside: list[str]) -> Iterator[str]:
    if deal.lives:
        yield str(deal.text)
    for number, (seat, hand) in enumerate(zip(review.seats, deal.hands, strict=True)):
        sets = [card for each in deal.sets if each.seat == number for card in each.cards]
        if hand or sets:
            yield f"{_INDENT}Dealt to {seat.name}: {' '.join(hand + sets)}"
    if set_aside:
        yield f"{_INDENT}Set aside: {' '.join(set_aside)}"
    if deal.sets:
        yield f"{_INDENT}{deal.text}"


def _decision(decision: ComputerDecision) -> Iterator[str]:
    yield f"{decision.did}."
    yield f"  Knows: {decision.knew}"
    if decision.why:
        yield f"  Why: {decision.why}"
    if decision.odds:
        yield f"  Odds: {'; '.join(f'{odds.choice} {odds.chance:.0%}' for odds in decision.odds)}"


def _figures(review: Review) -> Iterator[str]:
    columns = dict(_COLUMNS)
    if review.rules.lives:
        columns |= {"Left holding": "left_holding", "Lives left": "lives_left"}
    else:
        columns["Picked up"] = "picked_up"
    if review.rules.passing:
        columns["Passes"] = "passes"
    if review.rules.believe:
        columns |= {"Beliefs": "beliefs", "Right beliefs": "right_beliefs"}
    # Names come last, where their width cannot push the columns out of line.
    yield "  ".join([*columns, "Seat"])
    for seat in review.seats:
        cells = [f"{getattr(seat, field):{len(heading)}}" for heading, field in columns.items()]
        yield "  ".join([*cells, f"{seat.name} ({_finish(seat)})"])


def _finish(seat: Figures) -> str:
    if seat.place:
        return str(message("place", place=seat.place))
    return f"{_counted(seat.cards_left, 'card')} left"


def _counted(count: int, noun: str) -> str:
    number = message("count-in-words", count=count)
    return f"{number} {noun}" if count == 1 else f"{number} {noun}s"


def _moments(review: Review) -> Iterator[str]:
    for moment in review.moments:
        yield f"{moment.title}, turn {review.steps[moment.step].turn}: {moment.text}"
    for noticed in review.noticed:
        name = review.seats[noticed.seat].name
        yield f"{name} noticed, over {_counted(noticed.games, 'game')}: {noticed.text}"


def _habits(review: Review) -> Iterator[str]:
    for seat in review.seats:
        if habit := seat.habit:
            times, chances = habit.evidence.times, habit.evidence.chances
            seen = message(f"habit-seen-{habit.about}", games=1, times=times, chances=chances)
            yield f"{habit.text} {seen if chances else message('habit-not-seen')} {habit.advice}"


def _notes(review: Review) -> Iterator[str]:
    for number, seat in enumerate(review.seats):
        notes = [note for note in review.notes if note.seat == number]
        finishes = [finish for finish in review.finishes if finish.seat == number]
        if notes or finishes:
            yield f"The coach, to {seat.name}:"
        for note in notes:
            yield f"  {note.title}, turn {review.steps[note.step].turn}: {note.did}"
            yield f"    {note.why}" + (f" Better: {note.better}" if note.better else "")
        for finish in finishes:
            yield from _missed_finish(finish)


def _missed_finish(finish: MissedFinish) -> Iterator[str]:
    yield f"  {finish.title}, turn {finish.line[0].turn}: {finish.text}"
    for turn in finish.line:
        cards = " ".join(each.card for each in turn.cards)
        truth = "a bluff" if turn.mark == "bluff" else "true"
        yield f"    Turn {turn.turn}: " + (f"{cards} as {turn.said} ({truth})" if cards else "pass")
