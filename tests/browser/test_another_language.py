"""A game of each mode in a language that is not English: none shows, and no text is cut off."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FEW_CARDS, open_table
from tests.browser.stretched import speak_stretched, stretched
from tests.browser.test_layout import MEASURE

pytestmark = pytest.mark.slow

WORDING = Path(__file__).with_name("wording.js")
PHONES, TELEVISIONS = [(320, 568), (568, 320)], [(1280, 720)]
ANN, BEN = "Zoë", "Zoé"
# Links, codes, and the words that `Intl` gives for lists and dates.
NOT_ENGLISH = re.compile(
    r"\S*127\.0\.0\.1\S*|/\w+|\b([A-Z0-9]{3,6}|ja|tai|klo|\w+(kuuta|tai|na))\b"
)
NEXT_STEP = """([last, labels]) => {
  const usable = [...document.querySelectorAll("button:not([aria-disabled=true], [data-waiting])")];
  const table = document.querySelector("main[data-phase]");
  const offered = labels.findIndex(label => usable.some(button => button.textContent === label));
  const step = offered >= 0 ? offered : table?.matches(".on-turn:has(.held)") ? "play" : null;
  const prompt = step !== null && `${step} ${table.dataset.play} ${table.dataset.phase}`;
  return prompt !== last && prompt;
}"""


class Reader:
    """A device that is set to the test's language, and checks each screen that it is shown."""

    def __init__(self, page, sizes):
        self.page, self.sizes, self.faults = page, sizes, set()
        page.add_init_script(path=WORDING)
        speak_stretched(page)

    def control(self, english, role="button"):
        return self.page.get_by_role(role, name=stretched(english)).first

    def press(self, english, role="button"):
        self.control(english, role).click()

    def check(self, awaited="main"):
        expect(self.page.locator(awaited).first).to_be_visible()
        expect(self.page.locator("html")).to_have_attribute("dir", "rtl")
        for text in self.page.evaluate("[...wordsShown]"):
            if re.search(r"\b[A-Za-z]{2,}\b", NOT_ENGLISH.sub("", text)):
                self.faults.add(f"English shows: {text}")
        for width, height in reversed(self.sizes):
            self.page.set_viewport_size({"width": width, "height": height})
            found = self.page.evaluate(MEASURE, [".button", 100])["faults"]
            found += [f"{text} is cut off" for text in self.page.evaluate("textCutOff()")]
            self.faults |= {f"At {width}x{height}, {fault}" for fault in found}

    def look_into(self, english):
        self.press(english)
        self.check("dialog[open]")
        self.page.keyboard.press("Escape")

    def play_first_card(self):
        self.page.locator(".held").first.click(position={"x": 12, "y": 20})
        self.check()
        self.page.locator("button.play").click()

    def play_to_the_end(self):
        """Call every other play, and check each kind of screen once."""
        labels = ["Review", "Show my cards", "Play on"]
        prompt, seen = None, set()
        while True:
            waited = self.page.wait_for_function(NEXT_STEP, arg=[prompt, [*map(stretched, labels)]])
            step, play, _ = (prompt := waited.json_value()).split()
            if step not in seen:
                self.check()
                seen.add(step)
            if step == "play":
                self.page.locator(".held").first.click(position={"x": 12, "y": 20})
                self.page.locator("button.play").click()
            elif (label := labels[int(step)]) == "Review":
                return
            else:
                self.press("Cheat!" if label == "Play on" and int(play) == 2 else label)


@pytest.fixture
def new_reader(new_page):
    readers = []

    def new_reader(sizes=PHONES):
        readers.append(Reader(new_page(sizes[0]), sizes))
        return readers[-1]

    yield new_reader
    faults = sorted(set().union(*(reader.faults for reader in readers)))
    assert not faults, re.sub("[\u202c\u202e]", "", "\n".join(faults))


def test_the_pages_before_a_game(serve, new_reader):
    reader, server = new_reader(), serve()
    reader.page.goto(f"{server.url}/?pack_size=36&sneaky=on&seat=person&seat=master&mode=computer")
    for mode in "Online", "One device", "Computer":
        reader.press(mode, "radio")
        reader.check()
    reader.press("House rules")
    for part in "Seats", "Table", "Rules":
        reader.press(part, "radio")
        reader.check("dialog[open]")
    for path in "how-to-play", "today", "tour", "you", "review", "t", "t/AAAAAA", "nowhere/at/all":
        reader.page.goto(f"{server.url}/{path}")
        reader.check("h1")


def test_a_game_against_the_computer_and_its_review(serve, new_reader):
    reader = new_reader()
    open_table(reader.page, serve(tempo=0.01, hands=FEW_CARDS))
    reader.check(".held")
    reader.press("Hint")
    reader.check(".coach")
    reader.look_into("Menu")
    reader.page.locator("button.play").click()
    reader.play_to_the_end()
    reader.press("Review")
    reader.check("[role=slider], input[type=range]")
    reader.page.keyboard.press("End")
    for tab in reader.page.get_by_role("radio").all():
        tab.click()
        reader.check()
    reader.look_into("Share")
    reader.page.goto(f"{serve(tempo=0.01, hands=FEW_CARDS).url}/you")
    reader.check("li")


def test_the_guided_game(serve, new_reader):
    reader = new_reader()
    open_table(reader.page, serve(tempo=0.01), kind="lesson")
    reader.check(".coach")


@pytest.mark.parametrize("rules", [{}, {"sequence": "same", "believe": True}], ids=str)
def test_a_game_on_one_device(serve, new_reader, rules):
    reader, hands = new_reader(), ["AS 4C", "2D 5C 8H", "3S 6H TC"]
    open_table(reader.page, serve(tempo=0.01, hands=hands), people=3, names=[ANN], rules=rules)
    reader.play_to_the_end()


def test_a_game_in_a_room_with_a_big_screen(serve, new_reader):
    server = serve(tempo=0.01, hands=["AS", "2D 5C 8H", "3S 6H TC"])
    tv, host, guest = new_reader(TELEVISIONS), new_reader(), new_reader()
    tv.page.goto(f"{server.url}/tv")
    tv.check("h1")
    tv.press("No code? Open a new room")
    expect(tv.page).to_have_url(re.compile("/tv/."))
    for reader, name in (host, ANN), (guest, BEN):
        reader.page.goto(tv.page.url.replace("/tv/", "/t/"))
        reader.page.get_by_role("textbox").fill(name)
        reader.check()
        reader.press("Join")
        reader.check("li")
    tv.check("li")
    host.look_into("Seat order")
    host.press("Deal")
    guest.check(".held")
    guest.look_into("People")
    tv.check(".seat-name")
    host.play_first_card()
    guest.press("Cheat!")
    for reader in host, guest:
        reader.check("dialog[open]")
    tv.check(".tv-result")
