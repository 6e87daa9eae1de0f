"""Retake the manual's screenshots, from real games on fixed deals, and the picture for links.

Build the client, then run `python -m scripts.screenshots` from the top of the checkout.
"""

import tempfile

from playwright.sync_api import Browser, Page

from idoubtit import Rules
from idoubtit.engine.record_file import dump_record
from idoubtit.runtime import previews
from tests.browser.driving import button, card, chromium, expect_phase, open_table, play
from tests.devices import room
from tests.review.games import played
from tests.serving import ROOT, Server

IMAGES = ROOT / "docs/images"
LARGE, DESKTOP, PHONE, TV = (1440, 860), (1280, 800), (390, 760), (1600, 900)
HANDS = [
    "AS AH 2D 4C 4H 5S 7D 7H 7S 9C TD JS QH QS KD KC 8H",
    "AC 3D 3C 4D 5H 5D 6S 6H 8C 8D 9H 9S TH TS JD QC KH",
    "AD 2C 2H 2S 3H 3S 4S 5C 6C 6D 7C 8S 9D TC JC JH QD KS",
]
PREVIEW_LAYOUT = """
.start > :not(.start-felt), .start-felt > :not(.hero) { visibility: hidden }
.start .hero { position: fixed; inset: 0; width: 100vw; height: 100vh; max-height: none }
.start .hero > * { --unit: 270px }
.hero .hero-picture { margin: 20px 0 0 }
.hero .hero-claim { font-size: 68px }
.hero > :is(h1, p) { display: none }
"""


def device(browser: Browser, size: tuple[int, int]) -> Page:
    phone = size == PHONE
    return browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=1.5 if phone else 1,
        has_touch=phone,
        reduced_motion="reduce",
    )


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.screenshot(path=IMAGES / f"{name}.jpg", quality=90)
    page.close()


def against_the_computer(page: Page, server: Server) -> None:
    """Play a round, then pick a bluff for the next."""
    open_table(page, server)
    play(page, "ace of spades", "ace of hearts")
    for _ in range(2):
        button(page, "Play on").click()
    button(page, "Pick your cards").wait_for()
    for name in "4 of clubs", "4 of hearts", "9 of clubs":
        card(page, name).click()


def caught_bluffing(page: Page, server: Server) -> None:
    open_table(page, server, kind="lesson")
    play(page, "ace of spades", "ace of hearts")
    for line, answer in (
        ("That was true", "Next"),
        ("Purple must claim", "Next"),
        ("Purple claims", "Play on"),
        ("Green must claim", "Next"),
        ("Call it!", "Cheat!"),
    ):
        page.get_by_text(line).first.wait_for()
        button(page, answer).click()
    page.wait_for_function("() => document.querySelector('.stamp')")


def passing_the_phone(page: Page, server: Server) -> None:
    open_table(page, server, people=3)
    button(page, "Show my cards").click()
    play(page, "7 of hearts", "7 of spades", "ace of spades")
    expect_phase(page, "window")


def on_the_big_screen(page: Page, server: Server) -> None:
    """Five scripted players and a computer player play four turns, and the last is called."""
    phones = room(server, "Ann", "Grandad", "Zoë", "Kit", "Priya", seats=[{"level": "expert"}])
    page.goto(f"{server.url}/tv/{phones[0].code}")
    button(page, "Full screen").wait_for()
    page.mouse.click(0, 0)  # lets the page make sounds, so that it stops asking to
    phones[0].do("deal", game=0)
    for play_number in range(1, 5):
        for phone in phones:
            phone.until(lambda d, n=play_number: d.game and d.game["play"] == n)
            phone.until_phase("turn")
        player = phones[phones[0].game["turn"]]
        player.move()
        for phone in phones if play_number < 4 else ():
            if phone is not player:
                phone.do("let-go", play=play_number)
    phones[0].do("call", play=4)
    phones[2].do("react", reaction="shock")
    page.wait_for_function("() => document.querySelector('.stamp')")


def reviewing(page: Page, server: Server) -> None:
    record = played(Rules(), [None, "medium", "hard"], seed=3)
    record.names = ["Ann", "Purple", "Green"]
    page.goto(f"{server.url}/review")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": dump_record(record)}
    page.get_by_label("Choose a file").set_input_files(file)
    page.get_by_role("button", name="Boldest bluff").click()
    page.locator(".stamp").wait_for()


def draw_link_preview(browser: Browser, server: Server) -> None:
    """The start page's own picture, with no words, so that it suits every language."""
    size = {"width": 1200, "height": 630}
    page = browser.new_page(viewport=size, reduced_motion="reduce", bypass_csp=True)
    page.goto(server.url)
    page.add_style_tag(content=PREVIEW_LAYOUT)
    page.locator(".hero-claim").evaluate(r"claim => { claim.textContent = '4 \u00d7 A' }")
    page.locator(".hero").screenshot(path=ROOT / "web/public" / previews.PICTURE, quality=72)


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, tempo=1, hands=HANDS, public_url="https://cheat.example") as server,
        chromium() as browser,
    ):
        for name, size, prepare in (
            ("table", DESKTOP, against_the_computer),
            ("phone-turn", PHONE, against_the_computer),
            ("phone-reveal", PHONE, caught_bluffing),
            ("phone-shared", PHONE, passing_the_phone),
            ("big-screen", TV, on_the_big_screen),
            ("review", LARGE, reviewing),
        ):
            page = device(browser, size)
            prepare(page, server)
            save(page, name)
        draw_link_preview(browser, server)


if __name__ == "__main__":
    main()
