"""Every screen in every language: no English shows, and no text is cut off or overlaps.

Each mode is walked once, and at each screen the language is changed in place.
"""

import json
import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from idoubtit import Rules
from tests.browser.driving import (
    FEW_CARDS,
    button,
    open_table,
    play_button,
    play_to_the_end,
    press_keys,
)
from tests.browser.reading import Reader, reveal_checked
from tests.browser.test_your_games import kept

pytestmark = pytest.mark.slow

PHONE, TELEVISION = (320, 568), (1280, 720)
ONE_CARD = ["AS", "2D 5C 8H", "3S 6H TC"]


@pytest.fixture
def new_reader(new_page):
    faults = {}
    yield lambda size=PHONE, **options: Reader(new_page(size, **options), faults)
    assert not faults, "\n".join(f"{fault} ({screen})" for fault, screen in sorted(faults.items()))


@pytest.fixture
def reader(new_reader):
    return new_reader()


def test_the_start_page_and_house_rules(serve, new_reader):
    reader = new_reader(locale="en-IN")
    reader.page.goto(serve().url)
    reader.check_both_ways("start, for a newcomer", ".local-game")
    reader.look_into("Language")
    for mode in "Online", "One device":
        reader.press(mode, "radio")
        reader.check(f"start, {mode}")
    with reader.dialog("House rules"):
        reader.page.get_by_text("More rules").click()
        reader.check("more rules")
        for part in "Seats", "Table":
            reader.press(part, "radio")
            reader.check(f"House rules, {part}")


def test_the_other_pages(serve, reader):
    server = serve(patience=100)
    reader.page.clock.set_fixed_time("2027-09-25T12:00Z")  # a long date, with three opponents
    for path in "how-to-play", "today", "you", "review", "t", "nowhere":
        reader.page.goto(f"{server.url}/{path}")
        reader.check(f"/{path}", "h1")
    games = [
        kept(n, n % 3 > 0, "expert" if n % 2 else "medium", names=["Zoe", "Kim", "Kim"])
        for n in range(30, 0, -1)
    ]
    saved = json.dumps({"version": 1, "value": games})
    reader.page.evaluate("saved => localStorage.setItem('cheat.games', saved)", saved)
    reader.page.goto(f"{server.url}/you")
    reader.check("Your games", "li")
    reader.page.goto(f"{server.url}/now")
    reader.check("Play now", "text=You play as")


def test_a_game_against_the_computer_and_its_review(serve, reader):
    page = reader.page
    open_table(page, serve(tempo=0.01, hands=FEW_CARDS))
    reader.check("turn", ".on-turn .held")
    reader.press("Hint")
    reader.check("hint", ".coach")
    reader.look_into("Menu")
    play_button(page).click()
    reader.check_both_ways("call window", "button:text('Play on')")
    with reveal_checked("reveal", reader):
        reader.press("Cheat!")
    reader.look_into("History")
    play_to_the_end(page, cards_a_turn=4)
    reader.check("result", "dialog[open]")
    reader.press("Review")
    reader.check("review", ".findings")
    press_keys(page, "ArrowRight")
    for number in 1, 2:
        page.locator(".panel-choice button").nth(number).click()
        press_keys(page, "ArrowRight")
        (reader.check_both_ways if number == 1 else reader.check)(f"review, panel {number}")
    reader.look_into("Share")
    page.goto(re.sub("/review.*", "/", page.url))
    reader.check("start, after a game", "h1")


def test_the_guided_game_and_the_tour(serve, reader):
    page, server = reader.page, serve(tempo=0.01, hands=["AS", "5C 6C 7C"])
    open_table(page, server, kind="lesson")
    reader.check_both_ways("guided game", ".coach")
    page.goto(f"{server.url}/tour")
    reader.check("tour", "li")
    button(page, "Play").click()
    reader.check("tour, briefing", "dialog[open]")
    reader.press("Let's play")
    reader.check("tour, table", ".on-turn .held")
    play_to_the_end(page)
    reader.check("tour, result", "dialog[open]")


def test_lives(serve, reader):
    reader.page.goto(serve(tempo=0.01, hands=["QS KS AS", "QH KH AH", "XX"], first=2).url)
    reader.press("Quick game")
    reader.check("Lives", "button:has-text('Play on')")
    with reveal_checked("Lives", reader):
        reader.press("Cheat!")


@pytest.mark.parametrize("preset", ["classic", "veryu", "desconfio"])
def test_one_device(serve, reader, preset):
    rules = asdict(Rules.preset(preset, players=3))
    open_table(reader.page, serve(tempo=0.01), people=3, rules=rules)
    if preset == "classic":
        reader.check("cover", "text=Show my cards")
    reader.press("Show my cards")
    reader.pick_first_card()
    reader.check(f"{preset}, turn")
    reader.page.locator("button.play").click()
    reader.check(f"{preset}, after a play", "main:not([data-play='0'])")


def test_a_room_with_a_big_screen(serve, new_reader):
    tv, host, guest = new_reader(TELEVISION), new_reader(), new_reader()
    tv.page.goto(f"{serve(tempo=0.01, hands=ONE_CARD).url}/tv")
    tv.check("TV, code", "h1")
    tv.look_into("Language")
    tv.press("No code? Open a new room")
    expect(tv.page).to_have_url(re.compile("/tv/."))
    for reader, name in (host, "Zoe"), (guest, "Kim"):
        reader.page.goto(tv.page.url.replace("/tv/", "/t/"))
        reader.page.get_by_role("textbox").fill(name)
        if reader is guest:
            reader.check("joining")
        reader.press("Join")
        expect(reader.page.get_by_role("listitem").first).to_be_visible()
    for reader, screen in (guest, "guest's lobby"), (host, "host's lobby"), (tv, "TV, lobby"):
        reader.check(screen, "li:has-text('Kim')")
    host.look_into("Seat order")
    host.press("House rules")
    host.press("Table", "radio")
    host.page.get_by_label("Call window").select_option(label="Untimed")
    host.press("Done")
    host.press("Deal")
    guest.check("room, waiting", ".held")
    guest.look_into("People")
    tv.check("TV, turn", ".seat-name")
    host.pick_first_card()
    play_button(host.page).click()
    tv.check("TV, call window", "[data-phase=window]")
    with reveal_checked("TV", tv):
        guest.press("Cheat!")
    guest.check("room, result", "dialog[open]")
    tv.check("TV, result", ".tv-result")
