"""How a setting is described: the values that it takes, and how a form shows it.

House rules and table options are both described this way. The descriptions are sent to the client,
which builds its forms and reads links from them.
"""

from typing import Literal

from msgspec import Struct

from idoubtit.text import Message, Text, message

Value = bool | int | str | None

_WORDS: dict[str, Value] = {
    **dict.fromkeys(("on", "yes", "true"), True),
    **dict.fromkeys(("off", "no", "false"), False),
    **dict.fromkeys(("none", "null"), None),
}


class Choice(Struct, frozen=True, omit_defaults=True):
    """One value of a field, and what a form calls it."""

    value: Value
    title: Text
    hint: Message | None = None
    """Shown in place of the field's hint while this is chosen."""
    phrase: Message | None = None
    """Used in place of the field's phrase in a summary."""


class Numbers(Struct, frozen=True, omit_defaults=True):
    """The whole numbers from `low` to `high`."""

    low: int
    high: int
    offered: tuple[int, ...] = ()
    """Those that a form lists, if not all of them."""
    seconds: bool = False
    open_ended: bool = False
    """Only links and forms stop at `high`: a program may pass more."""


class Variant(Struct, frozen=True, omit_defaults=True):
    """What is left of a field's `choices` while the `rule` of that name has one of `values`.

    The first stands for any value that is not listed. With no other, a form leaves the field out.
    """

    rule: str
    values: tuple[Value, ...]
    choices: tuple[Choice, ...]
    label: Message | None = None
    """Used in place of the field's."""


class Field(Struct, frozen=True, omit_defaults=True):
    """A setting, whose value is one of `numbers` or of `choices`, or else text."""

    name: str
    label: Message
    control: Literal["switch", "segments", "select", "text", "none"]
    """A switch has two choices, off and then on. With "none" the form leaves the field out."""
    hint: Message | None = None
    """A line of explanation, for which segments have no room."""
    numbers: Numbers | None = None
    choices: tuple[Choice, ...] = ()
    """Beside `numbers`, the only choice is None, which means no limit."""
    variant: Variant | None = None


OFF, ON = message("field-off"), message("field-on")
OFF_ON = (Choice(False, OFF), Choice(True, ON))


def check_value(field: Field, value: object) -> None:
    """Raise `ValueError`, saying what the field takes, unless it takes `value`."""
    numbers = field.numbers
    if numbers and type(value) is int:
        allowed = numbers.low <= value and (numbers.open_ended or value <= numbers.high)
    else:
        allowed = any(type(value) is type(c.value) and value == c.value for c in field.choices)
    if not allowed:
        raise ValueError(f"{field.name} must be {_values_in_words(field)}, not {value!r:.40}")


def parse_value(field: Field, text: str) -> Value:
    """The value that `text` spells on a command line. It may be one that the field refuses."""
    word = text.replace("_", "-")
    if any(choice.value == word for choice in field.choices):
        return word
    return int(word) if word.isdecimal() else _WORDS.get(word, word)


def _values_in_words(field: Field) -> str:
    if not field.numbers:
        return f"one of {', '.join(str(choice.value) for choice in field.choices)}"
    low, high = field.numbers.low, field.numbers.high
    numbers = f"{low} or more" if field.numbers.open_ended else f"a number from {low} to {high}"
    return f"{numbers}, or None for no limit" if field.choices else numbers
