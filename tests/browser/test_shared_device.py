"""A device passed between people, which must never show one of them another's cards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    FEW_CARDS,
    button,
    card,
    card_names,
    double_tap,
    expect_accessible,
    expect_phase,
    hand,
    on_both_backends,
    open_table,
    play,
    play_button,
    press_keys,
    timers_held,
)
from tests.devices import Device

# Runs before the page's own script, and sees every state that the document passes through.
WATCH_FOR_LEAKS = """
  window.leaks = [];
  new MutationObserver(() => {
    const hand = document.querySelector("[aria-label='Your hand']");
    const open = document.querySelector(".cover, .shared-answers, .seat-answers");
    if (hand && (open || !window.lifted)) leaks.push(hand.outerHTML);
  }).observe(document, { childList: true, subtree: true });
  addEventListener("click", () => { window.lifted = true; }, true);
"""


@pytest.fixture
def table(serve, page):
    page.add_init_script(WATCH_FOR_LEAKS)
    open_table(page, serve(tempo=0.01, hands=FEW_CARDS), people=3)
    yield page
    assert page.evaluate("leaks") == []


def expect_no_cards(page):
    expect(hand(page)).to_have_count(0)
    catalog = re.compile(r'<script[^>]* id="catalog".*?</script>', re.S)  # rules may name a card
    shown = catalog.sub("", page.content())
    assert not re.search(r"of (clubs|diamonds|hearts|spades)|suit-[CDHS]", shown)


@on_both_backends
def test_a_hand_is_in_the_page_only_between_lifting_the_cover_and_playing(table):
    expect(table.get_by_role("heading", name="Pass to Orange")).to_be_visible()
    expect_no_cards(table)
    expect_accessible(table)
    button(table, "Show my cards").tap()
    expect(card(table, "king of diamonds")).to_be_visible()

    table.reload()
    expect(button(table, "Show my cards")).to_be_visible()
    expect_no_cards(table)
    button(table, "Show my cards").tap()
    play(table, "king of diamonds")
    expect(button(table, re.compile("^Cheat!"))).to_have_count(2)
    expect_no_cards(table)
    expect_accessible(table)


def test_a_person_may_look_at_their_own_hand_before_calling(table):
    button(table, "Show my cards").tap()
    play(table, "king of diamonds")
    button(table, "Look at my cards (Green)").tap()
    expect(table.get_by_role("heading", name="Pass to Green")).to_be_visible()
    expect_no_cards(table)
    button(table, "Show my cards").tap()
    expect(card(table, "3 of spades")).to_be_visible()
    assert len(card_names(table)) == 5
    expect(hand(table).get_by_role("button", pressed=True)).to_have_count(0)
    expect_accessible(table)

    button(table, "Hide cards").tap()
    expect(button(table, "Cheat! (Green)")).to_be_visible()
    expect_no_cards(table)
    press_keys(table, "g")
    expect(table.get_by_role("log")).to_contain_text("Green calls Orange’s one ace. A bluff")


def test_pausing_puts_the_cover_back(table):
    button(table, "Show my cards").tap()
    expect(hand(table)).to_be_visible()
    button(table, "Pause").tap()
    expect_no_cards(table)
    button(table, "Resume").tap()
    expect(button(table, "Show my cards")).to_be_visible()


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_pressed_twice_on_play_on_does_not_lift_the_next_cover(table, key):
    button(table, "Show my cards").tap()
    play(table, "ace of spades")
    expect(button(table, "Play on")).to_be_enabled()
    with timers_held(table):
        button(table, "Play on").press(key)
        expect(button(table, "Show my cards")).to_be_focused()
        table.evaluate("addEventListener('click', () => { window.pressed = true; })")
        table.keyboard.press(key)
        assert not table.evaluate("window.pressed")
    expect_no_cards(table)


def test_double_taps_neither_answer_a_play_nor_lift_the_next_cover(table):
    button(table, "Show my cards").tap()
    card(table, "ace of spades").tap()
    double_tap(table, play_button(table), between=button(table, "Play on"), after_ms=900)
    expect_phase(table, "window")
    double_tap(table, button(table, "Play on"), between=button(table, "Show my cards"))
    expect(table.get_by_role("heading", name="Pass to Purple")).to_be_visible()
    expect_no_cards(table)


def test_a_late_tap_or_key_on_a_call_button_shows_no_hand(serve, page):
    server = serve(tempo=0.01, hands=FEW_CARDS)
    open_table(page, server, people=3)
    button(page, "Show my cards").tap()
    play(page, "ace of spades")
    call = button(page, "Cheat! (Green)")
    call.focus()
    places = page.locator(".seat-answers, .actions").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    with timers_held(page):
        # The window closes with no press on this page, as it does when the bar runs out.
        ticket = page.evaluate("history.state")
        second_tab = Device(server, ticket["code"], ticket["token"]).connect()
        second_tab.do("let-go", play=1, timed_out=True)
        expect(button(page, "Show my cards")).to_be_focused()
        page.evaluate(
            "addEventListener('click', e => { window.hit ||= !!e.target.closest('button') })"
        )
        page.keyboard.press("Enter")
        for box in places:
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 4)
        assert not page.evaluate("window.hit")
    expect_no_cards(page)


def test_whoever_has_just_played_cannot_play_on_for_everyone_at_once(table):
    button(table, "Show my cards").tap()
    card(table, "ace of spades").tap()
    with timers_held(table):
        play_button(table).press("Enter")
        expect(button(table, "Play on")).to_be_disabled()
        table.keyboard.press("n")
        table.keyboard.press("p")
        expect(table.get_by_role("log")).to_contain_text("Purple calls")


def test_quick_play_is_not_held_up(table):
    with timers_held(table) as let_pass:
        button(table, "Show my cards").tap()
        expect(hand(table)).to_be_visible()
        let_pass(500)
        play(table, "king of diamonds")
        button(table, "Cheat! (Purple)").tap()
        expect(table.get_by_role("log")).to_contain_text("Purple calls")


def test_cards_can_be_hidden_on_ones_own_turn(table):
    button(table, "Show my cards").tap()
    double_tap(
        table, button(table, "Hide cards"), between=button(table, "Show my cards"), after_ms=900
    )
    expect(table.get_by_role("heading", name="Pass to Orange")).to_be_visible()
    expect_no_cards(table)


def test_a_turned_phone_shows_the_whole_name_of_the_hands_owner(serve, new_page):
    page = new_page((568, 320))
    open_table(page, serve(tempo=0.01, hands=FEW_CARDS), people=3, names=["Margaret"])
    button(page, "Show my cards").tap()
    expect(page.locator(".hand-count")).to_have_text("Margaret: 6 cards")
    assert page.locator(".hand-name").evaluate("name => name.scrollWidth <= name.clientWidth")
