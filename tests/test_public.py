"""The list of names in `docs/public.md` agrees with the code and with the manual's examples."""

import re
from importlib import import_module

from tests.serving import ROOT

PAGE = (ROOT / "docs/public.md").read_text(encoding="utf-8")
LISTED = {
    (module, name)
    for module, names in re.findall(r"^\| `(idoubtit[\w.]*)` \|(.+)", PAGE, re.MULTILINE)
    for name in re.findall(r"`(\w+)`", names)
}


def test_each_listed_name_imports_and_each_name_that_an_example_imports_is_listed():
    assert {each for each in LISTED if not hasattr(import_module(each[0]), each[1])} == set()

    examples = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.py")]
    text = "\n".join(file.read_text(encoding="utf-8") for file in examples)
    imported = {
        (module, name)
        for module, names in re.findall(r"from (idoubtit[\w.]*) import (\([^)]*\)|.+)", text)
        for name in re.findall(r"\w+", names)
    }
    assert ("idoubtit", "Game") in imported
    assert imported - LISTED == set()
