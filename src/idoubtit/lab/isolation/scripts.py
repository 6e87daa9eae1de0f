"""Executable files whose first line starts with `#!`."""

import os
from codecs import BOM_UTF8

_LONGEST_LINE = 4096


def is_script(path: str) -> bool:
    return _first_line(path).removeprefix(BOM_UTF8).startswith(b"#!")


def check_script(path: str) -> None:
    """Raise `ValueError` for a `#!` line that the system would misread, with a misleading error."""
    line = _first_line(path)
    if line.startswith(BOM_UTF8 + b"#!"):
        raise ValueError(f"{path} has a byte order mark before its #!: save it without one")
    if line.startswith(b"#!") and b"\r" in line:
        raise ValueError(
            f"the #! line of {path} ends in a carriage return (CR): save it with LF line endings"
        )


def _first_line(path: str) -> bytes:
    """Nothing, unless it is a file that can be read and run."""
    path = os.path.expanduser(path)
    if not os.path.isfile(path) or not os.access(path, os.R_OK | os.X_OK):
        return b""
    with open(path, "rb") as file:
        return file.readline(_LONGEST_LINE)
