"""A reload, or a server that is killed and started again, returns to the same moment of a game."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, expect_accessible, open_table, play, result
from tests.browser.held_reveal import end_reveal, hold_next_reveal, show_reveal
from tests.serving import Server

HANDS = ["AS 9S", "2D", "3S 3H 6H"]


def expect_to_survive(element, server):
    page = element.page
    expect(element).to_be_visible()
    page.reload()
    expect(element).to_be_visible()
    server.kill()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    page.evaluate("dispatchEvent(new Event('online'))")  # Saves waiting for the next retry.
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    expect(element).to_be_visible()


@pytest.mark.slow
def test_the_cover_the_call_window_and_the_result(serve, page):
    server = serve(tempo=0.01, hands=HANDS)
    open_table(page, server, people=3)
    expect_to_survive(page.get_by_role("heading", name="Pass to Orange"), server)

    button(page, "Show my cards").tap()
    play(page, "9 of spades")
    expect_to_survive(button(page, "Cheat! (Green)"), server)

    button(page, "Play on").tap()
    button(page, "Show my cards").tap()
    play(page, "2 of diamonds")
    expect(page.get_by_text("Last: one 2")).to_be_visible()
    button(page, "Play on").tap()
    expect_to_survive(result(page).get_by_text("Purple wins"), server)


@pytest.mark.slow
def test_the_reveal(serve, page):
    server = serve(tempo=1, hands=HANDS)
    open_table(page, server, people=3)
    button(page, "Show my cards").tap()
    play(page, "9 of spades")
    button(page, "Cheat! (Green)").wait_for()
    # A reveal is over sooner than a server starts, so it is paused as the call is made.
    page.evaluate("""() => {
      document.querySelector("[aria-label='Cheat! (Green)']").click();
      document.querySelector("[aria-label='Pause']").click();
    }""")
    expect_to_survive(page.locator(".headline", has_text="Green calls Orange’s one ace"), server)
    expect(page.locator("[data-seat='0'] .seat-count")).to_have_text("1 in hand")

    hold_next_reveal(page)
    button(page, "Resume").tap()
    show_reveal(page, "verdict")
    expect(page.locator(".reveal-card.false .reveal-mark")).to_be_attached()
    expect_accessible(page)
    end_reveal(page)
    expect(page.get_by_role("heading", name="Pass to Purple")).to_be_visible()
    expect(page.locator("[data-seat='0'] .seat-count")).to_have_text("2 in hand")


def test_a_damaged_table_says_so_and_opens_when_it_is_mended(tmp_path, page):
    def change_an_entry(sql):
        with closing(sqlite3.connect(tmp_path / "cheat.db")) as database, database:
            database.execute(f"UPDATE entries SET body = {sql} WHERE number = 1")

    with Server(tmp_path, tempo=0.01, hands=HANDS) as server:
        open_table(page, server, people=3)
        expect(button(page, "Show my cards")).to_be_visible()
        change_an_entry("'?' || body")
        server.restart()
        expect(page.get_by_text("its saved game is damaged")).to_be_visible()
        change_an_entry("substr(body, 2)")
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.get_by_text("its saved game is damaged")).to_be_hidden()
        button(page, "Show my cards").tap()
        play(page, "9 of spades")
        expect(button(page, "Cheat! (Green)")).to_be_visible()
