"""Games played from the deal to the result, in every mode and under every preset."""

import pytest
from playwright.sync_api import expect

from idoubtit.engine.rules import PRESETS
from idoubtit.text import Message
from tests.browser.driving import (
    FEW_CARDS,
    Finger,
    Keyboard,
    button,
    card,
    card_names,
    expect_accessible,
    expect_soon,
    on_both_backends,
    open_table,
    play,
    play_to_the_end,
    press_keys,
    result,
)
from tests.browser.visiting import house_rules, radio

SHORT_HANDS = ["AS QH", "AC KH", "KS QS"]


@pytest.mark.slow
@pytest.mark.parametrize(("player", "backend"), [(Finger, "site"), (Keyboard, "server")])
def test_a_whole_game_against_the_computer(serve, page, player):
    open_table(page, serve(tempo=0.01))
    asked = play_to_the_end(page, player)
    assert {"play", "answer"} <= set(asked)
    expect(result(page).get_by_role("row")).to_have_count(4)
    expect(button(page, "Play again")).to_be_focused()

    player(page).press("Play again")
    expect(result(page)).to_be_hidden()
    expect_soon(page, lambda: len(card_names(page)) in (17, 18), True)


@pytest.mark.slow
@pytest.mark.parametrize(("people", "players", "backend"), [(2, 3, "site"), (4, 4, "server")])
def test_a_whole_game_on_one_device(serve, page, people, players):
    # Four people are dealt the whole pack; two, who have a computer player too, a few cards each.
    server = serve(tempo=0.01, hands=FEW_CARDS)
    open_table(page, server, people=people, rules={"players": players})
    asked = play_to_the_end(page, cards_a_turn=4, calls_every=11)
    assert asked.count("cover") == asked.count("play") > people
    expect(result(page).get_by_role("row")).to_have_count(players + 1)


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize("backend", ["site"])
def test_each_kind_of_preset_is_played_to_its_end(serve, page):
    """Two people pass the device, and a computer player has the third seat.

    One page plays them all, so that Python starts once. It has only the modules that were packed.
    """
    site = serve(tempo=0.01, hands=SHORT_HANDS)
    page.goto(f"{site.url}/?seat=person&seat=person&seat=medium&window_s=none&mode=device")
    # These bring no control and no code that the rest lack, and are played to the end in memory.
    alike = "pagat", "down", "same-up-or-down", "passing", "one-card-bluff", "mentiroso"
    for preset in (each for each in PRESETS if each not in alike):
        title = str(Message(f"preset-{preset}"))
        house_rules(page).tap()
        is_variation = preset == "russian"  # of the one before it
        (page.get_by_role("checkbox", name=title) if is_variation else radio(page, title)).tap()
        button(page, "Done").tap()
        expect(house_rules(page)).to_contain_text(title)
        button(page, "Deal").tap()
        assert play_to_the_end(page, Keyboard, calls_every=4).count("play") >= 2, preset
        expect(result(page)).to_contain_text("1st")
        button(page, "Change set-up").tap()


@on_both_backends
def test_the_guided_game_teaches_by_doing(serve, page):
    open_table(page, serve(tempo=0.01), kind="lesson")
    coach = page.get_by_role("region", name="Coach")
    expect(coach).to_contain_text("Step 1 of 7")
    expect(card(page, "ace of .*suggested")).to_have_count(2)
    expect_accessible(page)

    play(page, "7 of spades")
    expect(page.get_by_role("alert")).to_contain_text("pick just the cards that the step names")
    play(page, "7 of spades", "ace of hearts", "ace of spades")
    finger = Finger(page)
    expect(coach).to_contain_text("That was true")
    press_keys(page, "n")
    for line, answer in ("Purple must claim", finger.let_go), ("Green must claim", finger.call):
        expect(coach).to_contain_text(line)
        finger.press("Next")
        expect(button(page, "Play on")).to_be_visible()
        assert page.get_by_role("alert").count() == 0
        answer()
    expect(coach).to_contain_text("Caught!")
    expect_accessible(page)
    finger.press("Next")
    expect(coach).to_contain_text("you must bluff")
    play(page, "3 of clubs", "3 of diamonds", "3 of hearts")
    expect(card(page, "3 of clubs")).to_have_count(0)
    play_to_the_end(page, calls_every=99)
    expect(result(page)).to_have_accessible_name("You win!")
    expect(result(page)).to_contain_text("You got away with your one lie")

    button(page, "Review").tap()
    page.wait_for_url("**/review/*")


def test_the_guided_game_can_be_skipped(serve, page):
    open_table(page, serve(tempo=0.01), kind="lesson")
    button(page, "Skip").tap()
    expect(button(page, "Deal")).to_be_visible()
