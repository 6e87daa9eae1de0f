"""Prints the JSON Schema of the wire, from which `make types` writes the client's types."""

import json
from typing import Any, get_args

import msgspec

from idoubtit.server import wire
from idoubtit.server.reviewer import Reviewed
from idoubtit.table.commands import Command, Reaction
from idoubtit.table.shown import Line, Phase

_NAMED: dict[str, Any] = {
    "ClientMessage": wire.ClientMessage,
    "ServerMessage": wire.ServerMessage,
    "Command": Command,
    "Line": Line,
    "Phase": Phase,
    "Reaction": Reaction,
}
_BODIES = (*get_args(wire.HttpBody), Reviewed)
# The server always sends these in full, and the client keeps them so.
_COMPLETE = ("Rules", "Options", "SeatPlan", "Setup", "Reply")


def schema() -> dict[str, Any]:
    schemas, definitions = msgspec.json.schema_components([*_NAMED.values(), *_BODIES])
    for name in _COMPLETE:
        definitions[name]["required"] = list(definitions[name]["properties"])
    for definition in definitions.values():
        for field in definition["properties"].values():
            field.pop("default", None)  # or each use of a type with a default gets its own copy
    return {"title": "Wire", "$defs": definitions | dict(zip(_NAMED, schemas, strict=False))}


if __name__ == "__main__":
    print(json.dumps(schema()))
