"""Holds the code and the English catalogue to each other: part of `make lint`.

It fails on a message that is unused, missing, defined twice or given the wrong arguments. With
`--types` it prints each message's arguments for TypeScript, whose compiler then checks the client.
An id may be built in code if it starts with a fixed word: `f"level-{key}-title"`.
"""

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from fnmatch import filter as matching
from pathlib import Path

from fluent.syntax import ast as ftl
from fluent.syntax import parse, visitor

from idoubtit.text.english import catalogue_source

ROOT = Path(__file__).parent.parent
SETTINGS = {"language", "direction"}
QUOTED_ID = re.compile(r"""["`]([a-z][a-z0-9-]*(?:(?<=-)\$?\{[^{}]+\}[a-z0-9-]*)*)["`]""")


class References(visitor.Visitor):
    """The variables, and the other entries, that one entry names."""

    def __init__(self, entry: ftl.Message) -> None:
        self.variables: set[str] = set()
        self.included: set[str] = set()
        self.called: set[str] = set()
        self.visit(entry)

    def generic_visit(self, node: ftl.BaseNode) -> None:
        match node:
            case ftl.VariableReference():
                self.variables.add(node.id.name)
            case ftl.MessageReference():
                self.included.add(node.id.name)
            case ftl.FunctionReference():
                self.called.add(node.id.name)
        super().generic_visit(node)


BODY = parse(catalogue_source(), with_spans=False).body
MESSAGES = [entry for entry in BODY if isinstance(entry, ftl.Message)]
ENTRIES = {entry.id.name: References(entry) for entry in MESSAGES}


def arguments(id: str) -> set[str]:
    entry = ENTRIES[id]
    return entry.variables.union(*map(arguments, entry.included & ENTRIES.keys()))


def catalogue_faults() -> Iterator[str]:
    for entry in BODY:
        if isinstance(entry, ftl.Junk):
            yield f"this cannot be read: {entry.content}"
    for id, times in Counter(entry.id.name for entry in MESSAGES).items():
        if times > 1:
            yield f"{id} is defined {times} times"
    known = {*ENTRIES, "WHO", "CAP", "OR", "JOIN", "NUMBER", "DATETIME"}
    for id, entry in ENTRIES.items():
        for missing in (entry.included | entry.called) - known:
            yield f"{id} names {missing}, which is missing"


def python_faults() -> Iterator[str]:
    for file in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("message"), [ast.Constant(str(id))], keywords):
                    where, given = f"{file.name}:{node.lineno}", {each.arg for each in keywords}
                    if id not in ENTRIES:
                        yield f"{where}: {id} is missing"
                    elif None not in given and not given >= arguments(id):
                        yield f"{where}: {id} needs {', '.join(sorted(arguments(id) - given))}"


def unused() -> Iterator[str]:
    client = (ROOT / "web/src").rglob("*.ts*")
    sources = [*(ROOT / "src").rglob("*.py"), *client, ROOT / "web/index.html"]
    used = SETTINGS.union(*(entry.included | entry.called for entry in ENTRIES.values()))
    for file in sources:
        if ".test." not in file.name and file.name not in ("ids.ts", "protocol.ts"):
            for quoted in QUOTED_ID.findall(file.read_text(encoding="utf-8")):
                pattern = re.sub(r"\$?\{.*?\}", "*", quoted)
                used.update(matching(ENTRIES, pattern) if "*" in pattern else [pattern])
    return (f"{id} is not used" for id in sorted(ENTRIES.keys() - used))


def types() -> str:
    def names(id: str) -> str:
        return " | ".join(f'"{name}"' for name in sorted(arguments(id))) or "never"

    lines = (f'  "{id}": {names(id)};\n' for id in ENTRIES if not id.isupper())
    return f"// Written by `make types`.\nexport interface ArgumentNames {{\n{''.join(lines)}}}"


if __name__ == "__main__":
    if "--types" in sys.argv:
        print(types())
    else:
        sys.exit("\n".join([*catalogue_faults(), *python_faults(), *unused()]) or None)
