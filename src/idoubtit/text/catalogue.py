"""Messages as sentences: in English for the library, and in any language for link previews.

`en.ftl` describes the functions that a catalogue may call. The client has the same ones, in
`web/src/text/format.ts`.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from typing import Any

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from idoubtit.text.messages import YOU, Argument, Message, Text
from idoubtit.text.names import SEAT_YOU

ENGLISH = "en"
_FOLDER = files("idoubtit.text")
LANGUAGES = tuple(
    sorted(
        file.name.removesuffix(".ftl") for file in _FOLDER.iterdir() if file.name.endswith(".ftl")
    )
)
"""The code of each language that has a catalogue."""

_PHRASE_IDS = re.compile(r"^[A-Z]+(?= =)", re.MULTILINE)
_ENTRY_STARTS = re.compile(r"^(?=[A-Za-z#])", re.MULTILINE)
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king joker"
_RANKS = dict(zip("A23456789TJQKX", _RANK_NAMES.split(), strict=True))
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", "X": "joker"}
_LITERAL = "\u2068"
"""Goes before a user's own text while a sentence is built, so that `CAP` leaves it as it is."""


def catalogue_source(code: str = ENGLISH) -> str:
    return (_FOLDER / f"{code}.ftl").read_text(encoding="utf-8-sig")


def locale_of(tag: str) -> Locale:
    """Babel cannot read a tag's options, such as the "-u-nu-latn" that chooses Western digits."""
    return Locale.parse(tag.partition("-u-")[0], sep="-")


class Catalogue:
    """One language's sentences."""

    def __init__(self, source: str) -> None:
        (tag,) = re.findall(r"^language = (\S+)", source, re.MULTILINE)
        self.locale = locale_of(tag)
        functions: dict[str, Callable[..., Any]] = {
            "WHO": lambda seat: "you" if seat.value in (YOU, SEAT_YOU) else "other",
            "CAP": _capitalised,
            "OR": lambda choices: format_list(choices.items(), "or", self.locale),
            "JOIN": lambda parts, separator: separator.join(parts.items()),
            **{id: partial(self._phrase, id) for id in _PHRASE_IDS.findall(source)},
        }
        self._bundle = FluentBundle([str(self.locale)], functions, use_isolating=False)
        self._bundle.add_resource(FluentResource(source))

    def say(self, text: Text) -> str:
        return self.marked(text).replace(_LITERAL, "") if isinstance(text, Message) else text

    def marked(self, text: Text) -> str:
        """The sentence, with a mark before each piece of a user's own text."""
        if isinstance(text, str):
            return _LITERAL + text
        return self._format(text.id, {name: self._variable(v) for name, v in text.args.items()})

    def _variable(self, value: Argument) -> object:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return value if isinstance(value, int | float) else _Wording(value, self)

    def _format(self, id: str, variables: dict[str, Any]) -> str:
        """An id that is not in the catalogue, as an edited record may have, is shown as it is."""
        pattern = self._bundle.has_message(id) and self._bundle.get_message(id).value
        return str(self._bundle.format_pattern(pattern, variables)[0]) if pattern else id

    def _phrase(self, id: str, *values: object, **options: object) -> str:
        for value in values:
            if isinstance(value, _Wording):
                code = str(value.value)
                options |= {"rank": (_RANKS | _SUITS)[code[0]], "suit": _SUITS.get(code[1:], "")}
            else:
                options["count"] = value
        return self._format(id, options | {"pack": "standard"})


class _Wording(FluentType):
    """An argument that is text or a list, kept whole until the catalogue prints it."""

    def __init__(self, value: Text | list[Text], catalogue: Catalogue) -> None:
        self.value, self._catalogue = value, catalogue

    def items(self) -> list[str]:
        listed = self.value if isinstance(self.value, list) else [self.value]
        return [*map(self._catalogue.marked, listed)]

    def format(self, locale: Locale | None = None) -> str:
        return format_list(self.items(), locale=self._catalogue.locale)


def _capitalised(value: _Wording | str) -> str:
    words = value if isinstance(value, str) else value.format()
    return words[:1].upper() + words[1:]


@cache
def catalogue(code: str = ENGLISH, starting: tuple[str, ...] = ("",)) -> Catalogue:
    """A whole one takes a second to read, so a server asks only for ids `starting` in some ways."""
    entries = _ENTRY_STARTS.split(catalogue_source(code))
    return Catalogue("".join(e for e in entries if e.startswith((*starting, "language"))))
