"""A browser in which the static site of release 53f8e28 kept a finished game and two open ones."""

import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FEW_CARDS, button, card, play_to_the_end
from tests.serving import ROOT
from tests.static_site import StaticSite

STORED = json.loads((ROOT / "tests/released/53f8e28/site-storage.json").read_bytes())


@pytest.mark.slow
def test_its_review_opens_and_its_game_is_played_to_the_end_in_one_copy_of_two(running, new_page):
    site = running(StaticSite, tempo=0.01, hands=FEW_CARDS)
    origin = {"origin": urljoin(site.url, "/").rstrip("/")}
    page = new_page(storage_state={"origins": [STORED | origin]})
    page.goto(f"{site.url}/")
    page.get_by_role("link", name="Your games").tap()
    page.get_by_role("link", name=re.compile("^Green won")).tap()
    expect(page.get_by_role("slider")).to_be_visible()
    page.go_back()
    page.go_back()
    page.get_by_role("link", name="Resume game 6 cards to go").tap()
    expect(card(page, "king of diamonds")).to_be_visible()
    play_to_the_end(page, cards_a_turn=4, calls_every=99)
    expect(button(page, "Review")).to_be_visible()
    page.reload()
    button(page, "Review").tap()
    expect(page.get_by_role("slider")).to_be_visible()

    site.folder.with_name("cheat-2").symlink_to(site.folder)
    page.goto(page.url.replace(site.url, f"{site.url}-2"))
    expect(page.get_by_role("main")).to_contain_text("This browser has no such game")
    for url, games in (site.url, 2), (f"{site.url}-2", 1):
        page.goto(f"{url}/#/you")
        expect(page.locator("a.recent-game")).to_have_count(games)
    page.get_by_role("link", name="Start page").tap()
    page.get_by_role("link", name="Resume game 6 cards to go").tap()
    expect(card(page, "king of diamonds")).to_be_visible()
