"""For a client that has no catalogue: with `?english`, every message is sent as its English."""

from typing import Any

import msgspec
from starlette.datastructures import MutableHeaders, QueryParams
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from idoubtit.text import Message


def in_english(value: Any) -> Any:
    """Decoded JSON, with each message in it replaced by its English."""
    match value:
        case {"id": str()} if value.keys() <= {"id", "args"}:
            return str(msgspec.convert(value, Message))
        case dict():
            return {key: in_english(each) for key, each in value.items()}
        case list():
            return [*map(in_english, value)]
        case _:
            return value


class EnglishOnRequest:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_api = scope.get("path", "").startswith("/api/")
        wanted = is_api and "english" in QueryParams(scope["query_string"])
        await self.app(scope, receive, _translating(send) if wanted else send)


def _translating(send: Send) -> Send:
    is_json = False

    async def send_in_english(event: Event) -> None:
        nonlocal is_json
        if event["type"] == "http.response.start":
            headers = MutableHeaders(scope=event)
            if is_json := headers.get("content-type") == "application/json":
                del headers["content-length"]
        elif event["type"] == "http.response.body" and is_json:
            event["body"] = _translated(event["body"])
        elif event["type"] == "websocket.send":
            event["text"] = _translated(event["text"]).decode()
        await send(event)

    return send_in_english


def _translated(json: bytes | str) -> bytes:
    return msgspec.json.encode(in_english(msgspec.json.decode(json)))
