"""What each Master had noticed of each person, and what that did to its play.

The counts are the public tallies. An effect is named only if Master's odds show it: its last few
decisions are weighed again without those tallies.
"""

from collections.abc import Iterator, Sequence
from random import Random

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
from idoubtit.text import Message, Text, message, sentences

_CALLING = (*range(CALLS_ONE, CALLS_WRONGLY + 1), *range(CALLS_SEAT, HABITS))
_LYING = LIES_WITH_ONE, LIES_WITH_MORE, PADS
_DECISIONS_WEIGHED = 8
_LEAST_EFFECT = 0.02
"""In false cards a play, or in the chance of a call."""
_SELDOM_CALLS = 0.2
_SELDOM_LIES = 0.5


def noticed_in(record: Record, turns: Sequence[Turn], names: Names) -> list[Noticed]:
    """Empty unless the record has tallies, which a table writes when Master sits at it."""
    if record.earlier is None or not turns or not master_covers(turns[0].view.rules):
        return []
    if turns[0].view.rules.lives:  # there it does not play by these tallies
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
            if said := [*_habits(master, seat, views, person, conduct[person], names[person])]:
                found.append(Noticed(seat, person, games, sentences(*said)))
    return found


def _habits(
    master: Master, seat: int, views: list[View], person: int, seen: Conduct, name: Text
) -> Iterator[Message]:
    def effect_on(chosen: list[View], habits: Sequence[int], expected: int) -> int:
        """`expected`, if the tallies did move its play up (1) or down (-1). Otherwise 0."""
        latest = chosen[-_DECISIONS_WEIGHED:]
        effects = [master.habit_effect(view, person, habits) for view in latest]
        moved = sum(effects) / len(effects) if effects else 0
        return expected if moved * expected >= _LEAST_EFFECT else 0

    # Not all its plays were chances: not those that someone else called first, nor last ones.
    calls, heard = int(seen.times[CALLS_SEAT + seat]), int(seen.chances[CALLS_SEAT + seat])
    if heard:
        plays = [view for view in views if not view.claim]
        effect = effect_on(plays, _CALLING, 1 if calls < _SELDOM_CALLS * heard else -1)
        if heard > 1:
            yield message("noticed-calls", player=name, calls=calls, chances=heard, effect=effect)
        else:
            yield message(
                "noticed-one-call" if calls else "noticed-no-call", player=name, effect=effect
            )
    lies = int(seen.times[LIES_WITH_ONE] + seen.times[LIES_WITH_MORE])
    if shown := int(seen.chances[LIES_WITH_ONE] + seen.chances[LIES_WITH_MORE]):
        answers = [view for view in views if view.claim and view.claim.seat == person]
        effect = effect_on(answers, _LYING, -1 if lies < _SELDOM_LIES * shown else 1)
        if lies:
            yield message("noticed-lies", player=name, lies=lies, shown=shown, effect=effect)
        else:
            yield message("noticed-no-lies", player=name, shown=shown, effect=effect)
