"""Reading what the table sent as an English-speaking player would, and a catalogue's words."""

import sys
from contextlib import contextmanager
from functools import cache

import msgspec
import pytest

from idoubtit.text import Message
from idoubtit.text.catalogue import catalogue


def english(value):
    """Decoded JSON, with each message in it replaced by its English."""
    if isinstance(value, list):
        return [*map(english, value)]
    if not isinstance(value, dict):
        return value
    if isinstance(value.get("id"), str) and value.keys() <= {"id", "args"}:
        return _sentence(msgspec.json.encode(value))
    return value | {key: english(each) for key, each in value.items() if type(each) in (list, dict)}


@cache  # the same few come with every update
def _sentence(encoded):
    return str(msgspec.json.decode(encoded, type=Message))


@contextmanager
def without_english():
    """As in the static site's worker, which cannot turn a message into a sentence."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "idoubtit.text.english", None)
        yield


def words(code, id):
    """A message that takes no arguments, in the language with this code."""
    return catalogue(code, (id, "app-name")).say(Message(id))
