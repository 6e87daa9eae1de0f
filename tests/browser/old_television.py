"""Makes today's Chromium lack what Chromium 94 lacks, going by MDN's data on browsers."""

import json
from functools import cache
from pathlib import Path

from tests.serving import ROOT

VERSION = 94
_DATA = ROOT / "web/node_modules/@mdn/browser-compat-data/data.json"
_SCRIPT = Path(__file__).with_suffix(".js")
# The data has these only as families.
_UNITS = ["cq(?:[whib]|min|max)", "[dsl]v(?:[whib]|min|max)"]


def _came_later(feature):
    support = feature.get("__compat", {}).get("support", {}).get("chrome", [])
    versions = [
        float(entry["version_added"].lstrip("≤"))
        for entry in (support if isinstance(support, list) else [support])
        if entry["version_added"] not in (False, "preview")
        and not entry.keys() & {"flags", "prefix", "alternative_name"}
    ]
    return min(versions, default=0) > VERSION


def _later(features):
    return [name for name, one in features.items() if name != "__compat" and _came_later(one)]


@cache
def _later_features():
    data = json.loads(_DATA.read_bytes())
    css, objects = data["css"], data["api"] | data["javascript"]["builtins"]
    types = css["types"]
    return {
        "globals": _later(objects),
        "members": {name: _later(members) for name, members in objects.items()},
        "properties": _later(css["properties"]),
        "selectors": _later(css["selectors"]),
        "atRules": _later(css["at-rules"]),
        "functions": _later(types) + _later(types["color"]) + _later(types["easing-function"]),
        "units": _later(types["length"]) + _UNITS,
    }


def make_old(page):
    """Take the later JavaScript out of `page`, so that any use of it throws."""
    page.add_init_script(f"({_SCRIPT.read_text()})({json.dumps(_later_features())})")
    return page


def expect_same_without_later_css(page):
    changes = page.evaluate("changesWithoutLaterCss()")
    assert not changes, f"These would look different in Chromium {VERSION}: {changes}"
