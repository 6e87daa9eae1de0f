"""Play now in a browser: one tap to a seat, and the same seat after a reload or in a second tab."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, expect_accessible, hand
from tests.server.test_play_now import sit
from tests.serving import Server

SMALL = (320, 568)
FITS = "document.documentElement.scrollHeight <= innerHeight"


@pytest.fixture
def server(tmp_path):
    """Not a shared one, where another test may have left someone at the table."""
    with Server(tmp_path, patience=100) as server:
        yield server


@pytest.mark.slow
def test_one_tap_gives_one_seat_among_strangers(new_page, server):
    page = new_page(SMALL)
    page.goto(server.url)
    page.get_by_text("Online").tap()
    expect(page.get_by_role("link", name="Play now")).to_be_visible()
    assert page.evaluate(FITS)
    page.get_by_role("link", name="Play now").tap()
    name = page.get_by_text("You play as").inner_text()
    assert page.evaluate(FITS)
    expect_accessible(page)

    page.reload()
    tab = page.context.new_page()
    tab.goto(f"{server.url}/now")
    for each in page, tab:
        expect(each.get_by_text("You play as")).to_have_text(name)
        expect(each.get_by_text("You are the only person here")).to_be_visible()
    tab.close()

    others = [sit(server, number) for number in range(3)]
    expect(hand(page)).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Resume game").tap()
    expect(hand(page)).to_be_visible()
    expect(button(page, "Pause")).to_have_count(0)
    others[1].do("react", reaction="laugh")
    expect(page.locator(".reaction")).to_have_count(1)
    button(page, "React").tap()
    page.get_by_label("Mute reactions").check()
    others[2].do("react", reaction="hurry")
    others[2].do("leave")
    expect(page.get_by_role("group", name="Computer for")).to_be_visible()
    assert page.locator(".reaction").count() == 0

    button(page, "Menu").tap()
    button(page, "Leave game").tap()
    button(page, "Leave").tap()
    expect(page.get_by_role("link", name="Play now")).to_be_visible()
    expect(page.get_by_role("link", name="Resume game")).to_have_count(0)
