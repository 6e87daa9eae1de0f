"""A regular is seated by name, has a face and a last word, and leaves a record in Your games."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, expect_accessible, play, result, wait_for_effects


@pytest.mark.slow
def test_a_regular_is_seated_beaten_and_recorded_but_not_rated(serve, new_page):
    page, server = new_page((320, 568)), serve(hands=["AS", "5C 6C 7C"])
    page.goto(f"{server.url}/?seat=person&seat=easy&mode=computer")
    button(page, "Deal").tap()
    play(page, "ace of spades")
    expect(button(page, "Review")).to_be_enabled()
    wait_for_effects(page)

    page.goto(server.url)
    page.get_by_role("button", name="House rules").tap()
    page.get_by_role("radio", name="Seats").check()
    page.get_by_role("combobox").last.select_option(label="Nettle")
    expect(page.get_by_role("dialog")).to_contain_text("A witch who brews")
    expect(page.get_by_role("dialog")).to_contain_text("Plays as Hard")
    button(page, "Done").tap()
    button(page, "Deal").tap()
    expect(page.get_by_role("group", name="Nettle").locator(".portrait-hat")).to_be_visible()
    play(page, "ace of spades")
    expect(result(page)).to_contain_text("I’ll put the kettle on.")
    expect(button(page, "Review")).to_be_enabled()
    wait_for_effects(page)

    page.goto(f"{server.url}/you")
    expect(page.get_by_role("img", name="Graph of your rating")).to_be_visible()
    expect(page.get_by_text("From 1 game. It is too early")).to_be_visible()
    expect(page.locator(".regular-records")).to_have_text("Nettle Won 1 of 1")
    expect_accessible(page)
