"""What a Python bot's process says when it has no move to give."""

from msgspec import Struct


class Report(Struct, tag_field="type", tag="report"):
    """All went well, unless there is a `problem`. That and its `kind` are as in `BotError`."""

    kind: str = ""
    problem: str = ""
    missing: bool = False
    """The file or the class does not exist."""
    bots: list[str] = []
    """The classes in the file, if none was named."""
    bases: list[str] = []
    """Those of them that another inherits from."""
