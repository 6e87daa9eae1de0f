"""Every card and control takes a tap at its middle, and no word is covered, in any window or font.

Each table is dealt once and then measured at every size in two fonts, which keeps the grid quick.
"""

from dataclasses import asdict
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from idoubtit import Rules
from tests.browser import fonts
from tests.browser.driving import (
    button,
    expect_phase,
    hand,
    open_table,
    play_button,
    result,
    timers_held,
)
from tests.browser.held_reveal import end_reveal, hold_next_reveal, show_reveal
from tests.browser.test_big_hands import hands
from tests.browser.visiting import house_rules

MEASURE = Path(__file__).with_name("measure.js").read_text()
# Width, height, and the size of text in percent.
ROOMY = [(320, 568, 100), (360, 640, 100), (568, 320, 100), (768, 1024, 100), (1440, 900, 100)]
# These may scroll: a folded phone, 400% zoom, small and shallow windows, and large text.
CRAMPED = [(280, 653, 100), (320, 256, 100), (700, 600, 100), (640, 300, 100), (390, 664, 150)]
FONTS = {"narrow": fonts.NARROW, "wide": fonts.WIDE}
NAMES = "Maximiliana Featherstone", "Bo", "Christopher"


@pytest.fixture
def page(page):
    page.add_init_script(fonts.adding(*FONTS.values()))
    return page


def measure(page, selector=".button"):
    """Fail on any fault. Returns, by size and font, the edges of what `selector` finds."""
    faults, places = {}, {}
    for width, height, text in ROOMY + CRAMPED:
        page.set_viewport_size({"width": width, "height": height})
        for name, font in FONTS.items():
            found = page.evaluate(fonts.using(font) + MEASURE, [selector, text])
            if (width, height, text) in ROOMY:
                places[width, height, name] = found["places"]
                found["faults"] += ["scrolls"] * found["scrolls"]
            if found["faults"]:
                faults[width, height, text, name] = found["faults"]
    assert not faults, "\n".join(f"{where}: {what}" for where, what in faults.items())
    assert all(places.values())
    page.set_viewport_size({"width": 360, "height": 640})
    return places


def share_a_place(these, those):
    return any(
        min(a["right"], b["right"]) > max(a["left"], b["left"])
        and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])
        for a, b in product(these, those)
    )


def covers(page, *selectors):
    """Whether anything that one selector finds shares a place with anything that the other does."""
    edges = "all => all.map(each => each.getBoundingClientRect().toJSON())"
    these, those = (page.locator(selector).evaluate_all(edges) for selector in selectors)
    assert these
    assert those
    return share_a_place(these, those)


def overlapping(these, those):
    """The sizes at which any of `these` shares a place with any of `those`."""
    return [size for size in these if share_a_place(these[size], those[size])]


@pytest.mark.parametrize(
    ("rules", "held"),
    [
        (Rules(players=6, sneaky=True, passing=True), 40),
        (Rules.preset("fujian", players=10, packs=4), 150),
    ],
    ids=["sneaky", "four packs"],
)
def test_a_hand_with_cards_picked(serve, page, rules, held):
    open_table(page, serve(tempo=0.01, hands=hands(rules, held)), rules=asdict(rules))
    expect_phase(page, "turn")
    page.get_by_role("button", name="Pick all").tap()
    hand(page).get_by_role("button").last.tap()
    measure(page)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["classic", "veryu"])
def test_calling_never_takes_the_place_of_play(serve, page, preset):
    rules = Rules.preset(preset, players=2)
    open_table(page, serve(tempo=0.01, hands=hands(rules, 18)), rules=asdict(rules))
    hand(page).get_by_role("button").first.tap()
    expect(play_button(page)).to_be_enabled()
    play = measure(page, ".play")
    play_button(page).tap()
    expect(button(page, "Play on")).to_be_visible()
    assert overlapping(play, measure(page, ".call")) == []


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "people"), [("classic", 4), ("classic", 10), ("veryu", 3)])
def test_one_device_from_cover_to_cover(serve, page, preset, people):
    rules = Rules.preset(preset, players=people)
    server = serve(tempo=0.01, hands=hands(rules, 12))
    open_table(
        page, server, people=people, names=NAMES, rules=asdict(rules), call_word="i-doubt-it"
    )
    expect(button(page, "Show my cards")).to_be_visible()
    page.keyboard.press("Shift")  # Shows the buttons' key letters.
    show = measure(page, ".cover > .primary")

    button(page, "Show my cards").tap()
    page.get_by_role("button", name="Pick all").tap()
    play_button(page).tap()
    expect(button(page, "Play on")).to_be_enabled()
    assert overlapping(show, measure(page)) == []

    button(page, "Play on").tap()
    button(page, "Show my cards").tap()
    expect(hand(page)).to_be_visible()
    assert overlapping(show, measure(page)) == []


def test_a_notice_over_a_big_hand_moves_nothing_on_a_small_phone(serve, new_page):
    page = new_page((320, 568))
    open_table(page, serve(tempo=0.01, hands=hands(Rules(), 30)))
    expect_phase(page, "turn")
    place = page.locator(".actions").bounding_box()
    with timers_held(page):
        page.get_by_role("button", name="Sort").tap()
        expect(page.locator(".toast")).to_be_visible()
        assert page.locator(".actions").bounding_box() == place
        assert not covers(page, ".toast", "[aria-label=Menu], [aria-label=Pause]")


def test_the_guided_game(serve, page):
    open_table(page, serve(tempo=0.01), kind="lesson")
    expect_phase(page, "turn")
    expect(page.locator(".coach")).to_be_visible()
    measure(page)


@pytest.mark.slow
def test_ten_people_see_a_reveal_and_the_result(serve, page):
    dealt = ["AS AH AD AC", *(f"{rank}S {rank}H" for rank in "23456789T")]
    server = serve(tempo=0.01, hands=dealt)
    open_table(page, server, people=10, names=NAMES, rules={"players": 10}, forfeit="Sing a song")
    button(page, "Show my cards").tap()
    button(page, "Pick all aces").tap()
    play_button(page).tap()
    expect(button(page, "Cheat! (Bo)")).to_be_enabled()
    hold_next_reveal(page)
    with timers_held(page):  # or the toast would go
        button(page, "Cheat! (Bo)").tap()
        show_reveal(page, "verdict")
        expect(page.locator(".reveal-mark")).to_have_count(4)
        expect(page.locator(".toast")).to_be_visible()
        bar, toast = (page.locator(part).bounding_box() for part in (".top-bar", ".toast"))
        assert toast["y"] >= bar["y"] + bar["height"]
        measure(page)
    end_reveal(page)
    expect(result(page)).to_be_visible()
    measure(page)
    expect(result(page).get_by_role("heading")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize("people", [2, 10])
def test_a_wide_claim_leaves_the_cards_set_aside_in_sight(serve, page, people):
    rules = Rules(players=people, packs=2, max_cards=8, set_aside=12)
    dealt = ["AS AH AD AC " * 2 + "KS", *(f"{rank}S {rank}H" for rank in "23456789T"[: people - 1])]
    open_table(page, serve(tempo=0.01, hands=dealt), people=people, rules=asdict(rules))
    button(page, "Show my cards").tap()
    button(page, "Pick all aces").tap()
    play_button(page).tap()
    expect(page.locator(".claimed")).to_have_count(8)
    expect(page.locator(".set-aside")).to_have_text("12 aside")
    measure(page)


def test_names_that_begin_alike_keep_their_ends_where_they_do_not_fit(serve, page):
    names = "Bo", "Christopher Alexander", "Christopher Alexandra"
    open_table(page, serve(tempo=0.01), people=10, names=names, rules={"players": 10})
    ends = [page.locator(f".name-shortened [data-text={end}]") for end in ("er", "ra")]
    for font, end in product(FONTS.values(), ends):
        page.evaluate(fonts.using(font))
        expect(end).to_be_in_viewport(ratio=0.95)
        assert end.evaluate("end => end.scrollWidth <= end.clientWidth")
    page.set_viewport_size({"width": 1440, "height": 900})
    page.evaluate(fonts.using(fonts.NARROW))
    expect(ends[0]).not_to_be_in_viewport()


def test_the_start_page_and_house_rules_full_of_advice(serve, page):
    seats = "&seat=person" + "&seat=master" * 5
    page.goto(f"{serve().url}/?pack_size=36&sneaky=on&finish=places{seats}&mode=computer")
    expect(page.locator(".offer")).to_be_visible()
    measure(page)
    house_rules(page).tap()
    expect(page.locator("dialog .note")).to_have_count(3)
    forms = measure(page, ".house-rules-part")
    assert min(form["height"] for [form] in forms.values()) >= 140
