"""Prints the JSON Schema of the wire, from which `make types` writes the client's types."""

import json
from typing import Any, get_args

import msgspec

from idoubtit.runtime import admission, catalog, messages
from idoubtit.runtime.play_now import SeatWanted
from idoubtit.runtime.reviews import Reviewed
from idoubtit.server.http.bodies import Problem
from idoubtit.table.commands import Command, Reaction
from idoubtit.table.state.history import Line
from idoubtit.table.state.match import Phase
from idoubtit.text import Message

HttpBody = (
    Problem
    | catalog.Catalog
    | catalog.CheckRequest
    | catalog.CheckResult
    | admission.NewTable
    | admission.RoomSummary
    | admission.JoinRequest
    | admission.Ticket
    | SeatWanted
)

_NAMED: dict[str, Any] = {
    "ClientMessage": messages.ClientMessage,
    "ServerMessage": messages.ServerMessage,
    "Command": Command,
    "Line": Line,
    "Phase": Phase,
    "Reaction": Reaction,
}
_BODIES = (*get_args(HttpBody), Reviewed, Message)
# The server always sends these in full, and the client keeps them so.
_COMPLETE = ("Rules", "Options", "Setup", "Reply")


def schema(as_client_keeps: bool = True) -> dict[str, Any]:
    """Unless `as_client_keeps`, a field is required only if the server cannot do without it."""
    schemas, definitions = msgspec.json.schema_components([*_NAMED.values(), *_BODIES])
    if as_client_keeps:
        for name in _COMPLETE:
            definitions[name]["required"] = list(definitions[name]["properties"])
        definitions["SeatPlan"]["required"] = ["name", "level"]  # a new one has no id yet
    for definition in definitions.values():
        for field in definition.get("properties", {}).values():
            field.pop("default", None)  # or each use of a type with a default gets its own copy
    return {"title": "Wire", "$defs": definitions | dict(zip(_NAMED, schemas, strict=False))}


if __name__ == "__main__":
    print(json.dumps(schema()))
