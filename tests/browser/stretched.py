"""A language for tests alone: English with other letters, right to left and 40% longer."""

import json
import re
from functools import cache

from fluent.syntax import ast, parse, serialize, visitor

from idoubtit.text.catalogue import catalogue_source

# Finnish has the plurals of English, and words for lists and dates that the tests' fonts can draw.
SETTINGS = {"language": "fi", "direction": "rtl"}
_ACCENTS = str.maketrans("aeiouyAEIOUY", "àéîõüýÀÉÎÕÜÝ")


def stretched(english):
    """Every word of two letters or more gains at least one that English does not have."""

    def longer(word):
        return word[0].translate(_ACCENTS) + "ñ" * round(0.4 * (len(word[0]) + 1))

    lines = re.sub("[A-Za-z]{2,}", longer, english).split("\n")
    return "\n".join(f"\u202e{line}\u202c" if re.search("[ñ]", line) else line for line in lines)


class _Stretcher(visitor.Transformer):
    def visit_TextElement(self, node):  # noqa: N802 (the library's name)
        return ast.TextElement(stretched(node.value))


@cache
def _module():
    source = serialize(_Stretcher().visit(parse(catalogue_source(), with_spans=False)))
    for name, value in SETTINGS.items():
        source = re.sub(f"(?m)^{name} = .*", f"{name} = {value}", source)
    return f"export default {json.dumps(source)}"


def speak_stretched(page):
    """Serve this language to the page in the place of English."""
    page.route(
        "**/assets/language-en-*.js",
        lambda route: route.fulfill(body=_module(), content_type="text/javascript"),
    )
