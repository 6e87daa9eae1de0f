"""Which names a reader could take for one another, by the skeletons of Unicode's UTS #39."""

import re
import unicodedata
from functools import lru_cache

from idoubtit.text.confusables import CONFUSABLES

_MARKS = ("Mn", "Me")
# Unicode has these drawn as nothing (Default_Ignorable_Code_Point), as it does the category Cf.
_IGNORABLE = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
_CODES = re.compile(r"\S+")
_DOT_ON_A_DOT = re.compile("(?<=[ij])\u0307+")


def visible(name: str) -> str:
    """The name without the characters that take up no space of their own."""
    return "".join(char for char in _drawn(name) if unicodedata.category(char) not in _MARKS)


@lru_cache(maxsize=4096)
def looks(name: str) -> frozenset[str]:
    """The ways to read a name. Two names look alike if they have one in common.

    There are two because letter case is ignored: "Ian" is like "ian", and also like "lan".
    Marks count, since in many scripts they are the vowels, or make another letter.
    """
    drawn = _drawn(name)
    readings = (_skeleton(each.casefold()).casefold() for each in (drawn, _skeleton(drawn)))
    return frozenset(" ".join(_without_hidden_marks(each).split()) for each in readings)


def _drawn(text: str) -> str:
    return "".join(char for char in _IGNORABLE.sub("", text) if unicodedata.category(char) != "Cf")


def _without_hidden_marks(text: str) -> str:
    """A mark is hidden by the same mark just before it, and a dot by the dot of an i or a j."""
    text = _DOT_ON_A_DOT.sub("", unicodedata.normalize("NFD", text))
    return "".join(
        char
        for before, char in zip(f" {text}", text, strict=False)
        if char != before or unicodedata.category(char) not in _MARKS
    )


def _skeleton(text: str) -> str:
    return _as_prototypes(unicodedata.normalize("NFKD", _as_prototypes(text)))


def _as_prototypes(text: str) -> str:
    return "".join(map(_prototype, text))


@lru_cache(maxsize=4096)
def _prototype(char: str) -> str:
    """Found in the table's text, as to read all of that would hold up a phone's first deal."""
    for key in (f" {ord(char):X}:", f"\n{ord(char):X}:"):
        if (at := CONFUSABLES.find(key)) >= 0:
            codes = _CODES.match(CONFUSABLES, at + len(key))
            assert codes
            return "".join(chr(int(code, 16)) for code in codes[0].split("+"))
    return char
