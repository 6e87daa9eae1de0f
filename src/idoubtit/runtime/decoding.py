"""Decodes a request or a message as its type, or raises a `Refusal` that says what is wrong."""

from typing import Any

import msgspec

from idoubtit.engine.rules import check_rule_names
from idoubtit.runtime.messages import ClientMessage, CommandMessage
from idoubtit.table.commands import Refusal
from idoubtit.text import message, text_of
from idoubtit.text.cleaning import cleaned

_LONGEST_CAUSE = 200


def decode(data: bytes, kind: Any) -> Any:
    try:
        sent = msgspec.json.decode(data)
        _check_rule_names(sent)
        if kind is ClientMessage and isinstance(sent, dict) and sent.get("type") == "command":
            kind = CommandMessage  # twenty times as quick: `convert` analyses a union at each call
        return msgspec.convert(sent, kind)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        cause = cleaned(text_of(error), _LONGEST_CAUSE)
        raise Refusal(message("refusal-unreadable", cause=cause)) from None


def _check_rule_names(sent: object) -> None:
    """`Rules` is a dataclass, whose unknown fields msgspec would pass over."""
    match sent:
        case {"setup": {"rules": dict(rules)}} | {"command": {"setup": {"rules": dict(rules)}}}:
            check_rule_names(rules)
