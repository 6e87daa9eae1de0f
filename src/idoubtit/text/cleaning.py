"""Making text from outside safe to show: what people type, and what a record or a bot says."""

import unicodedata
from collections.abc import Iterator

from idoubtit.text.messages import Argument, Message, Text

_JOINERS = {0x200C, 0x200D, *range(0xE0020, 0xE0080)}  # part of Persian, Indic text and emoji
_BLANKS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, 0x1D159], " ")  # they show nothing

# A little more than the game writes. An entry may print an argument several times, so each level
# of nesting multiplies the work.
_MOST_MESSAGES = 4
_MOST_VALUES = 24
_LONGEST_STRING = 130  # a name of many accents, with a number after it
_LARGEST_NUMBER = 10_000


def plain(text: str) -> str:
    """One line, without control characters or the marks that reverse the direction of text."""
    spaced = " ".join(unicodedata.normalize("NFC", text).translate(_BLANKS).split())
    kept = (
        char
        for char in spaced
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or ord(char) in _JOINERS
    )
    return " ".join("".join(kept).split())


def cleaned(text: Text, longest: int) -> Text:
    """Literal text as one `plain` line of at most `longest` characters, or a `bounded` message."""
    return plain(text[:longest]) if isinstance(text, str) else bounded(text)


def bounded(given: Message) -> Text:
    """The message, or only its id if it is larger or stranger than any that the game writes."""
    messages = 0
    for count, value in enumerate(_values(given), 1):
        messages += isinstance(value, Message)
        if count > _MOST_VALUES or messages > _MOST_MESSAGES or not _is_ordinary(value):
            return plain(given.id[:_LONGEST_STRING])
    return given


def _values(value: Argument) -> Iterator[Argument]:
    yield value
    if isinstance(value, Message | list):
        for each in value.args.values() if isinstance(value, Message) else value:
            yield from _values(each)


def _is_ordinary(value: Argument) -> bool:
    if isinstance(value, Message):
        return _is_ordinary(value.id)
    if isinstance(value, str):
        return len(value) <= _LONGEST_STRING and value == plain(value)
    return isinstance(value, list) or 0 <= value <= _LARGEST_NUMBER
