"""The hand in a browser: the aids, dragging cards to the pile, and large cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    FEW_CARDS,
    button,
    card,
    card_names,
    expect_accessible,
    expect_phase,
    hand,
    open_table,
    play,
    play_button,
    wait_for_controls,
)
from tests.browser.test_big_hands import expect_reachable

EVERY_RANK = "AH AS 2C 3C 4C 5D 6H 7C 7D 7H 8C 9S TD JC QD KD XX"


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=FEW_CARDS)


def switch(page, name):
    button(page, "Menu").tap()
    page.get_by_role("checkbox", name=name).tap()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def middle(target):
    """Where it is, once the code for dragging has been fetched."""
    expect(target.page.locator("[data-draggable]")).to_be_attached()
    wait_for_controls(target.page)
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(target, share=1.0, *, seconds=2.0):
    """Move a finger that share of the way to the pile. Its events carry times of their own."""
    page = target.page
    (x, y), (pile_x, pile_y) = middle(target), middle(page.locator(".pile"))
    browser, began = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for step, kind in enumerate(["touchStart", *["touchMove"] * 3, "touchEnd"]):
        gone = share * step / 3
        finger = {"x": x + (pile_x - x) * gone, "y": y + (pile_y - y) * gone}
        touch = {"type": kind, "touchPoints": [] if kind == "touchEnd" else [finger]}
        browser.send("Input.dispatchTouchEvent", touch | {"timestamp": began + seconds * step / 4})
    expect(page.locator(".dragged-cards")).to_have_count(0)


def picked(page):
    return hand(page).get_by_role("button", pressed=True)


def test_the_aids_mark_a_claim_and_sort_by_turn_until_they_are_switched_off(serve, page):
    open_table(page, serve(tempo=0.01, hands=["AS 2C 2S 4C KD", "2D 5C 8H", "3S 6H"]))
    play(page, "ace of spades")
    expect(page.get_by_text("You hold 2 of the 4")).to_be_visible()
    expect(card(page, "2 of").locator(".matching-mark")).to_have_count(2)
    expect(hand(page).locator(".matching-mark")).to_have_count(2)

    button(page, "Sort by my coming turns").tap()
    expect(hand(page).get_by_role("img").first).to_have_accessible_name(
        "A turn with no sevens to play"
    )
    assert [name.split()[0] for name in card_names(page)] == ["4", "king", "2", "2"]
    expect_accessible(page)

    switch(page, "Aids")
    expect(page.locator(".matching-mark, .you-hold, .gap")).to_have_count(0)
    expect(button(page, "Sort by my coming turns")).to_have_count(0)
    assert [name.split()[0] for name in card_names(page)] == ["2", "2", "4", "king"]


def test_a_finger_flicks_the_picked_cards_to_the_pile_but_only_on_its_turn(server, page):
    open_table(page, server)
    expect_phase(page, "turn")
    card(page, "ace of spades").tap()
    swipe(card(page, "9 of spades"), 0.4)
    expect(picked(page)).to_have_count(1)
    card(page, "ace of hearts").tap()
    expect(picked(page)).to_have_count(2)
    swipe(card(page, "ace of hearts"), 0.4, seconds=0.06)
    expect(page.get_by_role("log")).to_contain_text("You claim two aces")

    expect(button(page, "Play on")).to_be_visible()
    swipe(card(page, "9 of spades"))
    expect(page.get_by_role("alert")).to_have_text("Not your turn")
    expect(hand(page).get_by_role("button", pressed=False)).to_have_count(4)


def test_a_card_dragged_to_the_pile_is_played_and_a_shorter_drag_is_undone_or_picks(
    server, new_page
):
    page = new_page((568, 320), has_touch=False, reduced_motion="no-preference")
    open_table(page, server)
    expect_phase(page, "turn")
    page.wait_for_function("() => document.getAnimations().length === 0")
    x, y = middle(card(page, "king"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 50, y)
    expect(page.locator(".dragged-cards .card")).to_have_count(1)
    page.mouse.up()
    expect(page.locator(".dragged-cards")).to_have_count(0)
    expect(picked(page)).to_have_count(0)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 20)
    page.mouse.up()
    expect(page.locator(".dragged-cards")).to_have_count(0)
    expect(picked(page)).to_have_count(1)
    card(page, "king").drag_to(page.locator(".pile"), force=True)
    expect(page.get_by_role("log")).to_contain_text("You claim one ace")
    expect(card(page, "king")).to_have_count(0)


def test_a_swipe_on_the_hand_scrolls_a_screen_that_is_too_small(server, new_page):
    page = new_page((320, 256))
    open_table(page, server)
    expect_phase(page, "turn")
    card(page, "king").evaluate("card => card.scrollIntoView(false)")
    expect(page.locator("[data-scrolls]")).to_be_attached()
    before = page.get_by_role("main").evaluate("screen => screen.scrollTop")
    swipe(card(page, "king"), 0.4)
    page.wait_for_function("top => document.querySelector('main').scrollTop > top", arg=before)
    expect(hand(page).get_by_role("button", pressed=False)).to_have_count(6)


def test_large_cards_fit_a_small_phone_and_any_number_of_a_rank_can_be_picked(serve, page):
    server = serve(tempo=0.01, hands=[EVERY_RANK, "2D 2S 5C 8H JD", "3S 6D"])
    open_table(page, server, rules={"jokers": 1})
    switch(page, "Large cards")
    sevens = hand(page).locator(".tiles").get_by_role("button").nth(6)
    sevens.focus()
    for count in 1, 2, 3:
        sevens.press("Space")
        expect(play_button(page)).to_have_text(f"Play {count} as aces")
    expect(sevens).to_have_accessible_name("three 7s")
    card(page, "7 of diamonds").tap()
    expect(sevens).to_have_accessible_name("7 of diamonds, top of your 7s, 1 left")
    sevens.tap()
    sevens.tap()
    expect(picked(page)).to_have_count(0)

    play(page, "ace of hearts")
    claim = page.locator(".claim-cards")
    expect(claim).to_contain_text("You hold 2 of the 5, with jokers")
    expect(claim.locator(".claim-words")).to_have_text("two 2s")
    expect(claim.locator(".claim-sign")).to_have_count(2)
    expect_accessible(page)
    for width, height in (320, 568), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        expect(button(page, "Play on")).to_be_in_viewport(ratio=1)
        expect_reachable(hand(page).get_by_role("button"), least=(40, 44))
