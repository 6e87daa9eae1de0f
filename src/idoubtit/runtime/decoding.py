"""Decodes a request or a message as its type, or raises a `Refusal` that says what is wrong."""

from typing import Any

import msgspec

from idoubtit.engine.rules import check_rule_names
from idoubtit.table.commands import Refusal
from idoubtit.text import message, text_of
from idoubtit.text.cleaning import cleaned

_LONGEST_CAUSE = 200


def decode(data: bytes, kind: Any) -> Any:
    try:
        sent = msgspec.json.decode(data)
        match sent:
            case {"setup": {"rules": dict(rules)}} | {"command": {"setup": {"rules": dict(rules)}}}:
                # `Rules` is a dataclass, whose unknown fields msgspec would pass over.
                check_rule_names(rules)
        return msgspec.convert(sent, kind)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        cause = cleaned(text_of(error), _LONGEST_CAUSE)
        raise Refusal(message("refusal-unreadable", cause=cause)) from None
