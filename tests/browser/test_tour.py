"""The tour, from the start page to its second table."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    expect_accessible,
    expect_phase,
    play,
    play_to_the_end,
    press_keys,
    wait_for_effects,
)

HANDS = ["AS AH AD AC 3S", "5C 6C 7C 8C 9C"]


@pytest.mark.slow
def test_a_first_table_is_won_through_a_reload_and_leads_to_the_second(serve, new_page):
    page = new_page((320, 568))
    page.goto(serve(hands=HANDS).url)
    page.get_by_role("link", name="The tour").tap()
    expect(page.get_by_role("heading", name="The tour")).to_be_visible()
    expect_accessible(page)
    button(page, "Play").tap()
    briefing = page.get_by_role("dialog", name="Table 1: Thimble")
    expect(briefing).to_contain_text("Catch a bluff")
    expect_accessible(page)
    button(page, "Let's play").tap()
    play(page, *(f"ace of {suit}" for suit in ("spades", "hearts", "diamonds", "clubs")))
    expect(button(page, "Play on")).to_be_enabled()
    page.reload()
    expect_phase(page, "window")
    expect(page.locator(".claim-cards")).to_be_visible()
    button(page, "Stars at this table").tap()
    expect(briefing).to_be_visible()
    press_keys(page, "Escape")
    play_to_the_end(page)
    expect(page.get_by_role("listitem").filter(has_text="Win the game")).to_contain_text("Star won")
    expect(button(page, "All tables")).to_be_in_viewport(ratio=1)
    button(page, "Next table").tap()
    expect(page.get_by_role("dialog", name="Table 2: Clover")).to_be_visible()
    wait_for_effects(page)

    page.goto(serve(hands=HANDS).url)
    expect(page.get_by_role("link", name="The tour")).to_contain_text("Table 2")
    expect(page.get_by_role("link", name="Resume game")).to_be_visible()
    expect(button(page, "House rules Classic")).to_be_visible()
    for width, height in (320, 568), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("html")).to_have_js_property("scrollHeight", height)
    page.get_by_role("link", name="Your games").tap()
    expect(page.locator(".recent-game")).to_contain_text("Against Thimble The tour")
