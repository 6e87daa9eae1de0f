"""A quick game of Lives, from the start page to Your games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    expect_accessible,
    hand,
    on_both_backends,
    play_button,
    play_to_the_end,
    result,
)


@pytest.mark.slow
@on_both_backends
def test_a_whole_quick_game(serve, page):
    server = serve(tempo=0.01, hands=["QS KS AS", "QH KH AH", "XX"], first=2)
    page.goto(server.url)
    button(page, "Quick game").tap()
    expect(button(page, "Play on")).to_be_visible()
    page.reload()
    expect(page.get_by_role("img", name="3 lives left")).to_have_count(3)
    expect(page.locator(".deal-rank")).to_contain_text(re.compile("Queens|Kings|Aces"))
    rule = page.locator(".banner").get_by_text("whoever is wrong loses a life")
    expect(rule).to_be_visible()
    expect_accessible(page)

    # Playing over a claim lets it go, as a second line on the button says.
    expect(button(page, "Play on").locator(".button-note")).to_be_visible()
    hand(page).get_by_role("button").last.tap()
    play_button(page).tap()
    expect(page.get_by_role("main")).not_to_have_attribute("data-play", re.compile("^[12]$"))

    play_to_the_end(page, cards_a_turn=3, calls_every=1)
    expect(result(page).get_by_role("cell")).to_have_text([re.compile(f"^{n}") for n in "123"])
    place = result(page).get_by_role("row", name="You").get_by_role("cell").inner_text().strip()

    button(page, "Change set-up").tap()
    expect(button(page, re.compile("House rules"))).to_contain_text("Classic")
    page.get_by_role("link", name="Your games").tap()
    expect(page.get_by_text(f"Lives: {place} of 3")).to_be_visible()

    # Someone who has finished a game is not told its rule again.
    page.go_back()
    button(page, "Quick game").tap()
    expect(button(page, "Play on")).to_be_visible()
    expect(rule).to_have_count(0)
