"""What the host chooses before a game: the rules, who sits, and how the table is run."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from idoubtit.engine.rules import MAX_PLAYERS, Rules

MAX_NAME = 24
MAX_FORFEIT = 120

Kind = Literal["local", "room", "lesson"]
"""A game on one device, a room for several, or the guided first game."""
Pace = Literal["relaxed", "normal", "brisk"]
CallWord = Literal["Cheat!", "BS!", "I doubt it!"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """Timers and words. None of them changes the rules, so they may change in mid-game."""

    window_s: Annotated[int, Meta(ge=2, le=15)] | None = 4
    """The call window; None is untimed."""
    pace: Pace = "normal"
    call_word: CallWord = "Cheat!"
    forfeit: Annotated[str, Meta(max_length=MAX_FORFEIT)] = ""
    idle_s: Annotated[int, Meta(ge=15, le=300)] = 45
    """In a room, how long the table waits for a move before a computer covers the seat."""
    away_s: Annotated[int, Meta(ge=5, le=120)] = 20
    """In a room, how long it waits for a lost connection before doing the same."""


class SeatPlan(Struct, frozen=True, forbid_unknown_fields=True):
    """A person, or with a `level` a computer player. The table names a seat left blank."""

    name: str = ""
    level: str | None = None


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """On one device `seats` lists everyone; in a room, only the computer players.

    Seats short of `rules.players` are filled at Medium, and more seats than that raise it.
    """

    rules: Rules = Rules()
    seats: Annotated[tuple[SeatPlan, ...], Meta(max_length=MAX_PLAYERS)] = ()
    options: Options = Options()
