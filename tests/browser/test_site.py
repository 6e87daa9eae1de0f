"""The static site's pages: under a sub-path, shared, and when Python fails."""

import json

import pytest
from playwright.sync_api import expect

from idoubtit.engine.record_file import dump_record
from tests.browser.driving import (
    FEW_CARDS,
    button,
    expect_accessible,
    hand,
    hold_requests,
    open_table,
    play_to_the_end,
    result,
)
from tests.browser.visiting import radio
from tests.review.games import short_game
from tests.static_site import StaticSite

QUICK = {"tempo": 0.01, "hands": FEW_CARDS}


@pytest.fixture
def site(running):
    return running(StaticSite, **QUICK)


@pytest.fixture
def without_python(page):
    """For pages that do not wait for Python: the worker's script never arrives."""
    page.context.route("**/worker-*.js", lambda route: None)


def review_steps(page):
    return page.get_by_role("slider")


@pytest.mark.usefixtures("without_python")
def test_it_can_be_installed_from_its_sub_path(site, page):
    page.goto(f"{site.url}/")
    expect(button(page, "Deal")).to_be_visible()
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["url"]) == ([], f"{site.url}/manifest-en.webmanifest")
    manifest = json.loads(found["data"])
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    assert all((site.folder / icon["src"]).is_file() for icon in manifest["icons"])


@pytest.mark.usefixtures("without_python")
def test_each_page_reloads_and_links_only_within_the_sub_path(site, page):
    page.goto(f"{site.url}/")
    for link, heading in [
        ("How to play", "How to play"),
        ("Start page", "Cheat"),
        ("Your games", "Your games"),
        ("Open a record", "Open a record"),
    ]:
        page.get_by_role("link", name=link).tap()
        page.reload()
        expect(page.get_by_role("heading", name=heading, level=1)).to_be_visible()
        addresses = page.get_by_role("link").evaluate_all("links => links.map(link => link.href)")
        assert all(address.startswith(f"{site.url}/") for address in addresses)
    page.go_back()
    expect(page.get_by_role("heading", name="Your games", level=1)).to_be_visible()


@pytest.mark.usefixtures("without_python")
def test_a_host_may_serve_the_folder_without_its_final_slash(site, page):
    page.route(f"{site.url}?*", lambda route: route.fulfill(path=site.folder / "index.html"))
    page.goto(f"{site.url}?from=a/b#/how-to-play")
    expect(page.get_by_role("heading", name="How to play", level=1)).to_be_visible()
    assert page.url == f"{site.url}/?from=a/b#/how-to-play"


@pytest.mark.parametrize("backend", ["server", "site"])
@pytest.mark.usefixtures("without_python")
def test_how_to_play_leads_to_the_licences(serve, page):
    page.goto(f"{serve().url}/")
    page.get_by_role("link", name="How to play").tap()
    with page.expect_popup() as licences:
        page.get_by_role("link", name="Licences").tap()
    expect(licences.value.locator("body")).to_contain_text("Jason Miller")  # who wrote Preact


@pytest.mark.slow
def test_a_review_is_shared_by_a_link_that_carries_its_record(site, page, new_page):
    open_table(page, site)
    play_to_the_end(page, cards_a_turn=4, calls_every=99)
    expect(result(page)).to_be_visible()
    button(page, "Review").tap()
    button(page, "Share").tap()
    link = page.get_by_label("Link to this review").input_value()
    assert link.startswith(f"{site.url}/#/review/")

    friend = new_page()
    friend.goto(link)
    expect(review_steps(friend)).to_have_attribute("max", review_steps(page).get_attribute("max"))
    expect(friend.get_by_text("Orange").first).to_be_visible()
    friend.goto(link[:-20])
    expect(friend.get_by_role("main")).to_contain_text("the link was cut short")
    friend.goto(page.url)
    expect(friend.get_by_role("main")).to_contain_text("This browser has no such game")


def test_a_record_opens_as_an_editor_saved_it(site, page):
    def choose(data):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": data}
        page.locator("input[type=file]").set_input_files(file)

    text = dump_record(short_game(names=["Zoë", "Ben", "Cy"])).decode()
    page.goto(f"{site.url}/#/review")
    for data, cause in [
        (text[:-9].encode(), "not valid JSON"),
        (b"[" * 10_000, "nested too deeply"),
        (b" " * 2**22, "limit of 2 MB"),
    ]:
        choose(data)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    for encoding in "utf-8-sig", "utf-16", "utf-16-be", "utf-32":
        choose(text.encode(encoding))
        expect(page.get_by_text("Zoë").first).to_be_visible()
        button(page, "Close").tap()


@pytest.mark.usefixtures("without_python")
def test_online_says_what_rooms_need(site, page):
    page.goto(f"{site.url}/")
    radio(page, "Online").tap()
    expect(page.get_by_role("main")).to_contain_text("Online games need a server")
    expect(button(page, "Create room")).to_have_count(0)
    expect_accessible(page)


def test_a_deal_waits_with_a_progress_bar_and_a_broken_download_can_be_retried(site, page):
    download = hold_requests(page, "**/pyodide.asm.wasm", times=1)
    page.goto(f"{site.url}/")
    button(page, "Deal").tap()
    expect(page.get_by_role("progressbar", name="Getting the game ready")).to_be_visible()
    page.wait_for_function("() => document.querySelector('progress').value > 0")
    download().abort()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    expect_accessible(page)
    button(page, "Try again").tap()
    expect(hand(page)).to_be_visible()


@pytest.mark.parametrize("file", ["worker-*.js", "pyodide.js", "pyodide.asm.js", "library.zip"])
def test_any_missing_file_is_a_failed_download(site, page, errors, file):
    page.context.route(f"**/{file}", lambda route: route.fulfill(status=404))
    page.goto(f"{site.url}/")
    button(page, "Deal").tap()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_a_page_in_place_of_a_file_is_a_failed_download(site, page):
    page.context.route(
        "**/library.zip", lambda route: route.fulfill(path=site.folder / "index.html")
    )
    page.goto(f"{site.url}/")
    button(page, "Deal").tap()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_a_host_that_does_not_know_webassemblys_type_will_do(site, page):
    def as_plain_bytes(route):
        route.fulfill(path=next(site.folder.glob("*/pyodide.asm.wasm")), content_type="text/plain")

    page.context.route("**/pyodide.asm.wasm", as_plain_bytes)
    open_table(page, site)
    expect(hand(page)).to_be_visible()


@pytest.mark.parametrize("lacking", ["WebAssembly", "one of its instructions"])
def test_a_browser_that_cannot_run_it_says_so(site, page, lacking):
    if lacking == "WebAssembly":
        page.add_init_script("delete window.WebAssembly")
    else:
        unknown = {"body": b"\0asm\x02\0\0\0", "content_type": "application/wasm"}
        page.context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(**unknown))
    page.goto(f"{site.url}/")
    button(page, "Deal").tap()
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run the game")
    expect(button(page, "Try again")).to_be_visible()
