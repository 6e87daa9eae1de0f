"""What the page says before any script runs, and what a chat app shows under a pasted link.

A preview depends on the kind of link alone. No table is looked up, so it can give nothing away,
not even whether a room exists.
"""

import re
from html import escape
from typing import NamedTuple

from idoubtit.text import Message, Text, message
from idoubtit.text.catalogue import ENGLISH, LANGUAGES, catalogue

PICTURE = "preview.jpg"
_IDS = ("app-name", "direction", "html-", "preview-")
_FIRST_SUBTAG = re.compile(r"(?:^|,)\s*([a-z]+)")
_PLACES = {
    "<title>": message("app-name"),
    '"description" content="': message("html-description"),
    "<noscript>": message("html-no-script"),
}
_PICTURE_TAGS: dict[str, Text] = {
    "og:image:width": "1200",
    "og:image:height": "630",
    "og:image:alt": message("preview-picture"),
    "twitter:card": "summary_large_image",
}


class Preview(NamedTuple):
    title: Message
    text: Message


GAME = Preview(message("preview-game"), message("preview-game-text"))
ROOM = Preview(message("preview-room"), message("preview-room-text"))
REVIEW = Preview(message("preview-review"), message("preview-review-text"))


def language_among(tags: str) -> str:
    """The first that we have of some tags, listed as in an Accept-Language header."""
    codes: list[str] = _FIRST_SUBTAG.findall(tags.lower())
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def _in_language(html: str, language: str) -> str:
    """The page is built in English."""
    say = catalogue(language, _IDS).say
    direction = say(message("direction"))
    html = re.sub(
        "<html[^>]*>", f'<html lang="{say(message("language"))}" dir="{direction}">', html
    )
    for before, words in _PLACES.items():
        html = re.sub(f'(?<={before})[^<"]*', escape(say(words)), html, count=1)
    return html


def page_with_preview(html: str, preview: Preview, site_url: str, language: str = ENGLISH) -> str:
    """`index.html` with Open Graph tags. A picture seldom shows with no `site_url`."""
    say = catalogue(language, _IDS).say
    tags: dict[str, Text] = {
        "og:type": "website",
        "og:site_name": message("preview-site"),
        "og:title": preview.title,
        "og:description": preview.text,
        "og:image": f"{site_url}/{PICTURE}" if site_url else PICTURE,
        **_PICTURE_TAGS,
    }
    lines = (
        f'<meta property="{name}" content="{escape(say(value))}" />' for name, value in tags.items()
    )
    return _in_language(html, language).replace("</title>", "\n    ".join(["</title>", *lines]), 1)
