"""A message: the id of an entry in the catalogue, and the arguments that the entry needs."""

from __future__ import annotations

from msgspec import Struct


class Message(Struct, frozen=True, omit_defaults=True):
    """A sentence or a label in no language yet. `str` gives it in English.

    An argument is a flag, a number, the code of a rank or a card, a user's own text, another
    message, or a list of the last two. A seat is given as its name, or as the message `you`.
    """

    id: str
    args: dict[str, bool | int | float | str | Message | list[str | Message]] = {}

    def __str__(self) -> str:
        # Imported here, as the static site's worker has no Fluent and never asks for English.
        from idoubtit.text.catalogue import catalogue

        return catalogue().say(self)


Text = str | Message
"""A message, or literal text that is the same in every language: a name, or a family's words."""

Argument = bool | int | float | Text | list[Text]


def message(id: str, /, **args: Argument) -> Message:
    return Message(id, args)


YOU = message("you")
"""Stands for the reader's own seat, in place of its name."""


def sentences(*parts: Text | None) -> Message:
    """Whole sentences, one after another. Those that are None are left out."""
    return message("sentences", parts=[part for part in parts if part])


def text_of(error: BaseException) -> Text:
    """What an error says: the message that it was raised with, or else its own text."""
    return next((each for each in error.args if isinstance(each, Message)), None) or str(error)
