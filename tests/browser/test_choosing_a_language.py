"""How a device comes by its language: from the browser, a link or the menu."""

import re

from playwright.sync_api import expect

from tests.browser.driving import button, expect_accessible, hand, press_keys
from tests.browser.visiting import create_room
from tests.devices import web
from tests.wording import words


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", re.compile(f"^{code}"))
    expect(page).to_have_title(words(code, "app-name"))
    expect(button(page, words(code, "start-deal"))).to_be_visible()
    manifest = web.get(page.locator("link[rel=manifest]").evaluate("link => link.href")).json()
    assert manifest["name"] == words(code, "app-name")


def languages_fetched(page):
    files = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    return set(re.findall("/language-([a-z]+)-", " ".join(files)))


def test_the_browser_chooses_until_a_link_or_the_menu_does(serve, new_page):
    server, page = serve(), new_page()
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['eu', 'hi-IN']})")
    page.goto(server.url)
    expect_language(page, "hi")
    assert languages_fetched(page) == {"hi"}

    page.goto(f"{server.url}/?lang=RU")
    expect_language(page, "ru")
    page.reload()
    expect_language(page, "ru")
    button(page, words("ru", "language-title")).tap()
    expect(page.get_by_role("dialog")).to_contain_text(words("ru", "display-language-note"))
    expect_accessible(page)
    assert languages_fetched(page) == {"ru"}

    button(page, words("ar", "language-name")).tap()
    expect_language(page, "ar")
    page.goto(f"{server.url}/?lang=klingon")
    expect(page.get_by_role("alert")).to_contain_text("klingon")
    expect_language(page, "ar")
    assert languages_fetched(page) == {"ar"}


def test_each_device_in_a_room_reads_its_own(serve, new_page):
    host, guest, tv = new_page(), new_page(locale="ru-RU"), new_page((1280, 720))
    link = create_room(host, serve().url, "Ann")
    guest.goto(link)
    guest.get_by_role("textbox").fill(green := words("ru", "colour-green"))
    button(guest, words("ru", "room-join")).tap()
    expect(host.get_by_role("listitem").filter(has_text=green)).to_be_visible()

    tv.goto(link.replace("/t/", "/tv/"))
    expect(button(tv, "Language")).to_be_visible()
    press_keys(tv, "ArrowUp", "ArrowRight", "ArrowRight", "Enter")
    expect(button(tv, "English")).to_be_focused()
    press_keys(tv, *["ArrowDown"] * 5, "Enter")
    expect(tv.locator("html")).not_to_have_attribute("lang", re.compile("^en"))

    button(host, "Deal").tap()
    expect(hand(host)).to_be_visible()
    expect(guest.get_by_role("group", name=words("ru", "hand-name"))).to_be_visible()
    # The computer player is Green, which in Russian is the name that the guest typed.
    expect(host.locator(".seat-name").filter(has_text="Green")).to_have_text("Green")
    expect(guest.locator(".seat-name").filter(has_text=green)).to_have_text(f"{green} 2")
