"""The controls that house rules bring. People hold every seat, so that each move is known."""

from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from idoubtit import Rules
from tests.browser.driving import (
    button,
    card,
    expect_accessible,
    hand,
    open_table,
    play,
    play_button,
    press_enter,
    press_keys,
    result,
)
from tests.browser.held_reveal import hold_next_reveal, show_reveal

HANDS = ["7H 7S 9D AS", "6C 8C KH", "7D TD QS"]


@pytest.fixture
def deal(serve, page):
    def deal(preset, *, hands=HANDS, people=3, forfeit="", tempo=0.01, **changes):
        rules = asdict(Rules.preset(preset, **changes))
        server = serve(tempo=tempo, hands=hands)
        open_table(page, server, people=people, rules=rules, forfeit=forfeit)
        if people > 1:
            button(page, "Show my cards").tap()
        expect(hand(page)).to_be_visible()

    return deal


def test_picked_cards_suggest_the_honest_claim_and_a_tap_or_key_changes_it(deal, page):
    deal("fujian")
    card(page, "7 of hearts").tap()
    card(page, "7 of spades").tap()
    expect(page.get_by_role("radio", name="7s")).to_be_checked()
    expect(page.get_by_text("All true")).to_be_visible()
    expect_accessible(page)
    press_keys(page, "ArrowUp")
    expect(play_button(page)).to_have_text("Play 2 as 8s")
    page.get_by_role("radio", name="queens").tap()
    expect(page.get_by_text("A bluff")).to_be_visible()
    button(page, "Play 2 as queens").tap()
    expect(page.get_by_role("log")).to_contain_text("Orange claims two queens")


def test_only_the_neighbouring_ranks_are_offered(deal, page):
    deal("up-or-down")
    play(page, "ace of spades")
    button(page, "Play on").tap()
    button(page, "Show my cards").tap()
    expect(page.get_by_role("radio", disabled=False)).to_have_count(2)
    expect(card(page, "king of hearts, due")).to_be_visible()


def test_claiming_fewer_cards_than_are_put_down(deal, page):
    deal("sneaky")
    card(page, "ace of spades").tap()
    card(page, "9 of diamonds").tap()
    press_keys(page, "-")
    expect(button(page, "Claim fewer")).to_be_disabled()
    expect_accessible(page)
    button(page, "Play 2 as one ace").tap()
    expect(page.locator("[data-seat='0'] .seat-count")).to_have_text("3 in hand")
    button(page, "Play on").tap()
    expect(page.get_by_role("alert")).to_have_text("Orange slips in 1 card more than claimed")
    expect(page.locator("[data-seat='0'] .seat-count")).to_have_text("2 in hand")


def test_the_pile_leaves_the_game_when_everyone_passes(deal, page):
    deal("bluff")
    expect(button(page, "Pass")).to_have_count(0)
    play(page, "7 of hearts")
    button(page, "Play on").tap()
    for _ in range(3):
        press_enter(button(page, "Show my cards"))
        expect(button(page, "Pass")).to_be_visible()
        press_keys(page, "x")
    expect(page.get_by_role("log")).to_contain_text("The pile of 1 leaves the game")
    expect(page.locator(".pile-count")).to_have_text("Pile 0")


def test_the_hand_of_someone_who_is_out_of_the_round_says_so(deal, page):
    page.set_viewport_size({"width": 320, "height": 568})
    deal("indian-bluff")
    play(page, "7 of hearts")
    button(page, "Play on").tap()
    button(page, "Show my cards").tap()
    button(page, "Pass").tap()
    button(page, "Show my cards").tap()
    play(page, "7 of diamonds")
    page.locator("[data-seat='1']").get_by_role("button", name="Look").tap()
    button(page, "Show my cards").tap()
    expect(page.locator(".hand-label").get_by_text("Passed")).to_be_visible()


def test_believing_a_bluff_costs_the_pile_and_the_forfeit(deal, page):
    deal("veryu", forfeit="<b>Sing</b>")
    play(page, "7 of hearts", "9 of diamonds")
    expect(page.get_by_text("Purple answers")).to_be_visible()
    expect_accessible(page)
    hold_next_reveal(page)
    button(page, "I believe").tap()
    show_reveal(page, "verdict")
    expect(page.get_by_role("log")).to_contain_text("Purple believes Orange’s two 7s. A bluff")
    expect(page.get_by_role("alert")).to_have_text("Forfeit (Purple): <b>Sing</b>")


@pytest.mark.slow
def test_a_person_who_is_out_may_skip_to_the_places(deal, page):
    long_game = ["AS", *(" ".join(rank + suit for rank in "23456789TJQK") for suit in "CD")]
    deal("classic", hands=long_game, people=1, tempo=0.3, finish="places")
    play(page, "ace of spades")
    expect(page.get_by_text("You went out 1st")).to_be_visible()
    button(page, "Skip to the end").tap()
    expect(result(page).get_by_role("row").nth(1)).to_have_text("You1st")
    expect(result(page).get_by_role("row").nth(2)).to_contain_text("2nd")
    expect_accessible(page)


def test_a_joker_is_ringed_and_counts_as_true(deal, page):
    deal("jokers", hands=["AS 5S XX", "2S", "3S"], people=1)
    card(page, "joker, due").tap()
    card(page, "ace of spades, due").tap()
    expect(page.get_by_text("All true")).to_be_visible()
    expect(play_button(page)).to_have_text("Play 2 as aces")


def test_a_set_is_announced_and_its_rank_struck_from_the_row(deal, page):
    deal("classic", hands=["5S 6S", "AC AD AH AS 2S", "3S"], people=1, discard_sets=True)
    expect(page.get_by_role("img", name="Rank due: 2s. Out of the game: aces")).to_be_visible()
    expect(page.locator(".rank.struck")).to_have_text("A")


def test_a_round_of_suits_is_led_face_up_and_the_card_stays_in_sight(deal, page):
    deal("menteur")
    expect(page.get_by_text("Orange’s lead: one card, face up", exact=True)).to_be_visible()
    expect(page.get_by_role("radio", name="clubs")).to_be_disabled()
    page.get_by_role("radio", name="hearts").tap()
    expect(card(page, "7 of hearts")).to_have_attribute("aria-pressed", "true")
    card(page, "9 of diamonds").tap()
    expect_accessible(page)
    button(page, "Play 1 as diamonds").tap()

    button(page, "Show my cards").tap()
    expect(page.get_by_role("img", name="Suit due: diamonds")).to_be_visible()
    play(page, "king of hearts")
    led = page.get_by_role("img", name="Led face up: 9 of diamonds")
    expect(led).to_be_visible()
    button(page, "Cheat! (Green)").tap()
    expect(page.get_by_role("log")).to_contain_text("Purple takes 2 cards")
    expect(led).to_have_count(0)
