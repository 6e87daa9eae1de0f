"""The review gives a regular's habit away when asked, or after three games."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, expect_accessible, play_to_the_end, sit_at
from tests.devices import web


def play_and_review(page, server):
    setup = {
        "rules": {"players": 2},
        "seats": [{}, {"level": "dumpling"}],
        "options": {"window_s": None},
    }
    ticket = web.post(f"{server.url}/api/tables", json={"kind": "local", "setup": setup}).json()
    sit_at(page, server, ticket)
    play_to_the_end(page, calls_every=99)
    button(page, "Review").tap()


@pytest.mark.slow
def test_the_habit_is_told_on_request_and_unasked_after_three_games(page, serve):
    server = serve(hands=["AS 3S", "2C 5C 6C 7C 8C"])
    habit = page.get_by_text("When Dumpling claims just one card, it is a bluff.")
    play_and_review(page, server)
    expect(page.get_by_text("Dumpling has one habit.")).to_be_visible()
    expect(habit).to_be_hidden()
    button(page, "Tell me now").tap()
    expect(habit).to_be_focused()
    expect(
        page.get_by_text("In this game, such a play was a bluff 1 time out of 1")
    ).to_be_visible()
    page.locator(".habit").get_by_role("button", name="Turn 2").tap()
    expect(page.get_by_role("region", name="This step")).to_contain_text("Dumpling")
    expect_accessible(page)

    play_and_review(page, server)
    expect(button(page, "Tell me now")).to_be_visible()
    play_and_review(page, server)
    expect(habit).to_be_visible()
    expect(page.get_by_text("In 3 games, such a play was a bluff 3 times out of 3")).to_be_visible()
