"""A room from joining to the rematch, with each person in a browser of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    card,
    expect_accessible,
    hand,
    play,
    press_enter,
    press_keys,
    result,
)
from tests.browser.visiting import create_room, expect_to_fit, house_rules, join, people, radio
from tests.devices import Device, room

HANDS = ["AS 4S", "2D 9D", "3S 3H 6H"]


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=HANDS, patience=10)


def code_in(link):
    return link.rpartition("/")[2]


@pytest.mark.slow
def test_a_whole_game_with_a_watcher_who_sits_in_the_rematch(serve, new_page):
    server = serve(tempo=0.01, hands=["AS 3S", "9D 8D"], patience=10)
    ann, bob, cyd = new_page(), new_page(), new_page()
    link = create_room(ann, server.url, "Ann")
    join(bob, link, "Bob")
    expect(bob.get_by_text("Waiting for Ann to deal")).to_be_visible()
    expect(people(ann).last).to_contain_text("Open seat")
    ann.get_by_label("Two seats only").tap()
    expect(people(bob)).to_have_count(2)
    expect(ann.locator(".advice .offer")).to_contain_text("aside")
    house_rules(ann).tap()
    radio(ann, "Table").tap()
    ann.get_by_label("Call window").select_option("Untimed")
    button(ann, "Done").tap()
    expect_accessible(ann)
    button(ann, "Deal").tap()

    play(ann, "ace of spades")
    join(cyd, link, "Cyd")
    expect(cyd.get_by_text("You are watching")).to_be_visible()
    button(ann, "History").tap()
    button(cyd, "React").tap()
    expect_accessible(cyd)
    button(cyd, "No way!").tap()
    expect(bob.get_by_role("log")).to_contain_text("Cyd: No way!")
    # A dialog silences the page behind it, so announcements are repeated inside it.
    expect(ann.locator("dialog > [aria-live]")).to_contain_text("Cyd: No way!")
    button(ann, "Close").tap()
    press_enter(button(bob, "Play on"))
    play(bob, "9 of diamonds")
    press_enter(button(ann, "Cheat!"))
    expect(hand(bob).get_by_role("button")).to_have_count(3)
    play(ann, "3 of spades")
    press_enter(button(bob, "Cheat!"))
    expect(result(cyd)).to_have_accessible_name("Ann wins")

    button(bob, "People").tap()
    expect(people(bob)).to_have_text(
        [re.compile("Ann.*1 win"), re.compile("Bob"), re.compile("Cyd")]
    )
    expect_accessible(bob)
    button(ann, "Play again").tap()
    for page in ann, bob, cyd:
        expect(hand(page)).to_be_visible()
    expect(hand(cyd).get_by_role("button")).to_have_count(17)


@pytest.mark.slow
def test_the_host_sets_seats_and_rules_and_removes_a_guest(server, new_page):
    ann, bob = new_page(), new_page()
    link = create_room(ann, server.url, "Ann")
    expect(ann.get_by_text("idoubtit serve --lan")).to_be_visible()
    join(bob, link, "Bob")
    button(ann, "Add a computer player").tap()
    ann.get_by_label("Level of Green").select_option("Hard")
    expect(people(bob).last).to_contain_text("Computer · Hard")

    house_rules(ann).tap()
    ann.get_by_label("Believing").tap()
    button(ann, "Close").tap()
    expect(ann.get_by_role("alert").filter(has_text="Nothing was changed")).to_be_visible()
    house_rules(ann).tap()
    radio(ann, "Going down").tap()
    button(ann, "Done").tap()
    expect(house_rules(bob)).to_contain_text("Going down")
    house_rules(bob).tap()
    expect(bob.get_by_role("dialog")).to_contain_text("the next kings")
    button(bob, "Close").tap()

    bob.get_by_label("Play in the next game").tap()
    expect(people(ann).last).to_contain_text("Bob Watching")
    button(ann, "Remove Bob").tap()
    expect_accessible(ann)
    button(ann, "Remove").tap()
    expect(bob.get_by_text("The host removed you")).to_be_visible()
    expect_accessible(bob)
    expect(ann.get_by_role("list", name="People")).to_be_focused()
    button(bob, "Back to the room").tap()
    expect(button(bob, "Join")).to_be_visible()


def test_a_room_is_found_by_a_code_as_people_type_it(server, page):
    [ann] = room(server, "Ann")
    page.goto(f"{server.url}/t/AAAAAA")
    expect(page.get_by_text("There is no room with that code")).to_be_visible()
    page.get_by_role("link", name="Go to the start page").tap()
    radio(page, "Online").tap()
    button(page, re.compile("Enter a room code")).tap()
    expect(page.get_by_label("Room code")).to_be_focused()
    page.keyboard.type("nope\n")
    expect(page.get_by_role("alert")).to_contain_text("There is no room with that code")
    expect_accessible(page)
    page.get_by_label("Room code").fill(f" {ann.code[:3].lower()} - {ann.code[3:]} ")
    button(page, "Find room").tap()

    expect(page.get_by_role("heading", level=1)).to_contain_text("Ann invites you")
    button(page, "Join").tap()
    expect(page.get_by_role("alert")).to_contain_text("Type a name")
    expect_accessible(page)
    page.get_by_label("Your name").fill("Bob")
    page.keyboard.press("Enter")
    expect(people(page).nth(1)).to_contain_text("Bob You")


def test_odd_names_stay_distinct_and_stay_text(server, new_page):
    names = ["<b>Ann</b>", "مريم 2", "🎲 Jo  Jo", "W" * 24]
    host, *_ = room(server, *names)
    page = new_page((320, 568))
    join(page, f"{server.url}/t/{host.code}", "<b>Ann</b>")
    shown = ["<b>Ann</b>", "مريم 2", "🎲 Jo Jo", "W" * 24, "<b>Ann</b> 2"]
    expect(people(page).locator("bdi")).to_have_text(shown)
    expect_to_fit(page)


@pytest.mark.slow
def test_a_seat_outlasts_a_reload_and_is_shared_with_a_second_tab(server, page):
    link = create_room(page, server.url, "Ann")
    guests = [Device.joining(server, code_in(link), name=name) for name in ("Bob", "Cyd")]
    button(page, "Deal").tap()
    expect(card(page, "ace of spades")).to_be_visible()
    page.reload()
    expect(card(page, "ace of spades")).to_be_visible()

    tab = page.context.new_page()
    tab.goto(server.url)
    tab.get_by_role("link", name=f"Back to room {code_in(link)}").tap()
    play(tab, "ace of spades")
    expect(hand(page).get_by_role("button")).to_have_count(1)
    assert len(guests[0].until_phase("window").room["members"]) == 3


@pytest.mark.slow
def test_a_private_link_moves_a_seat_once(server, new_page):
    old, new = new_page(), new_page()
    link = create_room(old, server.url, "Ann")
    guests = [Device.joining(server, code_in(link), name=name) for name in ("Bob", "Cyd")]
    button(old, "Deal").tap()
    button(old, "People").tap()
    button(old, "Move my seat").tap()
    private = old.get_by_label("Your private link").input_value()
    expect_accessible(old)

    new.goto(private)
    expect(card(new, "ace of spades")).to_be_visible()
    expect(new).to_have_url(link)
    expect(old.get_by_text("Your seat has moved to another browser")).to_be_visible()
    old.goto(private)
    expect(old.get_by_role("alert")).to_contain_text("has been used")
    guests[0].drain()
    assert len(guests[0].room["members"]) == 3


def test_answering_a_request_in_the_lobby_does_not_drop_the_focus(server, page):
    code = code_in(create_room(page, server.url, "Ann"))
    lost = Device.joining(server, code, name="Bob")
    lost.close()
    expect(people(page).nth(1)).to_contain_text("Away")
    Device.joining(server, code, name="Bob").do("ask-place", member=lost.room["you"])
    press_enter(button(page, "Refuse"))
    expect(button(page, "Refuse")).to_have_count(0)
    press_keys(page, "Tab")
    expect(button(page, "Deal")).to_be_focused()


def test_an_absent_host_is_counted_down_and_one_who_leaves_is_replaced(server, page):
    [ann] = room(server, "Ann")
    join(page, f"{server.url}/t/{ann.code}", "Bob")
    ann.close()
    expect(page.get_by_text(re.compile(r"New host in \d+:\d\d"))).to_be_visible()
    ann.connect().order({"type": "leave"})
    expect(button(page, "Deal")).to_be_visible()
    button(page, "Leave").tap()
    button(page, "Leave room").tap()
    expect(radio(page, "Computer")).to_be_visible()
    expect(page.get_by_role("link", name="Back to room")).to_have_count(0)
