"""The browser's text at 200%, the light theme and the four-colour pack."""

from dataclasses import asdict
from itertools import product

import pytest
from playwright.sync_api import expect

from idoubtit import Rules
from tests.browser import fonts
from tests.browser.driving import (
    button,
    card,
    expect_accessible,
    expect_phase,
    open_table,
    play,
    play_button,
    result,
)
from tests.browser.held_reveal import hold_next_reveal, show_reveal
from tests.browser.test_big_hands import hands
from tests.browser.test_hand import EVERY_RANK, switch
from tests.browser.test_layout import MEASURE, covers
from tests.browser.test_online_table import take_over
from tests.browser.visiting import house_rules, radio
from tests.devices import deal, room

HANDS = ["AS AD", "2D 2C 9H", "3S 3H 6H"]
PHONES = [(320, 568), (568, 320), (390, 844)]
FONT_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=HANDS)


@pytest.mark.slow
def test_with_text_at_200_percent_what_matters_grows_and_nothing_is_covered(server, page):
    page.add_init_script(fonts.adding(fonts.WIDE))
    browser = page.context.new_cdp_session(page)

    def set_text(size):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})

    def check(*growing):
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            faults = page.evaluate(fonts.using(fonts.WIDE) + MEASURE, [".button", 100])["faults"]
            assert faults == [], (width, height)
        for selector in growing:
            set_text(16)
            usual = page.locator(selector).first.evaluate(FONT_SIZE)
            set_text(32)
            assert page.locator(selector).first.evaluate(FONT_SIZE) >= 1.35 * usual, selector

    set_text(32)
    page.goto(server.url)
    expect(button(page, "Deal")).to_be_visible()
    check(".segments label", ".primary")

    open_table(page, server)
    button(page, "Hint").tap()
    expect(page.locator(".coach")).to_be_visible()
    check(".coach p")
    button(page, "Menu").tap()
    expect(page.get_by_label("Light theme")).to_be_visible()
    check("dialog label")
    button(page, "Close").tap()
    play_button(page).tap()
    expect(result(page)).to_be_visible()
    check("dialog .button")

    open_table(page, server, people=3)
    expect(button(page, "Show my cards")).to_be_visible()
    check(".cover .button")
    button(page, "Show my cards").tap()
    play(page, "ace of spades")
    expect(button(page, "Play on")).to_be_enabled()
    check(".seat-answers .call")

    ann, bob, _ = people = room(server, "Ann", "Bob", "Cyd")
    deal(people)
    take_over(page, bob)
    ann.play("AS", "A")
    expect_phase(page, "window")
    check(".headline", ".seat-count", ".seat-name", ".rank")


def test_with_text_at_200_percent_a_hint_and_a_whole_hand_fit_a_small_phone(serve, new_page):
    page = new_page(PHONES[0])
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    open_table(page, serve(tempo=0.01, hands=hands(Rules(), 18)))
    button(page, "Hint").tap()
    expect(page.locator(".coach")).to_be_visible()
    found = page.evaluate(MEASURE, [".button", 100])
    assert (found["faults"], found["scrolls"]) == ([], False)


def measure_at(page, size, text_px, selector=".button"):
    """Fail on any fault, or if the screen scrolls. Returns the edges of what `selector` finds."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})
    found = page.evaluate(MEASURE, [selector, 100])
    assert (found["faults"], found["scrolls"]) == ([], False), (size, text_px)
    return found["places"]


def test_in_lives_with_large_cards_the_hearts_and_the_verdict_stay_in_view(serve, page):
    server = serve(tempo=0.01, hands=["QS KS AS XX QH", "QD KH AH", "KD AD QC", "KC AC"], first=3)
    open_table(page, server, rules=asdict(Rules.preset("lives", players=4)))
    switch(page, "Large cards")
    expect(page.locator(".claim-cards")).to_be_visible()
    for size, text_px in product(PHONES, (16, 32)):
        measure_at(page, size, text_px)
        assert not covers(page, ".claim-cards", ".lives"), (size, text_px)

    hold_next_reveal(page)
    button(page, "Cheat!").tap()
    show_reveal(page, "outcome")
    expect(page.locator(".life-lost")).to_be_visible()
    expect(page.locator(".stamp")).to_be_visible()
    for size, text_px in product(PHONES[:2], (16, 32)):
        measure_at(page, size, text_px)
        assert not covers(page, ".life-lost", ".reveal-card, .stamp"), (size, text_px)


def test_with_text_at_200_percent_large_cards_stay_large_and_the_claim_grows(serve, page):
    server = serve(tempo=0.01, hands=[EVERY_RANK.removesuffix(" XX"), "2D 2S", "3S 6D"], first=2)
    open_table(page, server)
    switch(page, "Large cards")
    notes = page.locator(".claim-notes")
    expect(notes).to_be_visible()
    for size in PHONES[:2]:
        usual_tile, *_ = measure_at(page, size, 16, ".tiles > .held")
        usual_notes = notes.evaluate(FONT_SIZE)
        tile, *_ = measure_at(page, size, 32, ".tiles > .held")
        assert tile["width"] * tile["height"] >= 0.9 * usual_tile["width"] * usual_tile["height"]
        assert notes.evaluate(FONT_SIZE) >= 1.25 * usual_notes


def test_the_light_theme_and_four_colours_are_chosen_before_a_game_and_kept(server, page):
    def colours():
        return page.evaluate("""() => [
          getComputedStyle(document.documentElement).backgroundColor,
          document.querySelector("meta[name=theme-color]").content,
        ]""")

    page.goto(server.url)
    assert colours() == ["rgb(7, 26, 21)", "#071a15"]
    house_rules(page).tap()
    radio(page, "Display").tap()
    page.get_by_label("Light theme").check()
    page.get_by_label("Four-colour pack").check()
    light = colours()
    assert light == ["rgb(245, 238, 220)", "#f5eedc"]
    expect_accessible(page)

    open_table(page, server)
    expect(card(page, "ace of diamonds").locator(".card")).to_have_css("color", "rgb(11, 87, 208)")

    # What is painted before the app's script has come.
    page.route("**/assets/*.js", lambda route: route.abort())
    page.goto(server.url)
    assert colours() == light


def test_the_start_page_fits_a_small_phone_on_its_side_in_a_wide_font(server, new_page):
    page = new_page((568, 320))
    page.add_init_script(fonts.adding(fonts.WIDE) + fonts.using(fonts.WIDE))
    page.goto(server.url)
    for way in "Computer", "One device", "Online":
        radio(page, way).tap()
        expect(page.locator("html")).to_have_js_property("scrollHeight", 320)
