"""A person stays one member through changes of browser and lost answers, and is told the news."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    card,
    expect_accessible,
    expect_soon,
    frames_sent,
    hand,
    press_enter,
    sit_at,
    timers_held,
    wait_for_effects,
)
from tests.browser.visiting import create_room, house_rules, join, people, radio
from tests.devices import Device, deal, room

HANDS = ["AS 4S", "2D 9D", "3S 3H 6H"]
THATS_ME = re.compile("That’s me")
NEWS_IS_BELOW_THE_BAR = """() => {
  const box = selector => document.querySelector(selector).getBoundingClientRect();
  return box(".news").top >= box(".top-bar > button").bottom;
}"""


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=HANDS, patience=10)


def link_to(device):
    return f"{device.server.url}/t/{device.code}"


def names(device):
    return [member["name"] for member in device.room["members"]]


def news(page):
    return page.locator(".news")


def lose_the_next_answer(page):
    def carry_out_and_drop(route):
        route.fetch()
        route.abort()

    page.route("**/members", carry_out_and_drop, times=1)


@pytest.mark.slow
def test_an_open_browser_gives_its_seat_to_a_new_one_and_the_table_is_told(server, new_page):
    ann, old, new = new_page((320, 568)), new_page(), new_page()
    link = create_room(ann, server.url, "Ann")
    join(old, link, "Bob")
    expect(news(ann)).to_have_text("Bob has joined.")
    _cyd = Device.joining(server, link[-6:], name="Cyd")
    expect(people(old).last).to_contain_text("Cyd")
    expect(button(old, THATS_ME)).to_have_count(0)
    button(ann, "Deal").tap()
    expect(hand(old)).to_be_visible()

    join(new, link, "Bob")
    button(new, "People").tap()
    button(new, "That’s me: Bob").tap()
    press_enter(button(ann, "Refuse"))
    expect(new.get_by_role("alert")).to_contain_text("not given that seat")
    button(new, "That’s me: Bob").tap()
    request = ann.locator(".request")
    expect(request).to_contain_text("Bob 2 says they are Bob")
    expect_accessible(ann)
    notice, table_top = request.bounding_box(), ann.locator(".table-top").bounding_box()
    assert notice["y"] + notice["height"] <= table_top["y"]
    press_enter(button(ann, "Allow"))
    expect(request).to_contain_text("moves to Bob 2 at the next deal")

    with timers_held(ann):
        button(old, "Allow").tap()
        expect(news(ann)).to_contain_text("Bob’s seat has moved to another browser.")
        assert ann.evaluate(NEWS_IS_BELOW_THE_BAR)
    expect(old.get_by_text("Your seat has moved to another browser")).to_be_visible()
    button(new, "Close").tap()
    expect(card(new, "9 of diamonds")).to_be_visible()


def test_a_host_in_a_new_browser_deals_as_soon_as_a_guest_agrees(server, page):
    ann, bob = room(server, "Ann", "Bob")
    ann.close()
    bob.until(lambda bob: not bob.room["members"][0]["here"])
    join(page, link_to(ann), "Annie")
    expect(button(page, THATS_ME)).to_have_count(1)
    button(page, "That’s me: Ann").tap()
    bob.until(lambda bob: bob.room["requests"]).do("answer-ask", member=2, approve=True)
    expect(button(page, "Deal")).to_be_visible()


def test_a_host_who_paused_comes_back_to_resume_though_the_role_has_passed_on(serve, page):
    server = serve(hands=HANDS, patience=0.3)
    ann, bob = room(server, "Ann", "Bob", options={"away_s": 5, "idle_s": 300})
    deal([ann, bob])
    ann.do("pause", paused=True)
    ann.close()
    bob.until(lambda bob: bob.room["host"] == 1)
    sit_at(page, server, {"code": ann.code, "token": ann.token}, "room")
    button(page, "Resume").tap()
    assert bob.until(lambda bob: not bob.game["paused"]).room["host"] == 0


def test_lost_answers_to_a_join_and_a_private_link_leave_one_member(server, page):
    ann, bob = room(server, "Ann", "Bob")
    page.route("**/api/tables/*", lambda route: route.abort(), times=1)
    page.goto(link_to(ann))
    expect(page.get_by_role("heading")).to_have_text("The room cannot be reached")
    button(page, "Try again").tap()
    lose_the_next_answer(page)
    page.get_by_label("Your name").fill("Bob")
    button(page, "Join").tap()
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    join(page, link_to(ann), "Bob")
    expect(people(page).locator("bdi")).to_have_text(["Ann", "Bob", "Bob 2"])

    bob.send({"type": "key", "id": "key"})
    lose_the_next_answer(page)
    page.goto(bob.expect("move-link")["url"])
    button(page, "Try again").tap()
    expect(people(page)).to_have_text([re.compile(row) for row in ("Ann", "Bob You", "Open seat")])


def test_leaving_while_cut_off_leaves_and_coming_back_is_the_same_member(server, page):
    [ann] = room(server, "Ann")
    sockets, cut = [], []

    def relay(socket):
        sockets.append(socket if cut else socket.connect_to_server())

    page.route_web_socket("**/socket", relay)
    join(page, link_to(ann), "Bob")
    button(page, "Leave").tap()
    cut.append(True)
    sockets[0].close()
    ann.until(lambda ann: [member["here"] for member in ann.room["members"]] == [True, False])
    button(page, "Leave room").tap()
    expect(radio(page, "Computer")).to_be_visible()
    expect(page.get_by_role("link", name="Back to room")).to_have_count(0)
    cut.clear()
    page.goto(link_to(ann))
    page.wait_for_function("() => localStorage['cheat.visits'].includes('\"leaving\":false')")
    ann.until(lambda ann: names(ann) == ["Ann"])
    button(page, "Join").tap()
    expect(people(page).nth(1)).to_contain_text("Bob You")
    assert ann.until(lambda ann: names(ann) == ["Ann", "Bob"]).room["members"][1]["id"] == 1


def test_a_locked_room_says_so_and_an_eleventh_person_is_told_why_they_watch(server, page):
    guests = room(server, *"ABCDEFGHIJ")
    guests[0].do("lock", locked=True)
    page.goto(link_to(guests[0]))
    expect(page.get_by_text("This room is locked")).to_be_visible()
    guests[0].do("lock", locked=False)
    join(page, link_to(guests[0]), "Kim")
    expect(page.get_by_text("All 10 seats are taken")).to_be_visible()
    deal(guests)
    expect(page.get_by_text("You are watching")).to_be_visible()
    expect(page.get_by_text("All 10 seats are taken")).to_be_visible()


def test_news_at_a_full_table_fits_a_phone_on_its_side(serve, new_page):
    server, page = serve(), new_page((568, 320))
    ann, *_ = phones = room(server, *"ABCDEFGHIJ")
    deal(phones)
    sit_at(page, server, {"code": ann.code, "token": ann.token}, "room")
    with timers_held(page):
        for name in "Wilhelmina Wood", "Maximiliana Moss":
            Device.joining(server, ann.code, name=name)
        expect(news(page)).to_contain_text("Maximiliana Moss has joined.")
        expect(page.locator(".table-top")).to_be_in_viewport(ratio=1)


def test_a_host_in_house_rules_keeps_the_role_and_the_edits(server, page):
    sent = frames_sent(page)
    page.clock.install()
    link = create_room(page, server.url, "Ann")
    page.get_by_label("Lock room").tap()
    expect(page.get_by_text("The room is locked")).to_be_visible()
    page.get_by_label("Lock room").tap()
    expect(page.get_by_text("The room is locked")).to_have_count(0)
    bob = Device.joining(server, link[-6:], name="Bob")
    expect(people(page).nth(1).locator(".person")).to_have_text("Bob")  # and not "Away"
    house_rules(page).tap()
    countdown_ms = bob.room["host_in"]["total_ms"]

    expect(radio(page, "Going down")).to_be_visible()
    page.clock.fast_forward(countdown_ms // 5)
    radio(page, "Going down").tap()
    expect_soon(page, lambda: any('"back"' in frame for frame in sent), True)
    expect(radio(page, "Going down")).to_be_checked()
    # The page has had its new countdown once it shows someone who joined after that began.
    _cyd = Device.joining(server, link[-6:], name="Cyd")
    expect(page.locator(".person", has_text="Cyd")).to_be_attached()
    wait_for_effects(page)
    page.clock.fast_forward(countdown_ms)
    bob.until(lambda bob: bob.room["setup"]["rules"]["sequence"] == "down")
    expect(button(page, "Done")).to_be_visible()


def test_a_page_that_was_frozen_takes_its_seat_back_by_itself(serve, page):
    server = serve(tempo=0.2, patience=0.02)  # a whole pack, as the end of a game also uncovers
    [ann] = room(server, "Ann", options={"idle_s": 15, "window_s": None})
    page.clock.install()
    join(page, link_to(ann), "Bob")
    deal([ann])
    expect(button(page, "I'm back")).to_be_visible()
    ann.drain()
    ann.until(lambda ann: ann.room["members"][1]["covered"])
    page.clock.fast_forward(30_000)
    ann.until(lambda ann: not ann.room["members"][1]["covered"])


def test_a_room_made_with_some_of_the_rules_has_a_lobby(server, page):
    [ann] = room(server, "Ann", rules={"packs": 2})
    join(page, link_to(ann), "Bob")
    expect(house_rules(page)).to_contain_text("2 packs")
