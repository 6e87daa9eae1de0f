"""One person at the table: picking, claiming, calling, and the dialogs round the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    FEW_CARDS,
    button,
    card,
    double_tap,
    expect_accessible,
    expect_phase,
    hand,
    on_both_backends,
    open_table,
    play,
    play_button,
    press_enter,
    press_keys,
    set_hidden,
    timers_held,
)


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=FEW_CARDS)


def announcements(page):
    return page.get_by_role("log")


def test_picking_shows_the_claim_and_its_truth(server, page):
    open_table(page, server)
    expect(card(page, "ace of .*due")).to_have_count(2)
    expect(page.get_by_role("img", name="Rank due: aces")).to_be_visible()
    for name in "ace of spades", "ace of hearts":
        card(page, name).tap()
    expect(play_button(page)).to_have_text("Play 2 as aces")
    expect(page.get_by_text("All true")).to_be_visible()

    for name in "4 of clubs", "4 of diamonds", "9 of spades":
        card(page, name).tap()
    expect(page.get_by_role("alert")).to_have_text("You can put down 4 cards at most")
    expect(hand(page).get_by_role("button", pressed=True)).to_have_count(4)
    expect(page.get_by_text("A bluff")).to_be_visible()
    expect_accessible(page)


def test_cards_picked_while_others_play_are_kept_for_the_turn(server, page):
    open_table(page, server)
    play(page, "ace of spades")
    expect(button(page, "Play on")).to_be_visible()
    expect(page.get_by_text("Next turn: fours")).to_be_visible()
    card(page, "4 of clubs, due").tap()
    expect_accessible(page)
    button(page, "Play on").tap()
    expect(announcements(page)).to_contain_text(re.compile(r"Green claims \w+ 3s?. You hold none"))
    expect(announcements(page)).to_contain_text("Your turn: aces. You hold two aces.")
    press_keys(page, "t")
    expect(announcements(page)).to_contain_text(re.compile(r"You have \d+. Purple has \d+. Green"))
    press_keys(page, "n")
    expect(button(page, "Play 1 as 4s")).to_be_enabled()


def test_a_wrong_call_takes_the_pile_and_marks_it_new_until_the_next_play(server, page):
    open_table(page, server, call_word="bs")
    play(page, "ace of spades")
    button(page, "BS!").tap()
    expect(announcements(page)).to_contain_text("You call Purple’s two 2s. All true")
    expect(card(page, "2 of .*, new")).to_have_count(2)
    expect(card(page, "ace of hearts.*, new")).to_have_count(0)

    button(page, "Play on").tap()
    play(page, "4 of clubs")
    expect(card(page, ".*, new")).to_have_count(0)
    button(page, "History").tap()
    expect(page.get_by_role("dialog").get_by_role("listitem").last).to_have_text(
        "You claim one ace"
    )
    expect_accessible(page)


@on_both_backends
def test_the_bar_runs_out_by_itself(server, page):
    open_table(page, server, window_s=2)
    play(page, "ace of spades")
    expect(announcements(page)).to_contain_text("Green claims")


def test_a_call_that_just_misses_is_told_so(server, page):
    open_table(page, server, rules={"callers": "next"})
    play(page, "ace of spades")
    call = button(page, "Cheat!")
    expect(call).to_be_enabled()
    with timers_held(page):
        button(page, "Play on").tap()
        expect(call).to_be_disabled()
        call.tap(force=True)
    expect(page.get_by_role("alert")).to_have_text("Too late: that play has gone")


def test_a_double_tap_on_play_plays_once_and_calls_nothing(server, page):
    open_table(page, server)
    card(page, "ace of spades").tap()
    double_tap(page, play_button(page), between=button(page, "Play on"))
    button(page, "History").tap()
    history = page.get_by_role("dialog").get_by_role("listitem")
    expect(history.first).to_contain_text("Purple claims")
    expect(history.filter(has_text="You c")).to_have_text(["You claim one ace"])


@on_both_backends
def test_pausing_stops_the_bar_and_gives_the_focus_back(server, page):
    open_table(page, server, window_s=15)
    play(page, "ace of spades")
    expect(button(page, "Cheat!")).to_be_enabled()
    bar_is = "state => document.querySelector('.timer-bar').getAnimations()[0].playState === state"
    press_enter(button(page, "Pause"))
    page.wait_for_function(bar_is, arg="paused")
    expect(button(page, "Resume")).to_be_focused()
    expect_accessible(page)
    press_keys(page, "Enter")
    page.wait_for_function(bar_is, arg="running")
    expect(button(page, "Pause")).to_be_focused()

    set_hidden(page, True)
    page.wait_for_function(bar_is, arg="paused")
    set_hidden(page, False)
    page.wait_for_function(bar_is, arg="running")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_leaving_asks_first(server, page):
    open_table(page, server)
    for answer in "Cancel", "Leave":
        button(page, "Menu").tap()
        expect(button(page, "Leave game")).to_be_visible()
        expect_accessible(page)
        button(page, "Leave game").tap()
        expect(button(page, answer)).to_be_visible()
        expect_accessible(page)
        button(page, answer).tap()
    expect(button(page, "Deal")).to_be_visible()


def test_mute_is_remembered(server, page):
    open_table(page, server)
    button(page, "Mute").tap()
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")


def test_a_hint_picks_the_cards_and_holds_the_bar_while_it_is_read(server, page):
    open_table(page, server, window_s=15)
    button(page, "Hint").tap()
    expect(page.get_by_role("region", name="Coach")).to_contain_text(re.compile("ace"))
    expect(card(page, "ace of spades")).to_have_attribute("aria-pressed", "true")
    hint = page.get_by_role("region", name="Coach").bounding_box()
    count = page.locator(".pile-count").bounding_box()
    assert count["y"] + count["height"] <= hint["y"]
    expect_accessible(page)
    play_button(page).tap()

    expect(button(page, "Play on")).to_be_visible()
    button(page, "Hint").tap()
    advice = page.get_by_role("dialog", name="Hint")
    expect(advice).to_be_visible()
    expect_accessible(page)
    expect(advice.locator(":focus")).to_have_text(re.compile("Play on|Cheat!"))
    press_keys(page, "n")
    expect(announcements(page)).to_contain_text("Green claims")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_cards_move_unless_motion_is_reduced(server, new_page, motion, moves):
    page = new_page(reduced_motion=motion)
    page.add_init_script("""
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...args) {
          window.moved = true;
          return animate.apply(this, args);
        };""")
    open_table(page, server)
    play(page, "ace of spades")
    expect(button(page, "Play on")).to_be_visible()
    expect_phase(page, "window")
    assert page.evaluate("window.moved ?? false") == moves


@on_both_backends
def test_back_closes_a_dialog_and_then_leaves_the_table(server, page):
    page.goto(server.url)
    button(page, "Deal").tap()
    button(page, "Menu").tap()
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(hand(page)).to_be_visible()

    button(page, "History").tap()
    button(page, "Close").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(button(page, "Deal")).to_be_visible()


def test_a_double_tap_presses_nothing_in_the_dialog_that_it_opens(server, page):
    open_table(page, server)
    button(page, "Menu").tap()
    expect(button(page, "Leave game")).to_be_visible()
    with timers_held(page):
        button(page, "Leave game").press("Enter")
        box = button(page, "Leave").bounding_box()
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    button(page, "Cancel").tap()
    expect(hand(page)).to_be_visible()


@on_both_backends
def test_dealing_again_leaves_the_unfinished_game_on_the_start_page(server, page):
    addresses = []
    for _ in range(2):
        page.goto(server.url)
        button(page, "Deal").tap()
        page.get_by_role("button", name="Pick all").tap()
        addresses.append(page.url)
    page.go_back()
    button(page, "1 more unfinished game").tap()
    page.get_by_role("dialog").get_by_role("link", name="6 cards to go").tap()
    expect(page).to_have_url(addresses[0])
