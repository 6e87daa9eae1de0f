"""What each Master had noticed of each person, and what that did to its play.

The counts are the public tallies. An effect is named only if Master's odds show it: its last few
decisions are weighed again without those tallies.
"""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from idoubtit.bots import master_covers
from idoubtit.bots.conduct import (
    CALLS_ONE,
    CALLS_SEAT,
    CALLS_WRONGLY,
    HABITS,
    LIES_WITH_MORE,
    LIES_WITH_ONE,
    PADS,
    Conduct,
)
from idoubtit.bots.master.player import Master
from idoubtit.bots.series import Onlooker, conduct_from
from idoubtit.engine.record import Record
from idoubtit.engine.view import View
from idoubtit.review.names import Names
from idoubtit.review.structs import Noticed
from idoubtit.review.turns import Turn

_CALLING = (*range(CALLS_ONE, CALLS_WRONGLY + 1), *range(CALLS_SEAT, HABITS))
_LYING = LIES_WITH_ONE, LIES_WITH_MORE, PADS
_DECISIONS_WEIGHED = 8
_LEAST_EFFECT = 0.02
"""In false cards a play, or in the chance of a call."""
_SELDOM_CALLS = 0.2
_SELDOM_LIES = 0.5


def noticed_in(record: Record, turns: Sequence[Turn], names: Names) -> list[Noticed]:
    """Empty unless the record has tallies, which a table writes when Master sits at it."""
    if record.earlier is None or not turns or not master_covers(turns[0].decisions[0].view.rules):
        return []
    earlier, final = conduct_from(record.earlier, len(record.hands)), record.replay().public_view()
    conduct, games = Onlooker(final, earlier).update(final), record.earlier.games + 1
    people = [seat for seat, level in enumerate(record.computers) if level is None]
    found = []
    for seat in (seat for seat, level in enumerate(record.computers) if level == "master"):
        master = Master(Random(0))
        master.recall_conduct(earlier)
        views = [each.view for turn in turns for each in turn.decisions if each.view.seat == seat]
        for person in people:
            if said := " ".join(_sentences(master, seat, views, person, conduct[person], names)):
                found.append(Noticed(seat, person, games, said))
    return found


def _sentences(
    master: Master, seat: int, views: list[View], person: int, seen: Conduct, names: Names
) -> Iterator[str]:
    def effect(chosen: list[View], habits: Sequence[int], expected: int, words: str) -> str:
        """Says so if the tallies moved its play up (1) or down (-1), as they would suggest."""
        latest = chosen[-_DECISIONS_WEIGHED:]
        moved = fmean([master.habit_effect(view, person, habits) for view in latest] or [0])
        if moved * expected < _LEAST_EFFECT:
            return "."
        return f", so it {words} {'more' if expected > 0 else 'less'}."

    calls, heard = int(seen.times[CALLS_SEAT + seat]), int(seen.chances[CALLS_SEAT + seat])
    if heard:
        plays = [view for view in views if not view.claim]
        expected = 1 if calls < _SELDOM_CALLS * heard else -1
        # Not "its plays": those that someone else called first were no chance, nor were last ones.
        said = f"{names[person]} took {calls or 'none'} of {heard} chances to call it"
        if heard == 1:
            said = f"{names[person]} had one chance to call it and {'did' if calls else 'did not'}"
        yield said + effect(plays, _CALLING, expected, "bluffed")
    lies = int(seen.times[LIES_WITH_ONE] + seen.times[LIES_WITH_MORE])
    if shown := int(seen.chances[LIES_WITH_ONE] + seen.chances[LIES_WITH_MORE]):
        answers = [view for view in views if view.claim and view.claim.seat == person]
        who, expected = names.mid_sentence(person), -1 if lies < _SELDOM_LIES * shown else 1
        said = f"Calls caught {who} bluffing {lies} time{'s' * (lies != 1)} in {shown}"
        if not lies:
            said = (
                f"Calls showed {who} telling the truth {shown} time{'s' * (shown != 1)} in {shown}"
            )
        yield said + effect(answers, _LYING, expected, f"called {who}")
