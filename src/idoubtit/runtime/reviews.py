"""The answers about finished games, as JSON. Each raises `BadRecord` for a game it cannot review.

They take and return plain values, so that a program can work them out in another process.
"""

import msgspec

from idoubtit.engine.record import BadRecord, Record
from idoubtit.engine.record_file import load_records
from idoubtit.review import report
from idoubtit.review.structs import Review
from idoubtit.runtime.messages import Invite
from idoubtit.text import message, text_of


class Reviewed(msgspec.Struct):
    """A review of one of the `games` in a file, or of a stored game, which may have a `link`."""

    review: Review
    games: int
    link: Invite | None


def review_stored(body: str, link: Invite | None, visitor: bool) -> bytes:
    review = report.review(_stored_record(body), visitor=visitor)
    return msgspec.json.encode(Reviewed(review, 1, link))


def figures_of_stored(body: str) -> bytes:
    return msgspec.json.encode(report.figures(_stored_record(body)))


def review_file(data: bytes, game: int) -> bytes:
    """Review one game of a file, counted from 1. It may be anyone's, so no seat is "you"."""
    records = list(load_records(data))
    if game > len(records):
        raise BadRecord(message("record-no-such-game", game=game, last=len(records)))
    try:
        review = report.review(records[game - 1], visitor=True)
    except BadRecord as error:
        raise BadRecord(message("record-in-game", game=game, cause=text_of(error))) from None
    return msgspec.json.encode(Reviewed(review, len(records), None))


def _stored_record(body: str) -> Record:
    try:
        return msgspec.json.decode(body, type=Record)
    except msgspec.DecodeError:
        raise BadRecord(message("record-damaged")) from None
