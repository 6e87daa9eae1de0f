"""Writes the tables of objects in docs/protocol.md from the schema: part of `make types`.

Objects, fields and types come from the schema. Only a field's meaning is written by hand, in the
page, and is carried over. A new field gets a row with no meaning, which fails the run. A new object
follows the first one that uses it.
"""

import re
import sys
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec import Struct

from idoubtit.server.schema import schema

PAGE = Path(__file__).parent.parent / "docs/protocol.md"
TABLE = re.compile(r"^(\| \w+ \| Field \| Type \|.*\n.*\n)((?:\|.*\n)+)", re.MULTILINE)
DEFINITIONS = schema(as_client_keeps=False)["$defs"]
UNIONS = {"a command": DEFINITIONS["Command"]["anyOf"], "a line": DEFINITIONS["Line"]["anyOf"]}
WORDS = {"integer": "int", "boolean": "bool"}

Schema = dict[str, Any]
Meanings = dict[str, str]
"""By field. An object with no fields has its meaning under ""."""


def title(name: str) -> str:
    """What the page calls an object: its tag, if it has one."""
    if not (tag := DEFINITIONS[name]["properties"].get("type")):
        return name
    is_line = {"$ref": f"#/$defs/{name}"} in UNIONS["a line"]
    return f"`{tag['enum'][0]}` line" if is_line else f"`{tag['enum'][0]}`"


NAMES = {title(name): name for name, each in DEFINITIONS.items() if "properties" in each}


def objects_used_by(name: str) -> list[str]:
    used = re.findall(r"#/\$defs/(\w+)", str(DEFINITIONS[name]))
    return [each for each in used if "properties" in DEFINITIONS[each]]


def within(*names: str) -> set[str]:
    """These objects and all that they hold."""
    found = [*names]
    for name in found:
        found += [used for used in objects_used_by(name) if used not in found]
    return {*found}


def omitting_defaults(base: type[Struct]) -> set[str]:
    own = {base.__name__} if base is not Struct and base.__struct_config__.omit_defaults else set()
    return own.union(*map(omitting_defaults, base.__subclasses__()))


SENT_BY_CLIENTS = within("ClientMessage", "NewTable", "JoinRequest", "SeatWanted", "CheckRequest")
MAY_OMIT = SENT_BY_CLIENTS | omitting_defaults(Struct)
"""The server sends every other object whole, whatever defaults it has."""


def type_in_words(field: Schema) -> str:
    match field:
        case {"$ref": "#/$defs/Message"}:
            return "text"
        case {"$ref": reference}:
            name = reference.rpartition("/")[2]
            return (
                title(name)
                if "properties" in DEFINITIONS[name]
                else type_in_words(DEFINITIONS[name])
            )
        case {"anyOf": choices}:
            return union_in_words(choices)
        case {"enum": values}:
            return ", ".join(f"`{value}`" for value in values)
        case {"items": items}:
            return f"[{type_in_words(items)}]"
        case {"additionalProperties": dict(values)}:
            return f"{{{type_in_words(values)}}}"
        case _:
            return WORDS.get(field["type"], field["type"])


def union_in_words(choices: list[Schema]) -> str:
    for name, union in UNIONS.items():
        if choices == union:
            return name
    words = [*map(type_in_words, choices)]
    if "text" in words and "string" in words:
        words.remove("string")  # which text may always be
    return " or ".join(sorted(words, key=lambda word: word == "null"))


def meanings_in(rows: str) -> dict[str, Meanings]:
    """By object. A row that names no object continues the one above it."""
    found: dict[str, Meanings] = {}
    for row in rows.splitlines():
        name, fields, _, meaning = (cell.strip() for cell in row.split("|")[1:-1])
        if name:
            meanings = found[name] = {}
        meanings |= dict.fromkeys(re.findall(r"`(\w+)`", fields) or [""], meaning)
    return found


def rows_of(name: str, meanings: Meanings) -> list[str]:
    """Neighbours that have one type and one meaning share a row."""
    definition = DEFINITIONS[NAMES[name]]
    types = {key: type_in_words(each) for key, each in definition["properties"].items()}
    required = definition.get("required", ()) if NAMES[name] in MAY_OMIT else types
    fields = [key for key in dict.fromkeys([*meanings, *types]) if key in types and key != "type"]
    cells = []
    for _, group in groupby(fields, lambda key: (types[key], meanings.get(key) or key)):
        keys = [*group]
        marked = ", ".join(f"`{key}`" if key in required else f"`{key}`?" for key in keys)
        cells.append((marked, types[keys[0]], meanings.get(keys[0], "")))
    cells = cells or [("", "", meanings.get("", ""))]
    rows = (("" if number else name, *each) for number, each in enumerate(cells))
    return ["|" + "".join(f" {cell} |" if cell else " |" for cell in row) + "\n" for row in rows]


def rewritten(page: str) -> str:
    listed = {name for _, rows in TABLE.findall(page) for name in meanings_in(rows)}

    def with_unlisted(name: str, meanings: Meanings) -> list[str]:
        rows = rows_of(name, meanings)
        for used in map(title, objects_used_by(NAMES[name])):
            if used not in listed:
                listed.add(used)
                rows += with_unlisted(used, {})
        return rows

    def table(found: re.Match[str]) -> str:
        objects = [each for each in meanings_in(found[2]).items() if each[0] in NAMES]
        return found[1] + "".join(row for each in objects for row in with_unlisted(*each))

    return TABLE.sub(table, page)


def gaps(page: str) -> list[str]:
    """What is left for a person to write."""
    listed = {
        name: each for _, rows in TABLE.findall(page) for name, each in meanings_in(rows).items()
    }
    unlisted = [f"{name} needs a row in one of the tables" for name in NAMES if name not in listed]
    return unlisted + [
        f"{name} {field} needs a meaning"
        for name, meanings in listed.items()
        for field, meaning in meanings.items()
        if not meaning
    ]


if __name__ == "__main__":
    page = rewritten(PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8", newline="\n")
    sys.exit("\n".join(f"{PAGE.name}: {gap}" for gap in gaps(page)) or None)
