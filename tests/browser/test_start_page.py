"""The start page, what the browser remembers, and How to play."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    card_names,
    expect_accessible,
    expect_phase,
    hand,
    play_and_finish,
    press_keys,
    wait_for_effects,
)
from tests.browser.visiting import expect_to_fit, house_rules, radio, tap_and_see_request
from tests.devices import web

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); }
})"""


@pytest.fixture
def server(serve):
    return serve()


def levels(asked):
    return [seat["level"] for seat in asked["setup"]["seats"]]


def test_one_tap_deals_a_classic_game_that_can_be_resumed(server, page):
    page.goto(server.url)
    expect(radio(page, "Computer")).to_be_checked()
    expect(radio(page, "Medium")).to_be_checked()
    expect_accessible(page)
    assert levels(tap_and_see_request(page, "Deal")) == [None, "medium", "medium"]
    expect(hand(page).get_by_role("button")).to_have_count(18)
    table = page.url
    wait_for_effects(page)

    page.goto(server.url)
    page.get_by_role("link", name="Resume game 18 cards to go").tap()
    expect(page).to_have_url(table)
    button(page, "Menu").tap()
    button(page, "Leave game").tap()
    button(page, "Leave").tap()
    expect(button(page, "Deal")).to_be_visible()
    expect(page.get_by_role("link", name="Resume game")).to_have_count(0)

    page.goto(table)
    expect(page.get_by_role("heading", name="That game is not here")).to_be_focused()
    expect_accessible(page)


def test_choices_are_made_by_keyboard_and_remembered(server, page):
    page.goto(server.url)
    expect(radio(page, "Medium")).to_be_checked()
    radio(page, "Computer").focus()
    press_keys(page, "Tab", "ArrowRight", "Tab", "ArrowRight")
    page.reload()
    expect(radio(page, "Hard")).to_be_checked()
    assert levels(tap_and_see_request(page, "Deal")) == [None, "hard", "hard", "hard"]


def test_two_people_on_one_device_get_a_computer_and_four_do_not(server, page):
    page.goto(server.url)
    radio(page, "One device").tap()
    button(page, "Name the seats").tap()
    page.get_by_label("Name of seat 1").fill("Ann")
    expect(page.get_by_label("Player in seat 3")).to_have_value("medium")
    button(page, "Done").tap()
    radio(page, "4").tap()
    asked = tap_and_see_request(page, "Deal")
    assert levels(asked) == [None] * 4
    assert asked["setup"]["options"]["window_s"] == 8
    expect(button(page, "Show my cards")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("Ann")


def test_deal_is_on_the_smallest_screens(server, page):
    page.goto(server.url)
    for width, height in (320, 568), (640, 360):
        page.set_viewport_size({"width": width, "height": height})
        for mode in "Computer", "One device", "Online":
            radio(page, mode).tap()
            expect(button(page, re.compile("^(Deal|Create room)$"))).to_be_in_viewport(ratio=1)
            expect_to_fit(page)
    expect_accessible(page)


def test_a_newcomer_is_offered_the_guided_game_until_they_finish_a_game(serve, page):
    server = serve(hands=["AS", "2C 2D 9H", "3C 3D KH"])
    page.goto(server.url)
    button(page, re.compile("Learn in a minute")).tap()
    expect(page.get_by_text(re.compile(r"Step 1 of \d"))).to_be_visible()
    page.go_back()
    expect(button(page, re.compile("Learn in a minute"))).to_be_visible()
    button(page, "Deal").tap()
    play_and_finish(page, "ace of spades")
    button(page, "Change set-up").tap()
    expect(button(page, "Deal")).to_be_visible()
    expect(button(page, re.compile("Learn in a minute"))).to_have_count(0)


def test_corrupt_storage_is_set_aside(server, page):
    page.goto(f"{server.url}/icon.svg")
    nonsense = {"computer": {"rules": {"packs": "many"}}, "device": {"seats": [7]}, "online": 3}
    stored = {
        "cheat.mode": json.dumps({"version": 99, "value": "online"}),
        "cheat.setups": json.dumps({"version": 1, "value": nonsense}),
        "cheat.tickets": json.dumps({"version": 1, "value": [None, {"code": 5}]}),
        "cheat.name": "{not json",
    }
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.goto(server.url)
    assert levels(tap_and_see_request(page, "Deal")) == [None, "medium", "medium"]
    expect(hand(page)).to_be_visible()


def test_with_storage_blocked_a_game_still_survives_a_reload(server, page):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(server.url)
    button(page, "Deal").tap()
    expect_phase(page, "turn")
    dealt = card_names(page)
    page.reload()
    expect_phase(page, "turn")
    assert card_names(page) == dealt != []


def test_a_server_that_does_not_answer_is_reported_and_tried_again(server, page):
    page.goto(server.url)
    page.route("**/api/tables", lambda route: route.abort(), times=1)
    button(page, "Deal").tap()
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    button(page, "Deal").tap()
    expect(hand(page)).to_be_visible()


def test_everything_up_to_a_dealt_hand_is_under_100_kb(server, page):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.add_init_script("""new MutationObserver(() => {
      if (document.querySelector("[aria-label^='Your hand'] button"))
        window.dealtAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true })""")
    page.goto(server.url)
    button(page, "Deal").tap()
    expect_phase(page, "turn")
    needed = page.evaluate("""() => performance.getEntries()
      .filter(entry => entry.startTime < dealtAt).map(entry => entry.name)""")
    sizes = {r.url: len(gzip.compress(r.body())) for r in responses if r.url in needed}
    assert any(address.endswith(".js") for address in sizes)
    assert sum(sizes.values()) < 100_000, sizes


def test_the_manifest_has_the_catalogues_words_and_icons_that_are_served(server):
    manifest = web.get(f"{server.url}/manifest-en.webmanifest").json()
    assert (manifest["name"], manifest["lang"]) == ("Cheat", "en-GB")
    icons = manifest["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        served = web.get(f"{server.url}/{icon['src']}")
        assert served.headers["content-type"].startswith(icon["type"])


def test_how_to_play_follows_the_rules_on_its_page_and_at_the_table(server, page):
    page.goto(server.url)
    page.get_by_role("link", name="How to play").tap()
    expect(page.get_by_role("heading", name="How to play")).to_be_focused()
    for words in "There is no passing", "says “two 7s”", "never peek", "Master":
        expect(page.get_by_role("main")).to_contain_text(words)
    expect_accessible(page)
    expect_to_fit(page)

    page.go_back()
    house_rules(page).tap()
    radio(page, "One-card Bluff").tap()
    button(page, "Done").tap()
    button(page, "Deal").tap()
    button(page, "Menu").tap()
    button(page, "Rules").tap()
    guide = page.get_by_role("dialog", name="How to play")
    for words in "The rules: One-card Bluff", "You may pass", "says “one 7”":
        expect(guide).to_contain_text(words)
    expect(guide).not_to_contain_text("Suspect the single card")
    expect_accessible(page)
    page.keyboard.press("Escape")
    expect(guide).to_have_count(0)
    expect_phase(page, "turn")


def test_the_levels_share_one_row_and_the_rules_are_summed_up_whole(new_page, serve):
    page = new_page((320, 568))
    page.goto(f"{serve().url}/?packs=2&sequence=up-or-down&passing=on&sneaky=on&mode=computer")
    assert radio(page, "Master").bounding_box()["y"] == radio(page, "Easy").bounding_box()["y"]
    is_whole = "text => text.scrollWidth <= text.clientWidth"
    assert house_rules(page).locator(".with-summary").evaluate(is_whole)
    house_rules(page).tap()
    assert page.locator(".house-rules-actions > b").evaluate(is_whole)
    expect(button(page, "Done")).to_be_in_viewport(ratio=1)
