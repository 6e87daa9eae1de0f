"""Keeps the paths of released modules importable after their contents have moved."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import NamedTuple


class Moved(NamedTuple):
    to: Sequence[str]
    """The modules that hold its names now."""
    renamed: dict[str, str] = {}  # noqa: RUF012 (never changed)
    """Old names, each with its new one."""


MOVED = {
    "bots.whereabouts": Moved(["bots.locations"], {"Whereabouts": "CardLocations"}),
    "review.shown": Moved(["review.structs"], {"Mind": "ComputerDecision"}),
    "server.run": Moved(["server.launch.run"]),
    "server.wire": Moved(
        [
            "runtime.messages",
            "runtime.admission",
            "runtime.catalog",
            "server.http.status_routes",
            "server.schema",
        ],
        {
            "Door": "RoomSummary",
            "Knock": "JoinRequest",
            "Order": "CommandMessage",
            "Proposal": "CheckRequest",
            "Verdict": "CheckResult",
        },
    ),
    "table.alarms": Moved(["table.decide.alarms"]),
    "table.door": Moved(
        ["table.decide.membership", "table.decide.presence"], {"attendance": "correct_presence"}
    ),
    "table.house": Moved(["table.config"], {"House": "TableConfig"}),
    "table.judge": Moved(["table.decide.judge"]),
    "table.log": Moved(
        ["table.state.log"],
        {
            "Arrived": "Connected",
            "Asked": "TakeoverAsked",
            "Covered": "StandInChanged",
            "Departed": "Disconnected",
            "Lifted": "CoverLifted",
            "Looked": "StoppedToLook",
            "Lowered": "CoverLowered",
            "MovedOn": "InterludeEnded",
            "PlaceGiven": "TakeoverApproved",
            "Sat": "SittingChanged",
        },
    ),
    "table.moves": Moved(["table.decide.moves"]),
    "table.screen": Moved(["table.display.screen"]),
    "table.shown": Moved(["table.display.updates", "table.state.history"]),
    "table.table": Moved(["table.state.table"]),
    "table.timing": Moved(
        ["table.state.timing"],
        {
            "GIVEN_UP_AFTER": "AWAY_BETWEEN_GAMES",
            "given_up": "away",
            "last_call": "window_closes_at",
        },
    ),
}
"""By old path. All paths are below `idoubtit`."""


class _MovedModules:
    """An import hook, asked only for modules that were not found as files."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, below = name.partition(".")
        return ModuleSpec(name, self) if package == "idoubtit" and below in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        moved, names = MOVED[module.__name__.partition(".")[2]], vars(module)
        for path in reversed(moved.to):
            found = vars(import_module(f"idoubtit.{path}"))
            names |= {name: value for name, value in found.items() if not name.startswith("_")}
        names |= {old: names[new] for old, new in moved.renamed.items()}


sys.meta_path.append(_MovedModules())
