"""Holds the code and the catalogues to each other: part of `make lint`.

It fails on a message that is unused, missing, defined twice or given the wrong arguments, and
on a missing plural form. With `--types` it prints each message's arguments for TypeScript, whose
compiler then checks the client. An id may be built in code if it starts with a fixed word:
`f"level-{key}-title"`.
"""

import ast
import re
import sys
from collections.abc import Iterator
from fnmatch import filter as matching
from pathlib import Path

from idoubtit.text.catalogue import ENGLISH, LANGUAGES, catalogue_source
from scripts.catalogue_checks import Entries, translation_faults

ROOT = Path(__file__).parent.parent
SETTINGS = {"language", "language-name", "direction"}
QUOTED_ID = re.compile(r"""["`]([a-z][a-z0-9-]*(?:(?<=-)\$?\{[^{}]+\}[a-z0-9-]*)*)["`]""")


ENTRIES = Entries(catalogue_source())


def python_faults() -> Iterator[str]:
    for file in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("message"), [ast.Constant(str(id))], keywords):
                    where, given = f"{file.name}:{node.lineno}", {each.arg for each in keywords}
                    if id not in ENTRIES:
                        yield f"{where}: {id} is missing"
                    elif None not in given and (lacking := ENTRIES.arguments(id) - given):
                        yield f"{where}: {id} needs {', '.join(sorted(lacking))}"


def unused() -> Iterator[str]:
    client = (ROOT / "web/src").rglob("*.ts*")
    sources = [*(ROOT / "src").rglob("*.py"), *client, ROOT / "web/scripts/catalogue-plugin.ts"]
    used = SETTINGS.union(*(entry.included | entry.called for entry in ENTRIES.values()))
    for file in sources:
        if ".test." not in file.name and file.name not in ("ids.ts", "protocol.ts"):
            for quoted in QUOTED_ID.findall(file.read_text(encoding="utf-8")):
                pattern = re.sub(r"\$?\{.*?\}", "*", quoted)
                used.update(matching(ENTRIES, pattern) if "*" in pattern else [pattern])
    return (f"{id} is not used" for id in sorted(ENTRIES.keys() - used))


def translations(only: list[str]) -> Iterator[str]:
    for code in only or sorted({*LANGUAGES} - {ENGLISH}):
        for fault in translation_faults(Entries(catalogue_source(code)), ENTRIES):
            yield f"{code}.ftl: {fault}"


def types() -> str:
    def names(id: str) -> str:
        return " | ".join(f'"{name}"' for name in sorted(ENTRIES.arguments(id))) or "never"

    lines = (f'  "{id}": {names(id)};\n' for id in ENTRIES if not id.isupper())
    return f"// Written by `make types`.\nexport interface ArgumentNames {{\n{''.join(lines)}}}"


if __name__ == "__main__":
    if "--types" in sys.argv:
        print(types())
    else:
        faults = [*ENTRIES.faults(), *python_faults(), *unused(), *translations(sys.argv[1:])]
        sys.exit("\n".join(faults) or None)
