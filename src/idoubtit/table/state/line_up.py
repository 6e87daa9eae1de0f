"""Who is who among a table's players, wherever they sit and whatever they are called.

Each player has a key. A member of a room has it from their id. Anyone else has it from the id of
their plan in the set-up, or is one of the spares: the computer players that fill empty seats.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import count, islice, product

from msgspec import UNSET, structs

from idoubtit.engine.rules import MAX_PLAYERS
from idoubtit.table.setup import DEFAULT_LEVEL, SeatPlan
from idoubtit.text import Text

_Test = Callable[[int, int], bool]
"""Whether the new plan at one position continues the present plan at another."""


def member_key(member: int) -> str:
    return f"m{member}"


def plan_key(plan: SeatPlan) -> str:
    return f"p{plan.id}"


class LineUp:
    def __init__(self) -> None:
        self._ids = count()
        self.plans: tuple[SeatPlan, ...] = ()
        """The set-up's seats, each with its id."""
        self.spares: list[SeatPlan] = []
        self.order: list[str] = []
        """Keys, as the host arranged them."""
        self.kept_names: dict[str, Text] = {}
        """By key, the names of unnamed computer players who have moved up a seat."""

    @property
    def plans_and_spares(self) -> list[SeatPlan]:
        return [*self.plans, *self.spares]

    def arranged(self, keys: Iterable[str]) -> list[str]:
        """Those whom the host has not arranged come last."""
        place = {key: number for number, key in enumerate(self.order)}
        return sorted(keys, key=lambda key: place.get(key, len(place)))

    def change(self, plans: Sequence[SeatPlan]) -> None:
        self.plans = tuple(map(self._with_id, self.recognised(plans)))
        new_ids = islice(self._ids, MAX_PLAYERS - len(self.spares))
        self.spares += [SeatPlan(level=DEFAULT_LEVEL, id=new_id) for new_id in new_ids]

    def recognised(self, plans: Sequence[SeatPlan]) -> tuple[SeatPlan, ...]:
        """`plans`, each with the id of the present plan that it continues, or with none if new.

        If they were sent with no ids at all, each continues the likeliest one.
        """
        present = self.plans
        by_id: list[_Test] = [lambda new, old: plans[new].id == present[old].id]
        by_likeness: list[_Test] = [
            lambda new, old: plans[new].name == present[old].name != "",
            lambda new, old: not plans[new].name and len(plans) == len(present) and new == old,
            lambda new, old: not plans[new].name and plans[new].level == present[old].level,
            lambda new, old: not plans[new].name,
        ]
        tests = by_likeness if all(plan.id is UNSET for plan in plans) else by_id
        continues: dict[int, int] = {}
        for test, new, old in product(tests, range(len(plans)), range(len(present))):
            free = new not in continues and old not in continues.values()
            both_or_neither_people = (plans[new].level is None) == (present[old].level is None)
            if free and both_or_neither_people and test(new, old):
                continues[new] = old
        return tuple(
            structs.replace(plan, id=present[continues[new]].id if new in continues else UNSET)
            for new, plan in enumerate(plans)
        )

    def _with_id(self, plan: SeatPlan) -> SeatPlan:
        """A new computer player with no name is the spare that would have sat next."""
        if plan.id is not UNSET:
            return plan
        is_spare = plan.level and not plan.name and self.spares
        return structs.replace(plan, id=self.spares.pop(0).id if is_spare else next(self._ids))
