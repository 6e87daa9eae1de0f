"""What a browser lets people switch on: translation, high contrast, darkening, other keyboards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FEW_CARDS, button, card, hand, open_table, play

# As Chrome does, puts each text in two <font> elements, now and whenever the page changes.
TRANSLATE = """() => {
  const translate = () => {
    const [walk, texts] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walk.nextNode()) texts.push(walk.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, [translate=no]")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      text.replaceWith(font);
    }
  };
  new MutationObserver(() => setTimeout(translate))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();
}"""


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=FEW_CARDS)


def test_a_translated_page_stays_live_and_keeps_its_names(server, page):
    open_table(page, server, names=["Rose"])
    page.evaluate(TRANSLATE)
    for name, count in ("ace of spades", 1), ("ace of hearts", 2):
        card(page, name).tap()
        expect(page.locator(".play")).to_have_text(f"PLAY {count} AS ACES")
    page.locator(".play").tap()
    expect(page.locator(".headline")).to_have_text("Purple CLAIMS TWO 2S")
    expect(page.locator(".hand-count")).to_have_text("4 CARDS")
    expect(page.locator(".hand-rank")).to_have_text("NEXT TURN: FOURS")
    expect(page.locator(".seat-name")).to_have_text(["Purple", "Green"])
    expect(page.locator(".rank font")).to_have_count(0)


def test_high_contrast_shows_the_bar_the_due_rank_and_what_is_picked(server, new_page):
    page = new_page(forced_colors="active")
    open_table(page, server, window_s=15)
    play(page, "ace of spades")
    expect(button(page, "Cheat!")).to_be_enabled()
    card(page, "9 of spades").tap()

    def paint(selector):
        """The colours of its background, whatever their opacity."""
        background = page.locator(selector).first.evaluate("e => getComputedStyle(e).background")
        return tuple(re.findall(r"rgba?\((\d+, \d+, \d+)", background))

    assert paint(".timer-bar") != paint(".call")
    assert paint(".rank.lit") != paint(".rank:not(.lit)")
    kinds = ".held:not(.due)[aria-pressed=false]", ".due", "[aria-pressed=true]"
    papers = [page.locator(f"{kind} .card-paper").first for kind in kinds]
    assert len({paper.evaluate("e => getComputedStyle(e).fill") for paper in papers}) == 3


def test_a_tablet_shows_key_letters_once_a_key_is_pressed_in_any_alphabet(server, new_page):
    page = new_page((768, 1024), is_mobile=True)
    open_table(page, server)
    expect(button(page, "Pick all aces")).to_be_enabled()
    expect(page.locator(".call .key-cap")).to_be_hidden()
    page.locator("main").dispatch_event("keydown", {"key": "ф", "code": "KeyA"})
    expect(button(page, "Play 2 as aces")).to_be_visible()
    expect(page.locator(".call .key-cap")).to_be_visible()


def test_a_browser_that_darkens_all_pages_leaves_the_cards_as_they_are(server, page):
    open_table(page, server)
    expect(button(page, "Pick all aces")).to_be_enabled()
    browser = page.context.new_cdp_session(page)

    def corner_of_a_spade(darkened):
        browser.send("Emulation.setAutoDarkModeOverride", {"enabled": darkened})
        return page.screenshot(
            clip=card(page, "9 of spades").locator(".card-rank").first.bounding_box()
        )

    # Chromium takes a small drawing for an icon, and treats it differently.
    for width in "90px", "40px":
        hand(page).evaluate("(hand, width) => hand.style.setProperty('--card-width', width)", width)
        assert corner_of_a_spade(darkened=True) == corner_of_a_spade(darkened=False)
