"""The review in a browser: from a game's result, from a shared link, and from a file."""

import re

import pytest
from playwright.sync_api import expect

from idoubtit import Rules
from idoubtit.engine.record_file import dump_record, load_records
from tests.browser.driving import (
    button,
    card,
    expect_accessible,
    expect_soon,
    frames_sent,
    hold_requests,
    hurry,
    open_table,
    play_and_finish,
    press_keys,
    sit_at,
)
from tests.devices import deal, room
from tests.review.games import played, review, short_game
from tests.static_site import StaticSite

HANDS = ["AS", "2C 2D 9H", "3C 3D KH"]
GAME = dump_record(short_game(names=["Ann", "<b>Ben</b>", "Cy"], computers=[None, None, "hard"]))


@pytest.fixture
def server(serve):
    return serve(hands=HANDS)


def win(page):
    play_and_finish(page, "ace of spades")


def choose_file(page, data):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Choose a file").set_input_files(file)


def open_file(page, server, data=GAME):
    page.goto(f"{server.url}{'/#' if isinstance(server, StaticSite) else ''}/review")
    choose_file(page, data)
    expect_step(page, "The cards were dealt")


def expect_step(page, text):
    expect(page.get_by_role("region", name="This step")).to_contain_text(text)


def show(page, panel):
    button(page, panel).click()


@pytest.mark.slow
def test_from_the_result_to_the_review_to_a_friend_and_the_next_game(new_page, server):
    page = new_page()
    open_table(page, server)
    table = page.url
    win(page)
    button(page, "Review").tap()
    expect(page.get_by_role("heading", name="You won in one turn.")).to_be_visible()
    expect(page.get_by_role("img", name="two 2s, one 9")).to_be_visible()
    button(page, "Step on").tap()
    expect_step(page, "You claimed one ace as a last play, and it was true.")
    show(page, "Computers")
    expect(page.get_by_text("Of the four aces, it holds none").first).to_be_visible()

    page.reload()
    expect_step(page, "You claimed one ace as a last play")
    expect(button(page, "Computers")).to_have_attribute("aria-pressed", "true")

    button(page, "Share").tap()
    link = page.get_by_label("Link to this review").input_value()
    assert link == page.url
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").tap()
    (record,) = load_records(download.value.path().read_bytes())
    assert record.places == [0]
    expect_accessible(page)
    button(page, "Close").tap()

    friend = new_page()
    request = hold_requests(friend, "**/api/games/*", times=1)
    friend.goto(link)
    expect(friend.get_by_role("heading", name="Turning the cards over")).to_be_visible()
    expect_accessible(friend)
    request().continue_()
    expect(friend.get_by_role("heading", name="Orange won in one turn.")).to_be_visible()
    expect(friend.get_by_role("link", name="Play Cheat")).to_be_visible()
    friend.goto(f"{link}x")
    expect(friend.get_by_text("There is no finished game at this link")).to_be_visible()

    button(page, "Play again").tap()
    expect(page).to_have_url(table)
    expect(page.get_by_role("main")).to_have_attribute("data-phase", "turn")


def reviewing_in_a_room(page, server, seat):
    """Ann, the host, wins. Then the person in `seat` opens the review in `page`."""
    ann, _, cyd = people = room(server, "Ann", "Bob", "Cyd")
    deal(people)
    ann.play("AS", "A")
    cyd.until_phase("window").do("call", play=cyd.game["play"])
    people[seat].close()
    sit_at(page, server, {"code": people[seat].code, "token": people[seat].token}, "room")
    button(page, "Review").tap()
    return people


def test_a_host_who_is_reading_the_review_is_not_idle(page, server):
    sent = frames_sent(page)
    reviewing_in_a_room(page, server, seat=0)
    expect(page.get_by_role("link", name="Back to room")).to_be_visible()
    assert not any('"back"' in frame for frame in sent)
    button(page, "Step on").tap()
    expect_soon(page, lambda: any('"back"' in frame for frame in sent), True)


def test_a_guest_in_the_review_stays_in_the_room_and_is_taken_back_for_the_next_game(page, server):
    ann, bob, _ = reviewing_in_a_room(page, server, seat=1)
    back = page.get_by_role("link", name="Back to room")
    expect(back).to_have_attribute("href", f"/t/{bob.code}")

    ann.drain()
    ann.do("deal", game=ann.room["games"])
    expect(card(page, "9 of hearts")).to_be_visible()
    page.goto(f"{server.url}/you")
    expect(page.get_by_role("row", name="Online 1 0 0 0")).to_be_visible()


def test_keys_move_through_the_game(new_page, server):
    page = new_page((1440, 900), has_touch=False)
    open_file(page, server)
    timeline = page.get_by_role("slider", name="Timeline")
    show(page, "Computers")
    for key, text, turn in [
        ("ArrowRight", "Ann claimed one ace", 1),
        ("h", "<b>Ben</b> claimed two 2s, but put down two 9s.", 2),
        ("h", "You held three 3s, so two more could not be true.", 3),
        ("End", "Ann won.", 7),
        ("ArrowRight", "Ann won.", 7),
        ("ArrowLeft", "as a last play", 7),
    ]:
        press_keys(page, key)
        expect_step(page, text)
        expect(timeline).to_have_attribute("aria-valuetext", f"Turn {turn} of 7")
    timeline.press("ArrowLeft")
    expect_step(page, "Cy claimed one 6")

    hurry(page, 1_900)  # each step of playing through
    press_keys(page, "p")
    expect_step(page, "Ann won.")
    expect(button(page, "Play through")).to_be_visible()
    expect_accessible(page)


def test_next_bluff_goes_round_the_bluffs_and_a_reload_keeps_the_file_and_the_step(page, server):
    bluffs = [step.text for step in review(short_game()).steps if "but put down" in step.text]
    assert len(bluffs) > 1
    open_file(page, server, dump_record(short_game()))
    for text in bluffs:
        button(page, "Next bluff").tap()
        expect_step(page, text)
    page.reload()
    expect_step(page, bluffs[-1])
    press_keys(page, "b")
    expect_step(page, bluffs[0])
    button(page, "Close").tap()
    choose_file(page, GAME)
    expect_step(page, "The cards were dealt")


def test_a_finger_scrubs_swipes_and_picks_a_highlight(page, server):
    open_file(page, server)
    # Taps come before drags, since Chromium may take a tap after a flick as only stopping it.
    button(page, re.compile("^Costliest call")).tap()
    expect_step(page, "Cy called a true play, and took two cards.")
    expect(page.locator(".face-up-table")).to_be_in_viewport(ratio=0.99)

    track = page.locator(".timeline-track")
    box = track.bounding_box()
    track.tap(position={"x": box["width"] / 2, "y": 20})
    expect_step(page, "Ann claimed one 4")

    touch = page.context.new_cdp_session(page)

    def drag(y, *xs):
        for kind, x in zip(["touchStart", *["touchMove"] * len(xs)], xs, strict=False):
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    drag(box["y"] + 20, 100, 200, 300, 359)
    expect_step(page, "Ann won.")
    drag(200, 100, 150, 200)
    expect_step(page, "as a last play")

    for panel in "Computers", "Figures", "Highlights":
        show(page, panel)
        expect(page.locator(".findings h2").first).to_be_in_viewport(ratio=1)
        expect_accessible(page)


def test_a_file_is_told_what_is_wrong_with_it_and_opens_once_mended(page, server, tmp_path):
    page.goto(f"{server.url}/review")
    file = tmp_path / "game.json"
    for data, cause in (GAME[:-9], "not valid JSON"), (b" " * 2**23, "the limit is 2 MB"):
        file.write_bytes(data)
        page.get_by_label("Choose a file").set_input_files(file)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    expect_accessible(page)
    choose_file(page, (GAME + dump_record(short_game())).decode().encode("utf-16"))
    expect(page.get_by_role("heading", name="Ann won in seven turns.")).to_be_visible()
    page.get_by_label("Game, of 2").select_option(label="Game 2")
    expect(page.get_by_role("heading", name="Orange won in seven turns.")).to_be_visible()


# What sticks out of the page sideways, or out of the space that its hand or pile was given.
MISFITS = """() => {
  const outside = (inner, outer) => {
    const [a, b] = [inner, outer].map(element => element.getBoundingClientRect());
    return a.left < b.left - 1 || a.right > b.right + 1 || a.bottom > b.bottom + 1;
  };
  const cards = [...document.querySelectorAll(".face-up-cards svg")];
  const misfits = cards.filter(card => outside(card, card.closest(".face-up-cards")));
  return [misfits.length, document.documentElement.scrollWidth - innerWidth];
}"""


def test_ten_open_hands_from_two_packs_fit_every_screen(page, server):
    record = played(Rules(players=10, packs=2), [None, *["easy"] * 9], seed=1)
    open_file(page, server, dump_record(record))
    button(page, re.compile("^Best catch")).tap()
    expect_step(page, "Best catch")
    for width, height in (320, 568), (568, 320), (640, 360), (768, 1024), (1366, 625), (1440, 900):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => ({MISFITS})().every(count => count <= 0)")
        expect(page.locator(".face-up-seat")).to_have_count(10)
        page.evaluate("scrollTo(0, 0)")
        for part in ".face-up-table", ".timeline", ".replay-controls", ".caption-text":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_card_that_is_shown_by_its_corner_has_its_rank_drawn(page, server):
    open_file(page, server, dump_record(played(Rules(players=6), ["easy"] * 6, 1)))
    expect(page.locator(".corner .card-rank").first).not_to_have_css("stroke", "none")
