"""Reviews are worked out in another process, so that no table waits for one.

A thread would not do: Python runs one at a time, and a long review would slow every move. The
process starts with the first review, is killed if it overruns, and ends when the server does.
"""

from collections.abc import Callable
from typing import TypeVarTuple

import anyio
import anyio.to_process
import msgspec

from idoubtit.engine.record import BadRecord, Record
from idoubtit.engine.record_file import load_records
from idoubtit.review import report
from idoubtit.review.shown import Review
from idoubtit.server.wire import Invite

PATIENCE_S = 12
"""For one review, counting its wait for a process."""
_PROCESSES = anyio.CapacityLimiter(2)

Arguments = TypeVarTuple("Arguments")


class Reviewed(msgspec.Struct):
    """A review of one of the `games` in a file, or of a stored game, which has a `link`."""

    review: Review
    games: int
    link: Invite | None


async def apart(job: Callable[[*Arguments], bytes], *arguments: *Arguments) -> bytes:
    """Run one of the jobs below in a reviewing process. Raises `BadRecord` or `TimeoutError`."""
    with anyio.fail_after(PATIENCE_S):
        return await anyio.to_process.run_sync(
            job, *arguments, cancellable=True, limiter=_PROCESSES
        )


def review_stored(body: str, link: Invite, visitor: bool) -> bytes:
    review = report.review(msgspec.json.decode(body, type=Record), visitor=visitor)
    return msgspec.json.encode(Reviewed(review, 1, link))


def count_stored(body: str) -> bytes:
    return msgspec.json.encode(report.figures(msgspec.json.decode(body, type=Record)))


def review_file(data: bytes, game: int) -> bytes:
    records = list(load_records(data))
    if game > len(records):
        raise BadRecord(f"there is no game {game}, as the file ends with game {len(records)}")
    try:
        review = report.review(records[game - 1])
    except BadRecord as error:
        raise BadRecord(f"game {game}, {error}") from None
    return msgspec.json.encode(Reviewed(review, len(records), None))
