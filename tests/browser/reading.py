"""A device that is driven in English, and reads each screen in every language."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from babel import Locale
from playwright.sync_api import expect

from idoubtit.text.catalogue import ENGLISH, LANGUAGES, catalogue_source
from tests.browser import fonts
from tests.browser.held_reveal import STAGES, end_reveal, hold_next_reveal, show_reveal
from tests.browser.test_layout import MEASURE
from tests.wording import words

# English is read first, to know its words.
CODES = sorted(LANGUAGES, key=lambda code: code != ENGLISH)
READ = f"""async code => {{
  await changeLanguage(code);
  const {{ faults }} = await ({MEASURE.strip().rstrip(";")}\n)([".button", 100]);
  return [document.dir, wordsShown(), [...faults, ...unreadableText()]];
}}"""
IDS = set(re.findall(r"(?m)^[a-z]+-[a-z0-9-]+(?= =)", catalogue_source()))
LANGUAGE_NAMES = [words(code, "language-name") for code in LANGUAGES]
# What is the same in every language: links, room codes and typed names.
LITERAL = re.compile(r"\S*127\.0\.0\.1\S*|/\w+|\b([A-Z0-9]{2,6}|Zoe|Kim)\b")
FLUENT_SYNTAX = re.compile(r"(?m)^#.*|^[\w-]+ =|\$\w+|\[\w+\]|\w+: \"\w+\"|\{ [a-z-]+ \}")


def latin_words(text):
    return set(re.findall(r"\b[a-z]{2,}\b", LITERAL.sub("", text).lower()))


@cache
def vocabulary(code):
    """The words of its catalogue, and its names for countries and each language's for itself."""
    names = [*Locale(code).territories.values(), *LANGUAGE_NAMES]
    return latin_words(" ".join([FLUENT_SYNTAX.sub("", catalogue_source(code)), *names]))


class Reader:
    def __init__(self, page, faults):
        self.page, self.faults = page, faults
        page.add_init_script(fonts.using_every_script())
        page.add_init_script(path=Path(__file__).with_name("wording.js"))

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def read(self, screen, code):
        """The direction, the words and the faults of layout."""
        return self.page.evaluate(READ, code)

    def check(self, screen, awaited="main"):
        expect(self.page.locator(awaited).first).to_be_visible()
        for code in CODES:
            direction, texts, faults = self.read(screen, code)
            if code == ENGLISH:
                english = set(texts)
            elif f"\ndirection = {direction}\n" not in catalogue_source(code):
                faults.append(f"the direction is {direction}")
            for text in texts:
                if IDS.intersection(text.split()) or re.search(r"[{}]|\[object", text):
                    faults.append(f"“{text}” is not words")
                if code != ENGLISH and text in english and latin_words(text) - vocabulary(code):
                    faults.append(f"“{text}” is English")
            for fault in faults:
                self.faults.setdefault(f"{code}: {fault}", screen)
        self.page.evaluate("changeLanguage", ENGLISH)

    def check_both_ways(self, screen, awaited="main"):
        """Upright and on its side, for the screens that are then laid out most tightly."""
        upright = self.page.viewport_size
        self.check(screen, awaited)
        self.page.set_viewport_size({"width": upright["height"], "height": upright["width"]})
        self.check(f"{screen}, on its side")
        self.page.set_viewport_size(upright)

    @contextmanager
    def dialog(self, name):
        """Press the button with this name, and check the dialog that it opens."""
        self.press(name)
        self.check(name, "dialog[open]")
        yield
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def look_into(self, name):
        with self.dialog(name):
            pass

    def pick_first_card(self):
        self.page.locator(".on-turn .held").first.click(position={"x": 12, "y": 20})


@contextmanager
def reveal_checked(screen, *readers):
    """Check the call, the verdict and the outcome of the reveal that the block brings about."""
    for reader in readers:
        hold_next_reveal(reader.page)
    yield
    for reader in readers:
        for stage in STAGES:
            show_reveal(reader.page, stage)
            reader.check(f"{screen}, {stage}", "[data-phase=reveal]")
        end_reveal(reader.page)
