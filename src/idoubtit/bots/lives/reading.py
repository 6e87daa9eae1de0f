"""What Expert makes of the earlier deals: how readily each rival calls, and how often they lie."""

from collections import Counter
from functools import partial
from itertools import pairwise

from idoubtit.bots.lives.deal import Situation
from idoubtit.bots.lives.inference import Mixture
from idoubtit.bots.lives.risk import Outlook
from idoubtit.bots.lives.typical import typical
from idoubtit.engine.events import Called, Dealt, Played

_USUAL_CALLS, _USUAL_LETS_GO = 1.6, 2.4
_USUAL_LIES, _USUAL_TRUTHS = 1.5, 1.5
"""What is expected of a stranger, as if so many had been seen."""


def outlook_from_calls(now: Situation) -> Outlook:
    """The usual chances of being called, moved by how the next seat has answered so far."""
    usual = Outlook(now.position.holders)
    answers = _tally(now)[0]
    caller = now.seats[now.position.after(0).turn]
    keenness = _ratio(answers[caller, True], _USUAL_CALLS, answers[caller, False], _USUAL_LETS_GO)
    odds = (keenness * chance / (1 - chance) for chance in usual.called)
    return usual._replace(called=tuple(round(each / (1 + each), 2) for each in odds))


def strategies_from_shown_plays(now: Situation) -> list[Mixture]:
    """For each seat of the deal, typical play with as much lying as has been shown of it."""
    shown = _tally(now)[1]
    ratios = (
        _ratio(shown[seat, True], _USUAL_LIES, shown[seat, False], _USUAL_TRUTHS)
        for seat in now.seats
    )
    return [[(partial(typical, lying=ratio), 1.0)] for ratio in ratios]


def _ratio(yes: int, usual_yes: float, no: int, usual_no: float) -> float:
    """The odds of yes, as a multiple of the usual odds."""
    return (1 + yes / usual_yes) / (1 + no / usual_no)


def _tally(now: Situation) -> tuple[Counter[tuple[int, bool]], Counter[tuple[int, bool]]]:
    """Answers by seat and whether they were calls, and shown plays by seat and whether lies.

    Last plays are left out, since nobody has much choice about those.
    """
    answers, shown = Counter[tuple[int, bool]](), Counter[tuple[int, bool]]()
    held: list[int] = []
    moves = (event for event in now.view.events if isinstance(event, Dealt | Played | Called))
    for event, following in pairwise(moves):
        if isinstance(event, Dealt):
            held = list(event.counts)
        elif isinstance(event, Played):
            held[event.seat] -= event.count
            if held[event.seat] and isinstance(following, Called):
                answers[following.caller, True] += 1
                shown[event.seat, following.bluff] += 1
            elif held[event.seat] and isinstance(following, Played):
                answers[following.seat, False] += 1
    return answers, shown
