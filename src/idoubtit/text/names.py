"""What a seat is called when nobody has named it, the call words, and telling names apart."""

from collections.abc import Iterable
from itertools import count
from typing import overload

from idoubtit.text.lookalikes import looks
from idoubtit.text.messages import Message, Text, message

_COLOURS = "orange purple green blue red teal pink yellow brown grey"
COLOURS = tuple(message(f"colour-{key}") for key in _COLOURS.split())
"""By seat."""
SEAT_YOU = message("seat-you")
"""The name of a lone person who gave none. Within a sentence, that seat is `YOU`."""

_STAND_IN = "’s stand-in"

CALL_WORDS = {key: message(f"call-{key}") for key in ("cheat", "bs", "i-doubt-it")}


@overload
def distinct(name: str, taken: Iterable[Text]) -> str: ...
@overload
def distinct(name: Message, taken: Iterable[Text]) -> Message: ...
def distinct(name: Text, taken: Iterable[Text]) -> Text:
    """`name`, with a number after it if it could be mistaken for one that is taken."""
    seen = {look for other in taken for look in looks(spelling(other))}
    choices = (name if n == 1 else _numbered(name, n) for n in count(1))
    return next(choice for choice in choices if seen.isdisjoint(looks(spelling(choice))))


def spelling(name: Text) -> str:
    """A name as letters to compare. A colour or "You" is spelt as its id ends, which is English."""
    match name:
        case Message("seat-numbered", {"name": str() | Message() as base, "number": number}):
            return f"{spelling(base)} {number}"
        case Message() if (person := person_behind(name)) is not name:
            return spelling(person) + _STAND_IN
        case Message(id):
            return id.partition("-")[2].capitalize()
        case _:
            return str(name)


def stand_in_of(name: Text) -> Text:
    """What to call whoever plays for `name`, which is a stand-in's already if they have left."""
    return name if spelling(name).endswith(_STAND_IN) else message("seat-stand-in", player=name)


def person_behind(name: Text) -> Text:
    """Whom a stand-in of this name plays for. Any other name is given back."""
    match name:
        case Message("seat-stand-in" | "seat-computer-for", {"player": str() | Message() as who}):
            return who
        case _:
            return name


def _numbered(name: Text, number: int) -> Text:
    if isinstance(name, str):
        return f"{name} {number}"
    return message("seat-numbered", name=name, number=number)
