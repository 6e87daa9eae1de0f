"""Records as bytes: one JSON object or many, in UTF-8, UTF-16 or UTF-32."""

import json
import re
from collections.abc import Iterator

import msgspec

from idoubtit.engine.record import FORMAT, VERSION, BadRecord, Record
from idoubtit.engine.rules import check_rule_names, stored_rules

MAX_TURNS = 20_000
_BLANK = re.compile(r"[\s\ufeff]*")  # files joined end to end keep their byte order marks
_MAX_DEPTH = 32
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|(?P<opens>[\[{])|(?P<closes>[\]}])')


def dump_record(record: Record) -> bytes:
    """One line of JSON."""
    rules = record.rules and stored_rules(record.rules)
    return msgspec.json.encode(msgspec.structs.replace(record, rules=rules)) + b"\n"


def load_records(data: bytes) -> Iterator[Record]:
    """Each record in a file, checked by replaying it. `BadRecord` names the game at fault."""
    text = _decode(data)
    number = 1
    try:
        for value in _json_values(text):
            record = _as_record(value)
            record.replay()
            yield record
            number += 1
    except BadRecord as error:
        raise BadRecord(f"game {number}, {error}") from None
    if number == 1:
        raise BadRecord("the file is empty: it holds no record")


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadRecord(
            f"the file is not text in an encoding that JSON allows: byte {error.start} is not "
            f"{encoding.upper().removesuffix('-SIG')}. Save it as UTF-8"
        ) from None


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
            where = f"line {error.lineno}, column {error.colno}"
            cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
            if cut and len(text) < len(whole):
                raise BadRecord(f"{where}: the JSON is nested too deeply") from None
            cause = "it is cut short" if cut else error.msg.removesuffix(" at")
            raise BadRecord(f"{where}: this is not valid JSON ({cause})") from None
        except ValueError:
            raise BadRecord("the JSON has too long a number") from None
        yield from value if isinstance(value, list) else [value]


def _as_record(value: object) -> Record:
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise BadRecord(f'this is not a game record: it lacks "format": "{FORMAT}"')
    versions = range(1, VERSION + 1)
    if value.get("version") not in (*versions, *map(str, versions)):
        found = f"{value.get('version')!r:.20}"
        raise BadRecord(f"the record's version is {found}, and this release reads up to {VERSION}")
    if isinstance(rules := value.get("rules"), dict):
        value["rules"] = _tidy_rules(rules)
    try:
        record = msgspec.convert(value, Record, strict=False)  # 3.0 and "3" can only mean 3
        dump_record(record)
    except msgspec.ValidationError as error:
        raise BadRecord(_located(str(error))) from None
    except UnicodeEncodeError:
        raise BadRecord("the text holds half of a Unicode surrogate pair") from None
    if len(record.turns) > MAX_TURNS:
        raise BadRecord(f"there are {len(record.turns):,} turns, and the limit is {MAX_TURNS:,}")
    return record


def _tidy_rules(rules: dict[str, object]) -> dict[str, object]:
    try:
        check_rule_names(rules)  # one that was ignored would replay some other game
    except ValueError as error:
        raise BadRecord(f"rules: {error}") from None
    return {name: v.strip().lower() if isinstance(v, str) else v for name, v in rules.items()}


def _located(problem: str) -> str:
    """Lead with the turn, counted from 1, where msgspec points into the list of turns."""
    turn = re.search(r"\$\.turns\[(\d+)\]", problem)
    return f"turn {int(turn[1]) + 1}: {problem}" if turn else problem
