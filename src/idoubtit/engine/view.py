"""What one seat knows. A view is built up from that, never cut down from the whole game."""

from typing import Any

from msgspec import json

from idoubtit.engine.events import Event
from idoubtit.engine.snapshot import Claim, Snapshot
from idoubtit.engine.view_json import snapshot_from, view_fields
from idoubtit.engine.view_text import view_text

__all__ = ["Claim", "View", "view_from"]


class View(Snapshot):
    """A `Snapshot` of the game from one seat, which can be written as JSON or in English."""

    __slots__ = ()

    def to_json(self, since: int = 0) -> str:
        """One line of JSON, with cards and ranks as codes, and without the first `since` events."""
        return json.encode(view_fields(self, since)).decode()

    def to_text(self, since: int = 0) -> str:
        """The same in plain English, with the rules unless `since` is given, and how to answer."""
        return view_text(self, since)


def view_from(plain: dict[str, Any], events: list[Event]) -> View:
    """The reverse of `view_fields`. `events` holds those that were left out, and is added to."""
    return View._make(snapshot_from(plain, events))
