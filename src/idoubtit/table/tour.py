"""The tour: tables that get harder, each with a new opponent and most with a new rule."""

from typing import NamedTuple

from msgspec import Struct, structs

from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.table.feats import Feat
from idoubtit.table.setup import Options, SeatPlan, Setup
from idoubtit.text import Message, message

PLAYER_SEAT = 0


class TourShown(Struct):
    """A game at the `table` of the tour with that key.

    `counts` says how far each of its feats has got. `stars` is None until the game is over. Then
    it is empty for a loss, and otherwise has "win" and the kind of each feat that was done.
    """

    table: str
    gentle: bool
    counts: list[int]
    stars: list[str] | None


class TourTable(NamedTuple):
    key: str
    """The opponent whom it introduces. Logs and browsers store it."""
    against: tuple[str, ...]
    preset: str
    rules: Rules
    feats: tuple[Feat, Feat]
    gentle: bool = False
    """For a young child: the call window is untimed, and claims are drawn as cards."""

    @property
    def intro(self) -> Message:
        return message(f"tour-{self.key}-intro")

    @property
    def rule(self) -> Message:
        """What is new about its rules, in a few sentences."""
        return message(f"tour-{self.key}-rule")

    def setup(self, options: Options) -> Setup:
        """With the player's own `options`, as far as the table leaves them open."""
        seats = (SeatPlan(), *(SeatPlan(level=level) for level in self.against))
        untimed = structs.replace(options, window_s=None)
        return Setup(self.rules, seats, untimed if self.gentle else options)

    def shown(self, view: View, over: bool) -> TourShown:
        """`view` is the player's."""
        counts = [min(feat.count(view), feat.needs) for feat in self.feats]
        return TourShown(self.key, self.gentle, counts, self.stars(view) if over else None)

    def stars(self, view: View) -> list[str]:
        """Those that the player won, from their `view` of the finished game."""
        if view.places[0] != view.seat:
            return []
        return ["win", *(feat.kind for feat in self.feats if feat.is_done(view))]


def _table(
    against: str, preset: str, *feats: Feat, key: str = "", gentle: bool = False, **changes: object
) -> TourTable:
    """It introduces the first opponent, unless another must sit where the player can call them."""
    opponents, (first, second) = tuple(against.split()), feats
    rules = Rules.preset(preset, players=1 + len(opponents), **changes)
    return TourTable(key or opponents[0], opponents, preset, rules, (first, second), gentle)


_TABLES = (
    _table("thimble", "classic", Feat("catch"), Feat("bluff", 2), hand_size=5, gentle=True),
    _table("clover", "classic", Feat("catch", 2), Feat("true-finish"), hand_size=9, gentle=True),
    _table("dumpling", "jokers", Feat("catch", 3), Feat("big-bluff", 2), hand_size=8, gentle=True),
    _table("turnip", "lives", Feat("bait", 2), Feat("keep-lives", 2)),
    _table("marigold thimble", "classic", Feat("big-bluff", 3), Feat("true-finish", 2)),
    _table("velvet clover", "up-or-down", Feat("court-bluff", 2), Feat("catch", 3), hand_size=12),
    _table("tumble clover", "bluff", Feat("catch-lead", 2), Feat("true-finish", 2), hand_size=7),
    _table("hawthorn velvet", "lives", Feat("bluff", 3), Feat("keep-lives", 3)),
    _table(
        "turnip nettle",
        "desconfio",
        Feat("catch", 2),
        Feat("never-caught"),
        key="nettle",
        hand_size=9,
    ),
    _table(
        "barnacle dumpling", "indian-bluff", Feat("bait", 2), Feat("sure-calls", 2), hand_size=7
    ),
    _table("juniper tumble", "veryu", Feat("believe"), Feat("catch", 2), finish="first"),
    _table("quill clover", "sneaky", Feat("sneak"), Feat("bluff", 2), hand_size=9),
    _table("master master master", "classic", Feat("catch", 3), Feat("true-finish", 2)),
)
TOUR = {table.key: table for table in _TABLES}
"""By key, in order."""
