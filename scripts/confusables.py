"""Writes `text/confusables.py` from a copy of Unicode's confusables.txt.

    python scripts/confusables.py confusables.txt

The data becomes a module because the static site carries only bytecode.
"""

import re
import sys
import textwrap
import unicodedata
from pathlib import Path

MODULE = Path(__file__).resolve().parents[1] / "src/idoubtit/text/confusables.py"
TEMPLATE = '''\
"""Unicode's confusables.txt, version {version} (UTS #39). © Unicode, Inc.: see LICENSE-UNICODE.

Written by `scripts/confusables.py`. Each item is a character and the characters that it looks
like, in hexadecimal. Those that NFKD normalisation already replaces so are left out.
"""

CONFUSABLES = """
{items}
"""
'''


def main(source: Path) -> None:
    text = source.read_text("utf-8-sig")
    items = []
    for code, prototype in re.findall(r"^(\w+) ;\t([\w ]+) ;", text, re.M):
        looks_like = "".join(chr(int(each, 16)) for each in prototype.split())
        if unicodedata.normalize("NFKD", chr(int(code, 16))) != looks_like:
            items.append(f"{code.lstrip('0')}:{'+'.join(f'{ord(c):X}' for c in looks_like)}")
    version = re.findall(r"^# Version: (\S+)", text, re.M)[0]
    lines = textwrap.fill(" ".join(items), 100, break_long_words=False)
    MODULE.write_text(TEMPLATE.format(version=version, items=lines), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
