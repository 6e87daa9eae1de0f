"""Views as JSON, for bots in other processes and other languages.

Cards and ranks are written as codes, and each event has a `type`. The forms follow the fields of
the engine's own classes, so a new field or event needs nothing here.
"""

from collections.abc import Callable
from dataclasses import asdict, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from idoubtit.engine.cards import Card, Claimable, Rank, parse_claimable
from idoubtit.engine.events import Event, Events
from idoubtit.engine.rules import Rules
from idoubtit.engine.snapshot import Snapshot

_EVENT_TYPES: dict[type, str] = {
    kind: "".join(f"-{c.lower()}" if c.isupper() else c for c in kind.__name__)[1:]
    for kind in get_args(Event)
}
_EVENTS = {name: kind for kind, name in _EVENT_TYPES.items()}
_Convert = Callable[[Any], Any]


def view_fields(view: Snapshot, since: int = 0) -> dict[str, Any]:
    """The view as JSON's plain values, without its first `since` events."""
    plain = {name: _plain(value) for name, value in view._replace(events=())._asdict().items()}
    plain["events"] = [
        {"type": _EVENT_TYPES[type(event)], **_plain(event)} for event in view.events[since:]
    ]
    plain["may_believe"] = view.may_believe
    return plain


def snapshot_from(plain: dict[str, Any], events: list[Event]) -> Snapshot:
    """Read what `view_fields` wrote. `events` holds those that it left out, and is added to."""
    events += (_reader(_EVENTS[event["type"]])(event) for event in plain["events"])
    values = {name: read(plain[name]) for name, read in _field_readers(Snapshot).items()}
    values["events"] = Events(events)
    return Snapshot(**values)


def _plain(value: Any) -> Any:
    if isinstance(value, Card):
        return _card_code(value)
    if isinstance(value, Claimable):
        return value.code
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if isinstance(value, int | str | None):
        return value
    if isinstance(value, Rules):
        return dict(_plain_rules(value))
    return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}


_card_code: Callable[[Card], str] = cache(Card.__str__)
_plain_rules: Callable[[Rules], dict[str, Any]] = cache(asdict)


@cache
def _rules(**values: Any) -> Rules:
    return Rules(**values)


@cache
def _reader(kind: Any) -> _Convert:
    """A function that turns a plain value back into one of the type `kind`."""
    if kind in (Card, Rank):
        return cache(kind.parse)
    if kind == Claimable:
        return cache(parse_claimable)
    if kind is Rules:
        return lambda plain: _rules(**plain)
    if get_origin(kind) is tuple:
        each = _reader(get_args(kind)[0])
        return lambda plain: tuple(map(each, plain))
    if isinstance(kind, UnionType):
        (present,) = (_reader(option) for option in get_args(kind) if option is not NoneType)
        return lambda plain: None if plain is None else present(plain)
    if isinstance(kind, type) and is_dataclass(kind):
        readers = _field_readers(kind).items()
        return lambda plain: kind(**{name: read(plain[name]) for name, read in readers})
    return lambda plain: plain


@cache
def _field_readers(kind: Any) -> dict[str, _Convert]:
    return {name: _reader(hint) for name, hint in get_type_hints(kind).items()}
