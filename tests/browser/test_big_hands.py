"""Huge hands and full tables on small screens, measured in the page."""

from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from idoubtit import Rules
from tests.browser.driving import (
    button,
    card,
    expect_accessible,
    expect_phase,
    expect_soon,
    hand,
    open_table,
    play,
    play_button,
    press_enter,
    press_keys,
)

# Names whatever is smaller than it should be, off the screen, or under something else.
UNREACHABLE = """(elements, [width, height]) => elements.filter(element => {
  const box = element.getBoundingClientRect();
  const corners = [5, box.width - 5].flatMap(x => [5, box.height - 5].map(y => [x, y]));
  const hits = corners.map(([x, y]) => document.elementFromPoint(box.x + x, box.y + y));
  const small = box.width < width - 0.05 || box.height < height - 0.05;
  return small || !hits.every(hit => element.contains(hit));
}).map(element => element.ariaLabel ?? element.textContent)"""


def expect_reachable(elements, least=(24, 44)):
    expect(elements.first).to_be_visible()
    expect_soon(elements.page, lambda: elements.evaluate_all(UNREACHABLE, least), [])


def hands(rules, first_hand):
    cards = [str(card) for card in rules.cards]
    rest, others = cards[first_hand:], rules.players - 1
    return [" ".join(cards[:first_hand]), *(" ".join(rest[n::others]) for n in range(others))]


@pytest.mark.parametrize("size", [(320, 568), (640, 360), (768, 1024), (1440, 900)])
def test_each_of_48_cards_can_be_tapped(serve, new_page, size):
    page = new_page(size)
    open_table(page, serve(tempo=0.01, hands=hands(Rules(), 48)))
    expect_phase(page, "turn")
    cards = hand(page).get_by_role("button")
    expect(cards).to_have_count(48)
    expect_reachable(cards)
    cards.last.tap()
    expect_reachable(play_button(page).or_(button(page, "Cheat!")))


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_100_cards_and_ten_seats_fit_a_phone(serve, new_page, size):
    rules = Rules.preset("fujian", players=10, packs=4)
    page = new_page(size)
    open_table(page, serve(tempo=0.01, hands=hands(rules, 100)), rules=asdict(rules))
    expect(card(page, "7 of .*top of your 7s, 8 left")).to_be_visible()
    expect_phase(page, "turn")
    for _ in range(3):
        card(page, "7 of .*top of").tap()
    expect(card(page, "7 of clubs")).to_have_count(2)
    card(page, "7 of clubs").first.tap()
    expect(play_button(page)).to_have_text("Play 2 as 7s")
    expect(card(page, "7 of .*6 left")).to_be_visible()

    expect_reachable(page.get_by_role("button").or_(page.get_by_role("radio")))
    expect(page.locator(".seat")).to_have_count(9)
    expect_reachable(page.locator(".seat"), least=(60, 44))
    expect_accessible(page)


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_ten_people_each_have_a_call_button(serve, new_page, size):
    page = new_page(size)
    one_each = [f"{rank}S {rank}H" for rank in "A23456789T"]
    open_table(page, serve(tempo=0.01, hands=one_each), people=10, rules={"players": 10})
    press_enter(button(page, "Show my cards"))
    play(page, "ace of spades")
    calls = page.get_by_role("button", name="Cheat!")
    expect(calls).to_have_count(9)
    expect_reachable(calls)
    expect_reachable(page.get_by_role("button", name="Look"), least=(24, 24))
    press_keys(page, "0")
    expect(page.get_by_role("log")).to_contain_text("Grey calls")
