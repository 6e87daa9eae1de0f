"""The file that `--records` names, which loses no earlier run's games unless it is told to."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, BinaryIO, NamedTuple

import typer

from idoubtit.cli.terminal import fail

Records = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Save every game here, one a line.")
]
Append = Annotated[bool, typer.Option("--append", help="Add to the games in the --records file.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the --records file.")]


class RecordsOutput(NamedTuple):
    path: Path
    append: bool
    overwrite: bool

    def check(self, bots: Iterable[str] = ()) -> None:
        """Fail if writing would harm a bot or an earlier file."""
        path = self.path
        if path.suffix.lower() == ".py":
            fail(f"--records would write over the Python file {path}: name a .jsonl file")
        if not self._has_content():
            return
        words = (word for bot in bots for word in (bot, *bot.removeprefix("cmd:").split()))
        files = (os.path.expanduser(word.strip("'\"")) for word in words)
        if any(os.path.isfile(file) and path.samefile(file) for file in files):
            fail(f"--records would write over {path}, which a bot uses: name a .jsonl file")
        if not self.append and not self.overwrite:
            fail(f"{path} already exists: add to it with --append, or replace it with --overwrite")

    def open(self) -> BinaryIO:
        self.check()  # another run may have made it while the bots were loading
        if not self.append or not self._has_content():
            return self.path.open("wb")
        with self.path.open("rb") as earlier:
            start = earlier.read(1024)
            earlier.seek(-1, os.SEEK_END)
            ends_a_line = earlier.read() == b"\n"
        is_utf8 = json.detect_encoding(start).startswith("utf-8")
        if not is_utf8 or start.decode("utf-8-sig", "replace").lstrip()[:1] not in ("{", "[", ""):
            fail(f"cannot add to {self.path}: it is not a file of records in UTF-8")
        file = self.path.open("ab")
        if not ends_a_line:
            file.write(b"\n")
        return file

    def _has_content(self) -> bool:
        return os.path.isfile(self.path) and os.path.getsize(self.path) > 0


def records_output(
    path: Path | None, append: bool, overwrite: bool, bots: Iterable[str]
) -> RecordsOutput | None:
    """The three options, checked."""
    if append and overwrite:
        fail("choose one of --append and --overwrite")
    if path is None:
        if append or overwrite:
            fail(f"{'--append' if append else '--overwrite'} needs --records FILE")
        return None
    output = RecordsOutput(path, append, overwrite)
    output.check(bots)
    return output
