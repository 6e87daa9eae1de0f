"""A record packed into the name of its review, so that a link can share it with no server."""

import base64
import binascii
import zlib

from msgspec.structs import replace

from idoubtit.engine.record import Answer, BadRecord, Record, Thought, Turn
from idoubtit.engine.record_file import dump_record
from idoubtit.runtime.limits import MAX_FILE_BYTES
from idoubtit.runtime.messages import Invite
from idoubtit.text import message

MAX_LINK_LENGTH = 2000
"""Of a new link. Some chat apps take no longer message."""
MAX_NAME_LENGTH = 8000
"""Of a name that is opened."""
_PREFIX = "z1."  # no stored game's name has a dot


def is_packed(name: str) -> bool:
    return name.startswith(_PREFIX)


def link_to(record: Record, site: Invite) -> Invite | None:
    """The computer players' reasons are left out unless they fit. None if it is still too long."""
    for version in record, _without_reasons(record):
        link = site.to_review(pack(dump_record(version)))
        if len(link.url) <= MAX_LINK_LENGTH:
            return link
    return None


def pack(record: bytes) -> str:
    return _PREFIX + base64.urlsafe_b64encode(zlib.compress(record, 9)).decode().rstrip("=")


def unpack(name: str) -> bytes:
    if len(name) > MAX_NAME_LENGTH:
        raise BadRecord(message("record-long-link", most=MAX_NAME_LENGTH))
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(name.removeprefix(_PREFIX) + "==")
        record = inflater.decompress(packed, MAX_FILE_BYTES + 1)
    except (binascii.Error, zlib.error, ValueError):
        record = b""
    if len(record) > MAX_FILE_BYTES:
        raise BadRecord(message("record-large-link", most=MAX_FILE_BYTES >> 20))
    if not inflater.eof:
        raise BadRecord(message("record-broken-link"))
    return record


def _without_reasons(record: Record) -> Record:
    """A shorter record, whose review differs only in not saying why computer players acted."""

    def emptied(thought: Thought | None, seat: int) -> Thought | None:
        """In a person's seat an empty thought remains, as it marks a stand-in's move."""
        is_computer = record.computers and record.computers[seat] is not None
        return Thought("") if thought and not is_computer else None

    def shortened(turn: Turn) -> Turn:
        answers = [replace(each, thought=emptied(each.thought, each.seat)) for each in turn.answers]
        needed = [each for each in answers if not _is_implied(each, turn)]
        return replace(turn, thought=emptied(turn.thought, turn.seat), answers=needed)

    return replace(record, turns=[shortened(turn) for turn in record.turns])


def _is_implied(answer: Answer, turn: Turn) -> bool:
    """Whether the turn's other fields say all that this answer does."""
    if answer.thought:
        return False
    if turn.caller is None and turn.believer is None:
        return answer.answer == "let-go"
    return answer.seat in (turn.caller, turn.believer)
