"""Telling an author that their bot failed at a table."""

import logging
import tempfile

from idoubtit.engine.record_file import dump_record
from idoubtit.table import log
from idoubtit.table.table import Table

_logger = logging.getLogger("idoubtit")


def report_fault(table: Table, fault: log.BotFailed) -> None:
    """Name the bot in the log. Its game goes on, so the cards go into a private file instead."""
    assert table.match
    level = table.match.dealt.seats[fault.seat].level or ""
    name = table.house.levels[level].title if level in table.house.levels else level
    record = table.match.record()
    kind = fault.why.partition(":")[0]
    try:
        folder = tempfile.mkdtemp(prefix="idoubtit-fault-")
        with open(f"{folder}/record.json", "wb") as file:
            file.write(dump_record(record))
        with open(f"{folder}/error.txt", "w", encoding="utf-8") as note:
            note.write(f"{fault.why}\n")
        where = f"The error, and the record that shows it, are in {folder}"
    except OSError as error:
        where = f"The record could not be saved: {error.strerror}"
    _logger.warning("%s failed with %s, so Medium has seat %d. %s", name, kind, fault.seat, where)
