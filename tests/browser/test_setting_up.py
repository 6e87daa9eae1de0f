"""House rules before a game: presets, single options, seats, advice, and the link to them.

What needs no browser or server is tested beside the code, in `web/src/pages/setup/`.
"""

import msgspec
import pytest
from playwright.sync_api import expect

from idoubtit import Rules
from idoubtit.table.setup import Options, SeatPlan, Setup
from tests.browser.driving import button, expect_accessible, hand, press_enter
from tests.browser.visiting import house_rules, radio, tap_and_see_request


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def dialog(server, page):
    page.goto(server.url)
    house_rules(page).tap()
    return page.get_by_role("dialog", name="House rules")


def test_a_preset_sets_the_options_and_a_clash_is_explained(dialog, page):
    expect(radio(dialog, "Classic")).to_be_checked()
    radio(dialog, "Veryu ne veryu").tap()
    expect(dialog.get_by_label("Believing")).to_be_checked()
    expect(radio(dialog, "36")).to_be_checked()

    passing = dialog.get_by_role("checkbox", name="Passing")
    passing.tap()
    expect(dialog.get_by_role("alert")).to_contain_text("nobody can pass")
    expect(button(dialog, "Done")).to_be_disabled()
    expect_accessible(page)
    page.keyboard.press("Escape")
    expect(house_rules(page)).to_be_focused()
    expect(page.get_by_role("alert")).to_contain_text("nobody can pass")

    button(page, "Deal").tap()
    passing.tap()
    button(dialog, "Done").tap()
    page.reload()
    expect(house_rules(page)).to_contain_text("Veryu ne veryu")
    button(page, "Deal").tap()
    expect(hand(page).get_by_role("button")).to_have_count(12)


def test_advice_on_seats(dialog, page):
    radio(dialog, "Seats").tap()
    button(dialog, "Remove seat 3").tap()
    expect(dialog).to_contain_text("each can work out the other's hand")
    dialog.get_by_label("Player in seat 1").select_option("Easy")
    expect(dialog.get_by_role("alert")).to_contain_text("Make at least one a person")
    dialog.get_by_label("Player in seat 1").select_option("Person")
    dialog.get_by_label("Player in seat 2").select_option("Master")
    dialog.get_by_label("Number of seats").select_option("10")
    expect(dialog).to_contain_text("it will play as Expert")
    expect_accessible(page)

    press_enter(button(dialog, "Use two packs"))
    expect(button(dialog, "Use two packs")).to_have_count(0)
    expect(page.locator("dialog:focus-within")).to_be_visible()
    button(dialog, "Done").tap()
    rules = tap_and_see_request(page, "Deal")["setup"]["rules"]
    assert (rules["players"], rules["packs"], rules["max_cards"]) == (10, 2, 8)


def test_a_link_carries_every_choice_to_another_browser(server, page):
    link = (
        f"{server.url}/?packs=2&max_cards=none&sequence=any&finish=places"
        "&window_s=none&call_word=bs&forfeit=off"
        "&seat=person&seat=person%3AZo%C3%AB%3A+R%26D+%F0%9F%8E%B2&seat=expert&mode=device"
    )
    page.goto(f"{link}&utm_source=chat")
    expect(page.get_by_role("status")).to_contain_text("came with your link")
    expect(radio(page, "One device")).to_be_checked()
    house_rules(page).tap()
    radio(page, "Table").tap()
    button(page, "Link").tap()
    expect(page.get_by_label("Link to these choices")).to_have_value(link)
    expect_accessible(page)
    button(page, "Done").tap()
    asked = tap_and_see_request(page, "Deal")["setup"]
    assert asked["seats"][1] == {"name": "Zoë: R&D 🎲", "level": None}
    assert msgspec.convert(asked, Setup) == Setup(
        Rules.preset("fujian", finish="places"),
        (SeatPlan(), SeatPlan("Zoë: R&D 🎲"), SeatPlan(level="expert")),
        Options(window_s=None, call_word="bs", forfeit="off"),
    )


def test_a_mangled_link_says_what_is_wrong_and_changes_nothing(server, page):
    page.goto(f"{server.url}/?packs=2&sequence=<i>dow&mode=device")
    expect(page.get_by_role("alert")).to_contain_text("“sequence” cannot be “<i>dow”")
    expect(house_rules(page)).to_contain_text("Classic")
    expect(radio(page, "Computer")).to_be_checked()


def test_options_changed_at_the_table_are_kept_for_the_next_game(server, page):
    page.goto(server.url)
    button(page, "Deal").tap()
    button(page, "Menu").tap()
    radio(page, "I doubt it!").tap()
    page.get_by_label("Forfeit").press_sequentially("Hop twice")
    button(page, "Close").tap()
    expect(button(page, "I doubt it!")).to_be_visible()
    page.wait_for_function("() => localStorage['cheat.setups']?.includes('Hop twice')")
    page.goto(server.url)
    options = tap_and_see_request(page, "Deal")["setup"]["options"]
    assert (options["call_word"], options["forfeit"]) == ("i-doubt-it", "Hop twice")


def test_two_players_are_offered_cards_set_aside_and_rare_rules_are_folded(dialog, page):
    expect(dialog.get_by_label("Cards set aside")).to_be_hidden()
    radio(dialog, "Seats").tap()
    button(dialog, "Remove seat 3").tap()
    button(dialog, "Set 12 aside").tap()
    radio(dialog, "Rules").tap()
    expect(dialog.get_by_label("Cards set aside")).to_be_visible()
    expect_accessible(page)
    button(dialog, "Done").tap()
    expect(house_rules(page)).to_contain_text("12 cards set aside")
    button(page, "Deal").tap()
    expect(hand(page).get_by_role("button")).to_have_count(20)
