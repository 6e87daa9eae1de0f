"""Today's deal, a review's deal played again, and the offer of another level."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from idoubtit.engine.record_file import dump_record
from idoubtit.table.known_deals import daily_cards
from tests.browser.driving import (
    button,
    card_names,
    expect_accessible,
    expect_phase,
    on_both_backends,
    open_table,
    play_and_finish,
    play_to_the_end,
    result,
    wait_for_effects,
)
from tests.browser.test_review import expect_step, open_file
from tests.review.games import play as turn
from tests.review.games import scripted

QUICK_WIN = ["AS", "2C 2D 9H", "3C 3D KH"]
SUNDAY = date(2027, 1, 3)
RANK_WORDS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


@pytest.fixture
def server(serve):
    return serve(hands=QUICK_WIN)


def link(page, name):
    return page.get_by_role("link", name=name, exact=isinstance(name, str))


def held(page):
    expect(page.locator(".held").first).to_be_visible()
    return sorted(name.split(",")[0] for name in card_names(page))


def hand_on(day):
    cards = daily_cards(day).hands[0]
    return sorted(f"{RANK_WORDS.get(rank, rank)} of {SUIT_WORDS[suit]}" for rank, suit in cards)


def open_today(page, server, day):
    wait_for_effects(page)
    page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 12, tzinfo=UTC))
    page.goto(f"{server.url}/")
    link(page, "Today's deal").tap()
    expect(page.get_by_role("list", name="Your opponents")).to_be_visible()


def win(page):
    play_and_finish(page, "ace of spades")


@on_both_backends
def test_todays_first_try_is_resumed_and_once_abandoned_still_counts(new_page, server):
    page = new_page(timezone_id="UTC")
    expected = hand_on(SUNDAY)
    open_today(page, server, SUNDAY)
    expect(page.get_by_role("list", name="Your opponents")).to_have_text("ExpertMaster")
    button(page, "Deal").tap()
    assert held(page) == expected
    table = page.url

    open_today(page, server, SUNDAY)
    link(page, "Resume game").tap()
    expect(page).to_have_url(table)
    button(page, "Menu").tap()
    button(page, "Leave game").tap()
    expect(page.get_by_role("dialog")).to_contain_text("another try will not count")
    button(page, "Leave").tap()
    link(page, "Today's deal").tap()
    expect(page.get_by_text("Your first try: not finished")).to_be_visible()
    expect_accessible(page)
    button(page, "Try again, not counted").tap()
    assert held(page) == expected
    open_today(page, server, SUNDAY)
    expect(page.get_by_text("Your first try: not finished")).to_be_visible()


def test_a_dated_link_gives_that_days_cards_the_next_morning(new_page, server):
    page = new_page(timezone_id="UTC")
    open_today(page, server, date(2027, 1, 4))
    page.goto(f"{server.url}/today/2027-01-06")
    expect(page.get_by_role("heading", name="Too early")).to_be_visible()
    page.goto(f"{server.url}/today/{SUNDAY}).")
    button(page, "Deal").tap()
    assert held(page) == hand_on(SUNDAY)
    open_today(page, server, date(2027, 1, 4))
    expect(button(page, "Deal")).to_be_visible()
    expect(page.get_by_text("Streak: 0 days")).to_be_visible()


@pytest.mark.slow
def test_a_streak_grows_by_the_day_and_moves_to_another_browser(new_page, server):
    page, other = new_page(timezone_id="UTC"), new_page(timezone_id="UTC")
    for day in date(2027, 1, 2), SUNDAY:
        open_today(page, server, day)
        button(page, "Deal").tap()
        page.wait_for_function(f"() => localStorage['cheat.dailies']?.includes('{day}')")
    page.goto(f"{server.url}/you")
    with page.expect_download() as saved:
        button(page, "Export").tap()

    open_today(other, server, SUNDAY)
    other.goto(f"{server.url}/you")
    other.locator("input[type=file]").set_input_files(saved.value.path())
    expect(other.get_by_text("Streak: 2 days")).to_be_visible()
    link(other, "Today's deal").tap()
    expect(button(other, "Try again, not counted")).to_be_visible()


@pytest.mark.slow
def test_a_shared_review_is_played_with_its_cards_and_not_counted(new_page, server):
    page, friend = new_page(), new_page()
    open_table(page, server)
    win(page)
    button(page, "Review").tap()
    button(page, "Share").tap()
    friend.goto(page.get_by_label("Link to this review").input_value())
    button(friend, "Play this deal").tap()
    win(friend)
    expect(result(friend)).to_contain_text("A replayed deal is not counted")
    button(friend, "Change set-up").tap()
    link(friend, "Your games").tap()
    expect(link(friend, re.compile("^You won Replayed deal against Medium"))).to_be_visible()
    expect(friend.get_by_text("Games won")).to_have_count(0)


@pytest.mark.slow
def test_three_wins_offer_the_next_level_which_is_then_remembered(page, server):
    open_table(page, server)
    for _ in range(2):
        win(page)
        expect(button(page, "Try Hard")).to_have_count(0)
        button(page, "Play again").tap()
    win(page)
    button(page, "Try Hard").tap()
    expect_phase(page, "turn")
    expect(page.locator("[data-seat] [data-level=hard]")).to_have_count(2)
    page.goto(server.url)
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()


def test_faces_are_the_same_after_a_bluff_as_after_a_true_play(new_page, serve):
    seen = []
    for purple in "AC 9H 9D", "2C 9H 9D":
        page = new_page()
        open_table(page, serve(hands=["KS KD", purple, "3C 3D KH"], first=1))
        expect(button(page, "Play on")).to_be_enabled()
        faces = page.locator("[data-seat] .portrait")
        expect(faces).to_have_count(2)
        seen.append(faces.evaluate_all("all => all.map(face => face.outerHTML)"))
    assert seen[0] == seen[1]


@pytest.mark.slow
@on_both_backends
def test_a_missed_finish_is_tried_from_its_position_and_not_counted(page, server):
    record = scripted(
        ["AS 7D 9C", "2C 5C 8C", "3C 6C 9D KD"],
        *[turn(0, "AS", "A"), turn(1, "2C", "2"), turn(2, "3C", "3")],
        *[turn(0, "7D", "4"), turn(1, "5C", "5"), turn(2, "6C", "6")],
        *[turn(0, "9C", "7", caller=2), turn(1, "8C", "8", caller=0)],
        computers=[None, "medium", "medium"],
    )
    open_file(page, server, dump_record(record))
    expect(page.get_by_role("list", name="Turn by turn")).to_contain_text("one 4 Bluff")
    expect_accessible(page)
    button(page, "Try from here").tap()
    plan = page.get_by_role("dialog", name="Your way to finish")
    expect(plan).to_contain_text("one 4 Bluff")
    page.reload()
    button(page, "Got it").tap()
    assert held(page) == ["7 of diamonds", "9 of clubs"]
    button(page, "Hint").tap()
    expect(plan.get_by_role("listitem")).to_have_count(2)
    button(page, "Got it").tap()

    # Two false cards as a last play are called, and lose.
    play_to_the_end(page, cards_a_turn=2)
    expect(page.get_by_role("dialog")).to_contain_text("Practice. Not counted.")
    button(page, "Try again").tap()
    button(page, "Got it").tap()
    assert held(page) == ["7 of diamonds", "9 of clubs"]
    play_to_the_end(page, cards_a_turn=2)
    button(page, "Review").tap()
    button(page, "Step on").tap()
    expect_step(page, "You claimed one ace, and it was true.")
