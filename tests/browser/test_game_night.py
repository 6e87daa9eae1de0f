"""A big screen with phones round it, and the host's tools for an evening."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    card,
    expect_accessible,
    expect_phase,
    expect_soon,
    open_table,
    play,
    play_button,
    press_enter,
    press_keys,
    result,
    sit_at,
)
from tests.devices import Device, deal, room
from tests.serving import Server

SMALL, HD = (1280, 720), (1920, 1080)
HANDS = ["AS 2C", "2S 9D", "3S 9H"]
KEYPAD_WIDTH = 6
# The names' smallest size in pixels, and whatever overlaps something else or leaves the window.
MEASURE = """() => {
  const all = selector => [...document.querySelectorAll(selector)];
  const parts = all(".seat-plate, .seat-face, .bubble, .pile, .headline, .tv-window, .rank-row")
    .map(part => [part, part.getBoundingClientRect()]).filter(([, box]) => box.width);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = parts.filter(([part, box]) =>
    box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
    || parts.some(([other, its]) => other !== part && meet(box, its)));
  return {
    name: Math.min(...all(".seat-name").map(name => parseFloat(getComputedStyle(name).fontSize))),
    faults: faults.map(([part]) => `${part.className}: ${part.textContent}`),
  };
}"""


def join(page, server, code, name):
    page.goto(f"{server.url}/t/{code}")
    page.get_by_role("textbox").fill(name)
    button(page, "Join").click()
    expect(page.get_by_role("list", name="People")).to_be_visible()
    return page


def people(page):
    return page.get_by_role("list", name="People").locator("bdi")


def paused_by_ann(page):
    return page.get_by_role("main").get_by_text("Paused by Ann")


def enter_by_remote(page, code):
    keys = page.get_by_role("group", name="Letters and digits").get_by_role("button")
    expect(keys.first).to_be_focused()
    letters, at = keys.all_inner_texts(), (0, 0)
    for letter in code:
        to = divmod(letters.index(letter), KEYPAD_WIDTH)
        down, right = to[0] - at[0], to[1] - at[1]
        arrows = ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
        press_keys(page, *(f"Arrow{arrow}" for arrow in arrows), "Enter")
        at = to


@pytest.mark.slow
def test_an_evening_from_an_empty_screen_to_the_best_moments(tmp_path, new_page):
    with Server(tmp_path, hands=HANDS, lan_url="http://192.0.2.1") as server:
        tv = new_page(SMALL)
        tv.goto(f"{server.url}/?mode=online&window_s=15")
        button(tv, "Invited? Enter a room code").click()
        tv.get_by_role("link", name="Use this as a room\u2019s big screen").click()
        button(tv, "No code? Open a new room").click()
        expect(tv.get_by_text("The first to join is the host")).to_be_visible()
        code = tv.url.rpartition("/")[2]
        ann = join(new_page(), server, code, "Ann")
        cy = Device.joining(server, code, name="Cy")
        ben = join(new_page(), server, code, "Ben")

        button(ann, "Seat order").click()
        press_enter(button(ann, "Move Ben up"))
        expect(people(tv)).to_have_text(["Ann", "Ben", "Cy"])
        expect(button(ann, "Move Ben up")).to_be_focused()
        button(ann, "Done").click()
        button(ann, "Hints").click()
        ann.get_by_label("Hints for Ben").click()
        button(ann, "Close").click()
        expect(tv.get_by_role("list").get_by_text("Has hints")).to_be_visible()

        button(ann, "Deal").click()
        expect_phase(tv, "turn")
        button(ann, "Pause").click()
        expect(paused_by_ann(tv)).to_be_visible()
        server.kill()
        expect(tv.get_by_text("Connection lost")).to_be_visible()
        server.start()
        for page in ann, ben:
            page.reload()
            expect(paused_by_ann(page)).to_be_visible()
        cy.connect()
        expect(tv.get_by_text("Connection lost")).to_be_hidden()
        expect(tv.get_by_role("img", name="Has hints")).to_be_visible()
        expect(tv.locator("svg.card")).to_have_count(0)
        assert cy.room["setup"]["options"]["window_s"] == 15
        expect_accessible(tv)
        button(ann, "Resume").click()
        expect(paused_by_ann(ben)).to_be_hidden()

        play(ann, "ace of spades")
        expect(tv.get_by_role("timer", name="Seconds left to call")).to_be_visible()
        cy.until_phase("window").do("call", play=1)
        expect_phase(ben, "turn")
        button(ben, "Hint").click()
        expect(card(ben, "2 of spades")).to_have_attribute("aria-pressed", "true")
        expect(button(ann, "Hint")).to_have_count(0)
        card(ben, "9 of diamonds").click()
        play_button(ben).click()
        button(ann, "Play on").click()
        cy.until(lambda d: d.game["claim"] and d.game["play"] == 2).do("let-go", play=2)
        expect(tv.get_by_role("heading", name="Ben wins!")).to_be_visible()
        expect(tv.get_by_role("region", name="Best moments")).to_contain_text("Boldest bluff")

        result(ben).get_by_role("button", name="Ready").click()
        expect(result(ann)).to_contain_text(re.compile("1 of 2 ready.*Ben"))
        button(ann, "People and rules").click()
        button(ann, "Remove Big screen").click()
        expect(tv.get_by_text("The host removed this screen.")).to_be_visible()


def test_a_host_who_has_held_cards_drags_a_seat_to_another_place(serve, page):
    page.goto(serve().url)
    button(page, "Deal").click()
    expect(page.locator("[data-draggable]")).to_be_attached()
    page.go_back()
    page.get_by_text("Online").click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Create room").click()
    button(page, "Seat order").click()
    seats = page.get_by_role("dialog").get_by_role("listitem")
    seats.first.locator(".grip").hover()
    page.mouse.down()
    seats.last.hover(force=True)
    expect(seats.last).to_contain_text("Ann")
    assert len({seat.bounding_box()["x"] for seat in seats.all()}) == 1
    page.mouse.up()
    button(page, "Done").click()
    expect(page.locator(".people > li").last).to_contain_text("Ann")


def test_a_remote_enters_the_code_and_a_lock_keeps_out_only_a_new_screen(serve, new_page):
    server, tv = serve(), new_page(SMALL)
    (ann,) = room(server, "Ann")
    ann.do("lock", locked=True)
    tv.goto(f"{server.url}/tv")
    enter_by_remote(tv, ann.code)
    expect(tv.get_by_text("This room is locked")).to_be_visible()
    ann.do("lock", locked=False)
    press_keys(tv, "ArrowDown", "Enter")
    expect(people(tv)).to_have_text(["Ann"])
    ann.do("lock", locked=True)
    tv.reload()
    expect(people(tv)).to_have_text(["Ann"])

    press_keys(tv, "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight")
    expect(button(tv, "Spoken claims")).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize("players", [7, 10])
def test_the_table_fits_every_screen_and_its_names_are_large(serve, new_page, players):
    server, tv = serve(), new_page(HD)
    names = [f"Maximiliana Featherst {number}" for number in range(players)]
    phones = room(server, *names, rules={"players": players}, options={"window_s": 15})
    tv.goto(f"{server.url}/tv/{phones[0].code}")
    deal(phones)
    player = next(phone for phone in phones if phone.game["to_act"])
    player.play(" ".join(player.game["hand"]["cards"][:3]), player.game["ranks"][0])
    phones[0].do("pause", paused=True)
    expect_phase(tv, "window")
    for width, height in SMALL, HD, (3840, 2160):
        tv.set_viewport_size({"width": width, "height": height})
        expect_soon(tv, lambda: tv.evaluate(MEASURE)["faults"], [])
        assert tv.evaluate(MEASURE)["name"] >= 28 * height / 1080


def test_a_watcher_has_the_countdown_and_ten_seats_fit_with_one_away(serve, page):
    server = serve()
    phones = room(server, *"ABCDEFGHIJ", options={"window_s": 15, "away_s": 120})
    deal(phones)
    watcher = Device.joining(server, phones[0].code, name="Dee")
    sit_at(page, server, {"code": watcher.code, "token": watcher.token}, "room")
    player = next(phone for phone in phones if phone.game["to_act"])
    player.play(player.game["hand"]["cards"][0], player.game["ranks"][0])
    phones[0].do("pause", paused=True)
    phones[next(seat for seat in (1, 8) if phones[seat] is not player)].close()
    expect(page.get_by_role("timer").filter(has_text="to call")).to_be_visible()
    expect(page.locator(".seat-group.bottom")).to_have_count(0)
    for width, height in (320, 568), (568, 320):
        page.set_viewport_size({"width": width, "height": height})
        away = page.get_by_text(re.compile("^Away"))
        lines = "note => note.offsetHeight / parseFloat(getComputedStyle(note).fontSize)"
        assert away.evaluate(lines) < 1.5
        expect(page.get_by_role("timer").filter(has_text="to call")).to_be_in_viewport(ratio=1)


def test_a_hint_on_one_device_goes_with_the_hand(serve, page):
    open_table(page, serve(hands=HANDS), people=3)
    button(page, "Menu").click()
    page.get_by_label("Hints for Orange").click()
    expect(page.get_by_label("Hints for Orange")).to_be_checked()
    button(page, "Close").click()
    button(page, "Show my cards").click()
    button(page, "Hint").click()
    reason = page.get_by_role("region", name="Coach").locator("p").inner_text()
    button(page, "Hide cards").click()
    expect(button(page, "Show my cards")).to_be_visible()
    assert reason not in page.evaluate("document.body.textContent")
