"""Messages in English, for the library, the command line and link previews.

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

_LOCALE = "en_GB"
_PHRASE_IDS = re.compile(r"^[A-Z]+(?= =)", re.MULTILINE)
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king joker"
_RANKS = dict(zip("A23456789TJQKX", _RANK_NAMES.split(), strict=True))
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", "X": "joker"}
_LITERAL = "\u2068"
"""Goes before a user's own text while a sentence is built, so that `CAP` leaves it as it is."""


def catalogue_source() -> str:
    return (files("idoubtit.text") / "en.ftl").read_text(encoding="utf-8")


def english(text: Text) -> str:
    return _words(text).replace(_LITERAL, "") if isinstance(text, Message) else text


class _Wording(FluentType):
    """An argument that is text or a list, kept whole until the catalogue prints it."""

    def __init__(self, value: Text | list[Text]) -> None:
        self.value = value

    def items(self) -> list[str]:
        return [*map(_words, self.value if isinstance(self.value, list) else [self.value])]

    def format(self, locale: Locale | None = None) -> str:
        return format_list(self.items(), locale=_LOCALE)


def _words(text: Text) -> str:
    if isinstance(text, str):
        return _LITERAL + text
    return _format(text.id, {name: _variable(value) for name, value in text.args.items()})


def _variable(value: Argument) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int | float) else _Wording(value)


def _format(id: str, variables: dict[str, Any]) -> str:
    """An id that is not in the catalogue, as an edited record may have, is shown as it is."""
    bundle = _bundle()
    pattern = bundle.has_message(id) and bundle.get_message(id).value
    return str(bundle.format_pattern(pattern, variables)[0]) if pattern else id


def _phrase(id: str, *values: object, **options: object) -> str:
    for value in values:
        if isinstance(value, _Wording):
            code = str(value.value)
            options |= {"rank": (_RANKS | _SUITS)[code[0]], "suit": _SUITS.get(code[1:], "")}
        else:
            options["count"] = value
    return _format(id, options | {"pack": "standard"})


def _capitalised(value: _Wording | str) -> str:
    words = value if isinstance(value, str) else value.format()
    return words[:1].upper() + words[1:]


@cache
def _bundle() -> FluentBundle:
    source = catalogue_source()
    functions: dict[str, Callable[..., Any]] = {
        "WHO": lambda seat: "you" if seat.value == YOU else "other",
        "CAP": _capitalised,
        "OR": lambda choices: format_list(choices.items(), "or", _LOCALE),
        "JOIN": lambda parts, separator: separator.join(parts.items()),
        **{id: partial(_phrase, id) for id in _PHRASE_IDS.findall(source)},
    }
    bundle = FluentBundle([_LOCALE], functions, use_isolating=False)
    bundle.add_resource(FluentResource(source))
    return bundle
