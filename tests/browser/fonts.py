"""Fonts that the tests bring with them, so that no measurement depends on the machine's."""

import json
from base64 import b64encode
from functools import cache
from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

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


@cache
def using_every_script():
    """A script that sets a page's text in the usual font, and in others for what that lacks."""
    subsets = [("noto-sans", each) for each in ("latin", "latin-ext", "cyrillic", "devanagari")]
    faces = [
        (f"script-{subset}", weight, _base64(package, weight, subset))
        for package, subset in [*subsets, ("noto-sans-arabic", "arabic")]
        for weight in ("400", "700")
    ]
    faces.append(("script-square", "400 700", _square_font()))
    families = ", ".join(dict.fromkeys(family for family, *_ in faces))
    return f"({_ADD})({json.dumps(faces)});" + using((families, families))


def _square_font():
    """Chinese and Japanese characters are all one em wide, so one glyph stands for them."""
    font, glyphs = FontBuilder(1000), [".notdef", "square"]
    font.setupGlyphOrder(glyphs)
    blocks = range(0x3000, 0x3100), range(0x4E00, 0xA000), range(0xFF01, 0xFF61)
    font.setupCharacterMap({code: "square" for block in blocks for code in block})
    dot = TTGlyphPen()
    dot.moveTo((0, 0))
    dot.lineTo((0, 1))
    dot.lineTo((1, 0))
    dot.closePath()
    font.setupGlyf(dict.fromkeys(glyphs, dot.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(file := BytesIO())
    return b64encode(file.getvalue()).decode()


def _base64(package, weight, subset="latin"):
    file = f"web/node_modules/@fontsource/{package}/files/{package}-{subset}-{weight}-normal.woff2"
    return b64encode((ROOT / file).read_bytes()).decode()
