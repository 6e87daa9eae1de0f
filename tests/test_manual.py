"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

from idoubtit.engine.record_file import load_records
from idoubtit.engine.rules import PRESETS
from idoubtit.text import Message
from tests.serving import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_SESSIONS = [page for page in PAGES if ">>> " in page.read_text()]


@pytest.mark.parametrize("page", WITH_SESSIONS, ids=lambda page: page.name)
def test_the_examples_run(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_manual_is_short():
    pages = [page for page in PAGES if page.name != "protocol.md"]
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in pages) <= 20_000


def test_the_sample_record_replays():
    sample = re.search(r"```json\n(.*?)```", (ROOT / "docs/records.md").read_text(), re.S)[1]
    assert next(load_records(sample.encode())).replay().over


def test_the_table_of_presets_is_the_engines():
    text = (ROOT / "docs/house-rules.md").read_text()
    for key, changes in PRESETS.items():
        fields = ", ".join(f"`{name}={value!r}`" for name, value in changes.items())
        assert f"| `{key}` | {Message(f'preset-{key}')} | {fields}".replace("'", '"') in text


def test_the_page_is_built_for_the_browsers_that_the_readme_names():
    # A television's Chromium is older than the Chrome that the other pages need.
    named = re.findall(r"(Chromium|Safari|Firefox)\s+(\d+)", (ROOT / "README.md").read_text())
    targets = re.findall(
        r'"(chrome|safari|firefox)(\d+)"', (ROOT / "web/vite.config.ts").read_text()
    )
    names = {"Chromium": "chrome", "Safari": "safari", "Firefox": "firefox"}
    assert {(names[name], version) for name, version in named} == set(targets) != set()

    # The build rewrites newer syntax for them, but cannot supply these.
    newer = (
        r": safe |color-mix|light-dark|subgrid|@starting-style|@scope|@property|anchor\(|\dr?lh\b"
    )
    newer += (
        r"|\.to(Sorted|Reversed|Spliced)\(|groupBy\(|withResolvers|showPopover|AbortSignal\.any"
    )
    for path in (ROOT / "web/src").rglob("*"):
        if path.suffix in (".css", ".ts", ".tsx") and ".test." not in path.name:
            code = re.sub(r"/\*.*?\*/|// [^\n]*", "", path.read_text(), flags=re.S)
            assert not re.search(newer, code), path
