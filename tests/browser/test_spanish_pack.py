"""The Spanish pack, from the table to the review, and each device's choice of pack."""

import pytest
from playwright.sync_api import expect

from idoubtit.engine.rules import PRESETS
from tests.browser.driving import button, card, hand, open_table, play_to_the_end

HANDS = ["QS QH", "2D 2H 5C 7H JD", "3S 3H 6H AC KC"]


def faces(page, within):
    script = "heads => heads.map(head => head.querySelector('path').getAttribute('d'))"
    return sorted(page.locator(f"{within} .portrait-head").evaluate_all(script))


@pytest.mark.slow
def test_mentiroso_is_played_and_reviewed_with_spanish_cards_and_the_same_faces(page, serve):
    open_table(page, serve(hands=HANDS), rules=dict(PRESETS["mentiroso"]))
    expect(card(page, "caballo of swords")).to_be_visible()
    expect(hand(page).locator(".card-frame")).to_have_count(2)
    at_the_table = faces(page, "main")
    assert len(set(at_the_table)) == 2
    play_to_the_end(page)
    button(page, "Review").click()
    expect(page.get_by_role("img", name="caballo").first).to_be_visible()
    assert faces(page, ".face-up-plate") == at_the_table


def test_a_chosen_pack_is_fetched_only_then_and_outlasts_a_reload(page, serve):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    open_table(page, serve(hands=HANDS))
    expect(card(page, "queen of hearts")).to_be_visible()
    button(page, "Menu").click()
    pack = page.get_by_role("combobox", name="Pack", exact=True)
    expect(pack).to_have_value("automatic")
    assert not any("/Face-" in url for url in fetched)
    pack.select_option("spanish")
    page.reload()
    expect(card(page, "caballo of cups")).to_be_visible()
    expect(hand(page).locator(".card-frame")).to_have_count(2)
    assert any("/Face-" in url for url in fetched)
