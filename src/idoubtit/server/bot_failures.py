"""Telling an author that their bot failed at a table."""

import logging
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from idoubtit.engine.record_file import dump_record
from idoubtit.server.settings import data_folder
from idoubtit.table.state import log
from idoubtit.table.state.table import Table

MAX_KEPT = 20
"""The details of older failures are deleted."""

_logger = logging.getLogger("idoubtit")


def report_failure(table: Table, failure: log.BotFailed) -> None:
    """Name the bot in the log. Its game goes on, so the cards go into a private file instead."""
    assert table.match
    level = table.match.dealt.seats[failure.seat].level or ""
    computers = table.config.computers
    name = computers[level].title if level in computers else level
    kind = failure.why.partition(":")[0]
    try:
        folder = save_details(failure.why, dump_record(table.match.record()))
        where = f"The error, and the record that shows it, are in {folder}"
    except OSError as error:
        where = f"The record could not be saved: {error.strerror}"
    _logger.warning("%s failed with %s, so Medium has seat %d. %s", name, kind, failure.seat, where)


def save_details(why: str, record: bytes) -> Path:
    """Write them to a new folder that only this user can read, and return it."""
    failures = data_folder() / "bot-failures"
    failures.mkdir(parents=True, exist_ok=True)
    for old in sorted(failures.iterdir(), reverse=True)[MAX_KEPT - 1 :]:
        shutil.rmtree(old, ignore_errors=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-", dir=failures))
    (folder / "record.json").write_bytes(record)
    (folder / "error.txt").write_text(f"{why}\n", encoding="utf-8")
    return folder
