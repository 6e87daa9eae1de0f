"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

from idoubtit.engine.record_file import load_records
from idoubtit.engine.rules import PRESETS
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


def test_the_sample_record_replays():
    sample = re.search(r"```json\n(.*?)```", (ROOT / "docs/records.md").read_text(), re.S)[1]
    assert next(load_records(sample.encode())).replay().over


def test_the_table_of_presets_is_the_engines():
    text = (ROOT / "docs/house-rules.md").read_text()
    for key, preset in PRESETS.items():
        fields = ", ".join(f"`{name}={value!r}`" for name, value in preset.changes.items())
        assert f"| `{key}` | {preset.title} | {fields}".replace("'", '"') in text
