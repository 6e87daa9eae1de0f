"""Fonts that the tests bring with them, so that no measurement depends on the machine's."""

import json
from base64 import b64encode
from functools import cache

from tests.serving import ROOT

# The packages that stand in for `--sans` and `--serif`.
USUAL = "noto-sans", "noto-sans"
NARROW = "archivo-narrow", "archivo-narrow"
WIDE = "dejavu-sans", "dejavu-serif"

# Each reaches as far above and below its line as Noto Sans, the tallest of the common system fonts.
_ADD = """faces => {
  const tall = { ascentOverride: "107%", descentOverride: "30%" };
  for (const [family, weight, base64] of faces) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace(family, bytes, { weight, ...tall }));
  }
}"""
_USE = """([sans, serif]) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`html:root { --sans: ${sans}; --serif: ${serif} }`);
  document.adoptedStyleSheets = [sheet];
}"""


@cache
def adding(*fonts):
    """A script that gives a page these fonts, ready for `using`."""
    packages = {package for font in fonts for package in font}
    faces = [
        (name, weight, _base64(name, weight)) for name in packages for weight in ("400", "700")
    ]
    return f"({_ADD})({json.dumps(faces)});"


def using(font):
    """A script that sets all of a page's text in a font that it has been given."""
    return f"({_USE})({json.dumps(font)});"


def _base64(package, weight):
    file = f"web/node_modules/@fontsource/{package}/files/{package}-latin-{weight}-normal.woff2"
    return b64encode((ROOT / file).read_bytes()).decode()
