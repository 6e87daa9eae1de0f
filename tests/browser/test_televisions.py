"""The big screen in the browsers of older televisions, and the address that it shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, expect_accessible, expect_phase
from tests.browser.old_television import expect_same_without_later_css, make_old
from tests.devices import Device, deal, room

SCREEN = (1280, 720)


@pytest.mark.slow
def test_a_game_and_the_next_line_up_need_nothing_that_chromium_94_lacks(serve, new_page):
    server = serve(hands=["AS 2C", "2S 9D", "3S 9H"], tempo=1, lan_url="http://192.0.2.1")
    tv = make_old(new_page(SCREEN, reduced_motion="no-preference"))

    def check(selector):
        expect(tv.locator(selector).first).to_be_visible()
        expect_same_without_later_css(tv)

    tv.goto(f"{server.url}/tv")
    check(".tv-entry")
    tv.goto(f"{server.url}/tv/CCCCCC")
    check(".notice .button.primary")
    ann, ben, cy = phones = room(server, "Ann", "Ben", "Cy", options={"window_s": 15})
    tv.goto(f"{server.url}/tv/{ann.code}")
    check(".tv-lobby li")
    deal(phones)
    ann.play("2C", "A")
    ann.do("pause", paused=True)
    cy.close()
    expect_phase(tv, "window")
    check(".seat-alert")
    cy.connect()
    ann.do("pause", paused=False)
    cy.do("call", play=1)
    ann.do("pause", paused=True)
    check(".tv-call")
    ann.do("pause", paused=False)
    ben.play("2S 9D", "2")
    for phone in ann, cy:
        phone.until(lambda d: d.game["claim"] and d.game["play"] == 2).do("let-go", play=2)
    check(".tv-moment .stamp")

    line_up = tv.get_by_role("list", name="Next game").get_by_role("listitem")
    expect(line_up).to_have_text(["Ann", "Ben", "Cy"])
    cy.do("sit", sitting=False)
    Device.joining(server, ann.code, name="Dee").do("ready", game=1, ready=True)
    expect(line_up).to_have_text(["Ann", "Ben", "Dee"])
    expect(line_up.last.get_by_role("img", name="Ready")).to_be_visible()


def test_faces_and_cards_set_aside_need_nothing_that_chromium_94_lacks(serve, new_page):
    server, tv = serve(), make_old(new_page(SCREEN))
    (ann,) = room(server, "Ann", rules={"players": 4, "set_aside": 12})
    tv.goto(f"{server.url}/tv/{ann.code}")
    ann.do("deal", game=0)
    ann.until(lambda device: device.game["to_act"])
    expect(tv.locator(".seat .portrait")).to_have_count(3)
    expect(tv.get_by_text("12 aside")).to_be_visible()
    expect_same_without_later_css(tv)

    # The check can fail.
    tv.evaluate("document.styleSheets[0].insertRule('.seat:has(.portrait) { opacity: 0.5 }')")
    assert tv.evaluate("changesWithoutLaterCss()") == ["seat with-face"]


def test_an_older_browser_is_told_to_use_a_laptop(serve, new_page):
    server, tv = serve(), new_page(SCREEN)
    tv.add_init_script("delete Object.hasOwn")
    tv.goto(f"{server.url}/tv/CCCCCC")
    address = f"127.0.0.1:{server.port}/tv/CCCCCC"
    expect(tv.get_by_role("alert")).to_contain_text(f"plug in a laptop and open {address}")
    expect(tv.get_by_role("main")).to_have_count(0)
    tv.goto(f"{server.url}/tv?lang=DE-at")
    expect(tv.get_by_role("alert")).to_contain_text("zu alt")


def test_the_address_on_the_screen_asks_for_the_code(serve, page):
    server = serve()
    (ann,) = room(server, "Ann")
    for path in "/t", "/t/":
        page.goto(server.url + path)
        expect(page.get_by_label("Room code")).to_be_focused()
    expect_accessible(page)
    page.keyboard.type(f"{ann.code[:3]} {ann.code[3:]}".lower())
    button(page, "Find room").tap()
    expect(page.get_by_role("heading", name="Ann invites you to play Cheat")).to_be_visible()


def test_the_language_menu_fits_a_screen_that_stands_upright(serve, page):
    page.goto(f"{serve().url}/tv")
    button(page, "Language").tap()
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
