"""The check on a translation fails on each kind of fault, and link previews are in any language."""

from html import escape

import pytest

from idoubtit.runtime import previews
from idoubtit.text.catalogue import LANGUAGES, catalogue
from scripts.catalogue_checks import Entries, translation_faults

SETTINGS = "language-name = x\ndirection = ltr\napp-name = x\nhtml-description = x\n"
ENGLISH = """
take = { $player } takes { $count ->
    [one] a card
   *[other] { $count } cards
}
last = { $count ->
    [one] Last card
   *[other] Last cards
}
"""
RUSSIAN = """
take = { $player } берёт { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
last = Последний ход
"""


def faults(source, language="ru"):
    english = Entries(f"language = en\n{SETTINGS}{ENGLISH}")
    return list(translation_faults(Entries(f"language = {language}\n{SETTINGS}{source}"), english))


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("", "", []),
        ("last =", "lost =", ["last is missing", "lost is not in the English"]),
        ("$player", "$name", ["take is not given $name", "take leaves out $player"]),
        ("[few]", "[2]", ["take lacks the plural form [few] of $count"]),
        ("[many]", "[other]", ["take lacks the plural form [many] of $count"]),
        ("$player", "NAME($player)", ["take names NAME, which is missing"]),
    ],
)
def test_a_fault_is_named(old, new, found):
    assert faults(RUSSIAN.replace(old, new)) == found


def test_a_plural_form_that_the_language_lacks_is_a_fault():
    assert "take has the plural form [one], which the language does not" in faults(ENGLISH, "ja")


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_preview_needs_only_its_own_part_of_a_catalogue(code):
    assert previews.language_among(f"tlh, {code.upper()}-xx;q=0.9,en;q=0.8") == code
    for preview in previews.GAME, previews.ROOM, previews.REVIEW:
        page = previews.page_with_preview("<title></title>", preview, "", code)
        assert "{" not in page
        assert "preview-" not in page
        assert escape(catalogue(code, ("app-name", "preview-")).say(preview.title)) in page
