"""House rules before a game: presets, single options, seats, advice, and the link to them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, expect_accessible, hand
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
    expect(dialog).to_contain_text("each player can work out the other's hand")
    dialog.get_by_label("Player in seat 1").select_option("Easy")
    expect(dialog.get_by_role("alert")).to_contain_text("Make at least one a person")
    dialog.get_by_label("Player in seat 1").select_option("Person")
    dialog.get_by_label("Player in seat 2").select_option("Master")
    dialog.get_by_label("Number of seats").select_option("10")
    expect(dialog).to_contain_text("it will play as Expert")
    expect_accessible(page)

    button(dialog, "Use two packs").press("Enter")
    expect(button(dialog, "Use two packs")).to_have_count(0)
    expect(page.locator("dialog:focus-within")).to_be_visible()
    button(dialog, "Done").tap()
    rules = tap_and_see_request(page, "Deal")["setup"]["rules"]
    assert (rules["players"], rules["packs"], rules["max_cards"]) == (10, 2, 8)


def test_a_link_carries_every_choice_to_another_browser(dialog, page, new_page):
    radio(dialog, "Fujian").tap()
    dialog.get_by_label("Play for places").tap()
    radio(dialog, "Seats").tap()
    dialog.get_by_label("Player in seat 2").select_option("Person")
    dialog.get_by_label("Name of seat 2").fill("Zoë: R&D 🎲")
    dialog.get_by_label("Player in seat 3").select_option("Expert")
    radio(dialog, "Table").tap()
    dialog.get_by_label("Call window").select_option("Untimed")
    radio(dialog, "BS!").tap()
    dialog.get_by_label("Forfeit").fill("off")
    button(dialog, "Link").tap()
    link = dialog.get_by_label("Link to these choices").input_value()
    expect_accessible(page)
    button(dialog, "Done").tap()
    asked = tap_and_see_request(page, "Deal")
    assert asked["setup"]["seats"][1] == {"name": "Zoë: R&D 🎲", "level": None}

    friend = new_page()
    friend.goto(f"{link}&utm_source=chat")
    expect(friend.get_by_role("status")).to_contain_text("came with your link")
    expect(radio(friend, "One device")).to_be_checked()
    assert tap_and_see_request(friend, "Deal") == asked


def test_a_mangled_link_says_what_is_wrong_and_changes_nothing(server, page):
    damage = {
        "sequence=down&seat=person&seat=ha": "its end is missing",
        "sequence=<i>dow&mode=computer": "“sequence” cannot be “<i>dow”",
        "packs=400&mode=online": "“packs” cannot be “400”",
        "seat=person&" * 11 + "mode=device": "2 to 10 seats, not 11",
    }
    for query, reason in damage.items():
        page.goto(f"{server.url}/?{query}")
        expect(page.get_by_role("alert")).to_contain_text(reason)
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
    assert (options["call_word"], options["forfeit"]) == ("I doubt it!", "Hop twice")
