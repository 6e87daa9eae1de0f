"""A page that an upgrade has left behind reloads itself, once, and loses nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FEW_CARDS, button, card, hand, open_table, play_button
from tests.browser.visiting import radio


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=FEW_CARDS)


@pytest.fixture
def loads(page):
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    return loads


def upgrade_on(page, route_pattern):
    """From now on, answers on that route come from a server with a later client."""

    def upgraded(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"cheat-version": "later"})

    page.route(route_pattern, upgraded)


def test_picked_cards_outlast_it_and_it_happens_once(server, page, loads):
    sockets, upgraded = [], False

    def relay(socket):
        def pass_on(sent):
            socket.send(re.sub(r'"version":"\w+"', '"version":"later"', sent) if upgraded else sent)

        sockets.append(socket)
        socket.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/socket", relay)
    page.clock.install()
    open_table(page, server)
    card(page, "ace of spades").tap()
    upgraded = True
    with page.expect_event("load"):
        sockets[0].close()
    expect(card(page, "ace of spades")).to_have_attribute("aria-pressed", "true")

    # The page that came back is still not the "later" one, as if from a cache.
    page.clock.run_for(1000)
    play_button(page).tap()
    expect(card(page, "ace of spades")).to_have_count(0)
    assert len(loads) == 2


def test_it_waits_for_typing_to_end_and_keeps_the_name(server, page, loads):
    page.route("**/api/check", lambda route: route.abort())  # a late answer has the old version
    page.clock.install()
    page.goto(server.url)
    radio(page, "Online").tap()
    page.get_by_label("Your name").fill("Ann")
    upgrade_on(page, "**/healthz")
    with page.expect_request_finished(lambda request: request.url.endswith("/healthz")):
        page.evaluate("dispatchEvent(new Event('vite:preloadError'))")
    page.clock.run_for(1000)
    page.keyboard.type("a")
    assert len(loads) == 1
    with page.expect_event("load"):
        page.get_by_label("Your name").blur()
    expect(page.get_by_label("Your name")).to_have_value("Anna")


def test_an_old_start_page_is_replaced_by_the_servers_own(server, page, loads):
    def of_another_version(route):
        answer = route.fetch()
        route.fulfill(
            response=answer, body=answer.text().replace(answer.headers["cheat-version"], "old")
        )

    page.route(f"{server.url}/", of_another_version, times=1)
    page.goto(server.url, wait_until="commit")  # it may be replaced before it has loaded
    expect(page.locator("meta[name=version]")).not_to_have_attribute("content", "old")
    button(page, "Deal").tap()
    expect(hand(page)).to_be_visible()
    assert len(loads) == 2
