"""What the table shows in a room. The other people are plain sockets."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, expect_accessible, go_to_table, hand, play, result, sit_at
from tests.devices import Device, deal, room

HANDS = ["AS 9S", "2D", "3S 3H 6H"]


def ticket_of(device):
    return {"code": device.code, "token": device.token}


def take_over(page, device):
    """Carry on in the browser as `device`."""
    sit_at(page, device.server, ticket_of(device), "room")
    device.close()


def test_the_turn_is_signalled_and_the_result_keeps_score(serve, page):
    ann, bob, cyd = people = room(serve(tempo=0.01, hands=HANDS), "Ann", "Bob", "Cyd")
    deal(people)
    page.add_init_script("navigator.vibrate = () => { window.buzzed = true; }")
    take_over(page, bob)
    ann.play("AS", "A")
    cyd.until_phase("window").do("let-go", play=cyd.game["play"])
    expect(page).not_to_have_title(re.compile("Your turn"))
    button(page, "Play on").tap()
    expect(page).to_have_title(re.compile("^Your turn"))
    page.wait_for_function("() => window.buzzed")

    play(page, "2 of diamonds")
    expect(page).not_to_have_title(re.compile("Your turn"))
    ann.until(lambda ann: ann.game["claim"] and ann.game["claim"]["last"])
    ann.do("call", play=ann.game["play"])
    expect(result(page)).to_have_accessible_name("You win!")
    expect(result(page).get_by_role("row").nth(1).get_by_role("cell")).to_have_text(["1st", "1"])
    expect(result(page)).to_contain_text("Waiting for Ann")
    expect(button(page, "Play again")).to_be_disabled()
    expect_accessible(page)


def test_a_watcher_sees_every_seat_and_the_countdowns_but_no_hand(serve, page):
    server = serve(tempo=0.01, hands=HANDS)
    options = {"window_s": None, "away_s": 120, "idle_s": 15}
    people = room(server, "Ann", "<b>Bob</b>", "Cyd", options=options)
    deal(people)
    take_over(page, Device.joining(server, people[0].code, name="Dee"))
    expect(page.get_by_text(re.compile(r"A computer steps in for Ann in \d+"))).to_be_visible()
    people[1].close()
    expect(page.locator("[data-seat='1']")).to_contain_text(re.compile(r"<b>Bob</b>Away · \d+ s"))
    expect(page.get_by_text("You are watching")).to_be_visible()
    expect(hand(page)).to_have_count(0)
    expect_accessible(page)


@pytest.fixture
def short_waits(serve):
    return serve(tempo=1, patience=0.1, hands=[*HANDS[2:], "4C 5C 6C", "7C 8C 9C"])


def test_an_idle_host_is_asked_before_the_role_passes_on(short_waits, page):
    ann, bob = room(short_waits, "Ann", "Bob")
    go_to_table(page, short_waits, ticket_of(ann), "room")
    expect(page.get_by_text("Still there?")).to_be_visible()
    expect_accessible(page)
    seconds = "Number(document.querySelector('[role=timer]').textContent.slice(2))"
    page.wait_for_function(f"() => {seconds} <= 34")
    bob.drain()
    button(page, "Stay host").tap()
    assert bob.expect("update")["room"]["host_in"]["left_ms"] > 34_000


def test_an_idle_player_takes_their_seat_back(short_waits, page):
    people = room(short_waits, "Ann", "Bob", "Cyd", options={"window_s": 15, "idle_s": 20})
    go_to_table(page, short_waits, ticket_of(people[0]), "room")
    button(page, "Deal").tap()
    expect(button(page, "I'm back")).to_be_visible()
    expect_accessible(page)
    button(page, "I'm back").tap()
    people[1].until(lambda bob: bob.room["members"][0]["covered"])
    people[1].until(lambda bob: not bob.room["members"][0]["covered"])
