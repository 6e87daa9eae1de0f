"""What the host chooses before a game: the rules, who sits, and how the table is run."""

from enum import StrEnum
from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, Struct, UnsetType, structs

from idoubtit.engine.fields import Choice, Field, Numbers
from idoubtit.engine.rules import MAX_PLAYERS, Rules
from idoubtit.text import Message, Text, message
from idoubtit.text.cleaning import plain
from idoubtit.text.names import CALL_WORDS

MAX_NAME = 24
MAX_FORFEIT = 120
MAX_CALL = 20
DEFAULT_LEVEL = "medium"
"""The level of a computer player for whom none was chosen."""

_WINDOW = Numbers(2, 15, seconds=True)
_IDLE = Numbers(15, 300, offered=(15, 30, 45, 60, 120, 300), seconds=True)
_AWAY = Numbers(5, 120, offered=(5, 10, 20, 30, 60, 120), seconds=True)

HostedKind = Literal["local", "room", "lesson"]
"""A game on one device, a room for several, or the guided first game."""
Kind = Literal[HostedKind, "public"]
"""A public table seats strangers, and has no host."""
PublicGame = Literal["classic", "lives"]
"""The presets that public tables play."""
Pace = Literal["relaxed", "normal", "brisk"]


class CallWord(StrEnum):
    """What the players say to call a play. Its message is `call-` and then its value."""

    CHEAT = "cheat"
    BS = "bs"
    I_DOUBT_IT = "i-doubt-it"

    @classmethod
    def _missing_(cls, value: object) -> "CallWord | None":
        """Older logs hold the English."""
        return {"Cheat!": cls.CHEAT, "BS!": cls.BS, "I doubt it!": cls.I_DOUBT_IT}.get(str(value))


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """Timers and words. None of them changes the rules, so they may change in mid-game."""

    window_s: Annotated[int, Meta(ge=_WINDOW.low, le=_WINDOW.high)] | None = 4
    """The call window; None is untimed."""
    pace: Pace = "normal"
    call_word: CallWord = CallWord.CHEAT
    own_call: Annotated[str, Meta(max_length=MAX_CALL)] = ""
    """The table's own words for a call. Unless blank, they are said in place of `call_word`."""
    forfeit: Annotated[str, Meta(max_length=MAX_FORFEIT)] = ""
    idle_s: Annotated[int, Meta(ge=_IDLE.low, le=_IDLE.high)] = 45
    """In a room, how long the table waits for a move before a stand-in takes over."""
    away_s: Annotated[int, Meta(ge=_AWAY.low, le=_AWAY.high)] = 20
    """In a room, how long it waits for a lost connection before doing the same."""

    @property
    def call(self) -> Text:
        return self.own_call or CALL_WORDS[self.call_word]

    def cleaned(self) -> "Options":
        """With what was typed made plain. That can lengthen some letters, so it is cut again."""
        return structs.replace(
            self,
            forfeit=plain(self.forfeit)[:MAX_FORFEIT],
            own_call=plain(self.own_call)[:MAX_CALL],
        )


class OptionField(Field, frozen=True, omit_defaults=True, kw_only=True):
    """A table option."""

    only_at: tuple[Kind, ...] = ()
    """The kinds of table whose form shows it, if not all of them."""
    not_with: tuple[str, ...] = ()
    """The rules under which it has no effect, so that a form leaves it out."""
    per_mode: bool = False
    """The start page remembers a separate value for each way to play."""
    max_length: int | None = None
    placeholder: Message | None = None
    replaces: str | None = None
    """Another option, which counts only while this text is blank."""


OPTION_FIELDS = (
    OptionField(
        "window_s",
        message("field-window"),
        "select",
        hint=message("field-window-hint"),
        numbers=_WINDOW,
        choices=(Choice(None, message("field-untimed")),),
        not_with=("believe", "lives"),
        only_at=("local", "room"),
        per_mode=True,
    ),
    OptionField(
        "pace",
        message("field-pace"),
        "segments",
        choices=tuple(Choice(pace, message(f"field-pace-{pace}")) for pace in get_args(Pace)),
    ),
    OptionField(
        "call_word",
        message("field-call-word"),
        "segments",
        choices=tuple(Choice(word.value, message(f"call-{word}")) for word in CallWord),
    ),
    OptionField(
        "own_call",
        message("field-own-call"),
        "text",
        hint=message("field-own-call-hint"),
        max_length=MAX_CALL,
        placeholder=message("field-own-call-example"),
        replaces="call_word",
    ),
    OptionField(
        "forfeit",
        message("field-forfeit"),
        "text",
        hint=message("field-forfeit-hint"),
        max_length=MAX_FORFEIT,
        placeholder=message("field-forfeit-example"),
    ),
    OptionField(
        "idle_s",
        message("field-idle"),
        "select",
        hint=message("field-idle-hint"),
        numbers=_IDLE,
        only_at=("room",),
    ),
    OptionField(
        "away_s",
        message("field-away"),
        "select",
        hint=message("field-away-hint"),
        numbers=_AWAY,
        only_at=("room",),
    ),
)
"""One row for each field of `Options`, in the order of the form."""


class SeatPlan(Struct, frozen=True, forbid_unknown_fields=True):
    """A person, or with a `level` a computer player. The table names a seat left blank.

    The table gives each an `id`. Sent back with it, a plan is the same player, with the same wins.
    """

    name: str = ""
    level: str | None = None
    id: int | UnsetType = UNSET


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """On one device `seats` lists everyone; in a room, only the computer players.

    Seats short of `rules.players` are filled at Medium, and more seats than that raise it.
    """

    rules: Rules = Rules()
    seats: Annotated[tuple[SeatPlan, ...], Meta(max_length=MAX_PLAYERS)] = ()
    options: Options = Options()
