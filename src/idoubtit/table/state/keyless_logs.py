"""Reads logs of the first two releases, which knew players by position and name, not by key.

Every name in them is literal text.
"""

from msgspec import structs

from idoubtit.table.state import log
from idoubtit.table.state.line_up import LineUp, member_key, plan_key
from idoubtit.table.state.scores import Scores


def order_by_key(order: list[str], line_up: LineUp) -> list[str]:
    """They logged a computer player as "c" and its position among the computer players."""
    keys = {f"c{number}": plan_key(plan) for number, plan in enumerate(line_up.plans_and_spares)}
    return [keys.get(key, key) for key in order]


def add_keys(dealt: log.GameDealt, in_room: bool, line_up: LineUp, scores: Scores) -> log.GameDealt:
    """The deal with a key for each seat. Earlier wins move to the key that now has their name."""
    unplanned = sum(in_room and seat.member is not None for seat in dealt.seats)
    plans = line_up.plans_and_spares[: len(dealt.seats) - unplanned]
    levels = {plan_key(plan): plan.level for plan in plans}
    free = line_up.arranged(levels)
    seats, keys_by_name = [], {}
    for seat in dealt.seats:
        if in_room and seat.member is not None:
            key = member_key(seat.member)
        else:
            key = next(key for key in free if levels[key] == seat.level)
            keys_by_name[str(seat.name)] = key
            free.remove(key)
        seats.append(structs.replace(seat, key=key))

    def new_key(key: str) -> str:
        name = str(scores.names[key])
        if not key.startswith(("p", "gone")):
            return key
        return keys_by_name.get(name, f"gone {name}" if key in keys_by_name.values() else key)

    if line_up.order:
        line_up.order = list(dict.fromkeys([*(seat.key for seat in seats), *line_up.order]))
    scores.rekey({key: new_key(key) for key in scores})
    return structs.replace(dealt, seats=tuple(seats))
