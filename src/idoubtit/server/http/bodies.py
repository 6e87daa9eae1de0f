"""JSON in and out of the HTTP routes, with every failure as a status and a `Problem`."""

from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from idoubtit.runtime.decoding import decode
from idoubtit.server import metrics
from idoubtit.server.address_limits import Buckets, address_of
from idoubtit.server.addresses import from_our_page
from idoubtit.server.services import Services
from idoubtit.text import Message, Text, message

Body = TypeVar("Body")


class Problem(msgspec.Struct):
    """The body of every HTTP refusal: why, in English and as it is in any language."""

    error: str
    reason: Text


class HttpRefusal(HTTPException):
    """A refusal that a player may read. A plain `HTTPException` is for programmers and hosts."""

    def __init__(self, status: int, reason: Message, headers: dict[str, str] | None = None) -> None:
        super().__init__(status, headers=headers)
        self.reason = reason


def answer(body: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


async def read_bytes(request: Request, limit: int) -> bytes:
    """The body of a request from one of our own pages, refused as soon as it passes `limit`."""
    if not from_our_page(request, Services.of(request).settings):
        raise HttpRefusal(403, message("problem-other-site"))
    declared = request.headers.get("content-length", "")
    size, body = int(declared) if declared.isdecimal() else 0, bytearray()
    try:
        chunks = request.stream()
        while size <= limit and (chunk := await anext(chunks, None)) is not None:
            body += chunk
            size = len(body)
    except ClientDisconnect:
        raise HttpRefusal(400, message("problem-cut-short")) from None
    if size > limit:
        metrics.LIMITED.labels("size").inc()
        if limit >> 20:
            raise HttpRefusal(413, message("problem-over-megabytes", most=limit >> 20))
        raise HttpRefusal(413, message("problem-over-kilobytes", most=limit >> 10))
    return bytes(body)


async def read_json(request: Request, kind: type[Body]) -> Body:
    data = await read_bytes(request, Services.of(request).settings.limits.message_bytes)
    body: Body = decode(data, kind)
    return body


def limit_rate(request: Request, buckets: Buckets) -> None:
    """Count this request against its address, or refuse it."""
    if not buckets[address_of(request)].take():
        metrics.LIMITED.labels(buckets.what).inc()
        raise HttpRefusal(429, buckets.refusal, {"Retry-After": "60"})
