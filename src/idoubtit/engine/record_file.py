"""Records as bytes: one JSON object or many, in UTF-8, UTF-16 or UTF-32."""

import json
import re
from collections.abc import Iterator

import msgspec

from idoubtit.engine.record import FORMAT, VERSION, BadRecord, Record
from idoubtit.engine.rule_fields import RULE_FIELDS
from idoubtit.engine.rules import check_rule_names
from idoubtit.text import Message, message, text_of

MAX_TURNS = 20_000
_BLANK = re.compile(r"[\s\ufeff]*")  # files joined end to end keep their byte order marks
_MAX_DEPTH = 32
_RULE_NAMES = {field.name for field in RULE_FIELDS}
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|(?P<opens>[\[{])|(?P<closes>[\]}])')


def dump_record(record: Record) -> bytes:
    """One line of JSON."""
    return msgspec.json.encode(record) + b"\n"


def load_records(data: bytes) -> Iterator[Record]:
    """Each record in a file, checked by replaying it.

    `BadRecord` names the game at fault, and is raised from the same error without that.
    """
    text = _decode(data)
    number = 1
    try:
        for value in _json_values(text):
            record = _as_record(value)
            record.replay()
            yield record
            number += 1
    except BadRecord as error:
        raise BadRecord(message("record-in-game", game=number, cause=text_of(error))) from error
    if number == 1:
        raise BadRecord(message("record-empty"))


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        name = encoding.upper().removesuffix("-SIG")
        raise BadRecord(message("record-encoding", byte=error.start, encoding=name)) from None


def _shallow_part(text: str) -> str:
    """The text up to its first bracket that is nested too deeply.

    In a browser, the JSON decoder overflows the stack before it can raise a `RecursionError`.
    """
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += {"opens": 1, "closes": -1, None: 0}[token.lastgroup]
        if depth > _MAX_DEPTH:
            return text[: token.start()]
    return text


def _json_values(whole: str) -> Iterator[object]:
    text = _shallow_part(whole)
    decoder = json.JSONDecoder()
    position = 0
    while (blank := _BLANK.match(text, position)) and blank.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, blank.end())
        except json.JSONDecodeError as error:
            raise BadRecord(_syntax_fault(error, too_deep=len(text) < len(whole))) from None
        except ValueError:
            raise BadRecord(message("record-long-number")) from None
        yield from value if isinstance(value, list) else [value]


def _syntax_fault(error: json.JSONDecodeError, too_deep: bool) -> Message:
    """With `too_deep`, the decoder was given only the text's shallow part."""
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        cause = message("record-too-deep" if too_deep else "record-cut-short")
    else:
        cause = message("record-not-json", detail=error.msg.removesuffix(" at"))
    return message("record-in-text", line=error.lineno, column=error.colno, cause=cause)


def _as_record(value: object) -> Record:
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise BadRecord(message("record-no-format", format=FORMAT))
    versions = range(1, VERSION + 1)
    if value.get("version") not in (*versions, *map(str, versions)):
        found = f"{value.get('version')!r:.20}"
        raise BadRecord(message("record-version", found=found, latest=VERSION))
    if isinstance(rules := value.get("rules"), dict):
        value["rules"] = _tidy_rules(rules)
    try:
        record = msgspec.convert(value, Record, strict=False)  # 3.0 and "3" can only mean 3
        dump_record(record)
    except msgspec.ValidationError as error:
        raise BadRecord(_located(str(error))) from None
    except UnicodeEncodeError:
        raise BadRecord(message("record-surrogate")) from None
    if len(record.turns) > MAX_TURNS:
        raise BadRecord(message("record-too-many-turns", count=len(record.turns), most=MAX_TURNS))
    return record


def _tidy_rules(rules: dict[str, object]) -> dict[str, object]:
    for name in rules:
        try:
            check_rule_names([name])  # one that was ignored would replay some other game
        except ValueError as error:
            cause = message("record-bad-field", field=name[:40], detail=str(error))
            raise BadRecord(message("record-in-rules", cause=cause)) from None
    return {name: v.strip().lower() if isinstance(v, str) else v for name, v in rules.items()}


def _located(problem: str) -> Message:
    """Name the field, and the turn counted from 1, from msgspec's account of a fault."""
    detail, _, path = problem.partition(" - at `$")
    turn = re.match(r"\.turns\[(\d+)\]", path)
    within = path[turn.end() if turn else 0 :].strip(".`")
    missing = re.findall(r"missing required field `(\w+)`", detail)
    rules = [word for word in detail.split() if within == "rules" and word in _RULE_NAMES]
    field = rules[0] if rules else ".".join(filter(None, [within, *missing])) or "turns"
    cause = message("record-bad-field", field=field, detail=detail)
    return message("record-in-turn", turn=int(turn[1]) + 1, cause=cause) if turn else cause
