"""A second or late tap presses nothing new, on any screen that follows another."""

import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from idoubtit import Rules
from tests.browser.driving import (
    button,
    card,
    double_tap,
    hand,
    hold_requests,
    open_table,
    play,
    press_keys,
    timers_held,
    wait_for_effects,
)

BELIEVING = {"sequence": "same", "believe": True}
TABLES = {
    "phone": ((320, 568), {}),
    "phone on its side, believing": ((568, 320), BELIEVING),
    "tablet, believing": ((768, 1024), BELIEVING),
    "desktop": ((1440, 900), {}),
}
HANDS = ["AS 9S", "KD TD", "QH JH"]
FOR_THE_NEXT_PERSON = re.compile(r"Show my cards|Cheat! \(|Look at|I believe|Play on")

# Notes what a tap would press, at points all over each control.
NOTE_CONTROLS = """() => {
  window.pressedAt = (x, y) =>
    document.elementFromPoint(x, y)
      ?.closest("button:not([aria-disabled=true]), a, input:enabled, select");
  window.noted = [];
  for (const control of document.querySelectorAll("button, a, input, select")) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    for (let x = left + 2; x < right; x += 20)
      for (const y of [top + 2, (top + bottom) / 2, bottom - 2])
        if (pressedAt(x, y) === control) noted.push([x, y, control]);
  }
}"""
# The names of the controls that a tap would now press, where one that has gone was.
SUCCESSORS = """() => {
  const dialog = document.querySelector("dialog[open]");
  const gone = was => !was.isConnected || (dialog && !dialog.contains(was));
  const found = noted.map(([x, y, was]) => gone(was) && pressedAt(x, y)).filter(Boolean);
  return [...new Set(found.map(each => each.ariaLabel ?? each.textContent))];
}"""

# What is pressed, and a button of the screen that follows.
OVER_THE_COVER = [
    ("Pause", "Resume"),
    ("Resume", "Show my cards"),
    ("Menu", "Leave game"),
    ("Leave game", "Cancel"),
    ("Cancel", "Show my cards"),
]
A_TURN = [
    ("Show my cards", "Hide cards"),
    ("Hide cards", "Show my cards"),
    ("Show my cards", "Hide cards"),
    ("History", "Close"),
    ("Close", "Show my cards"),
    ("Show my cards", "Hide cards"),
    ("ace of spades", "Play 1"),
    ("Play 1", "Play on"),
]
ANSWERING = [
    ("Look at my cards (Purple)", "Show my cards"),
    ("Back", "Play on"),
    ("Look at my cards (Purple)", "Show my cards"),
    ("Show my cards", "Hide cards"),
    ("Hide cards", "Look at my cards (Purple)"),
    ("Pause", "Resume"),
    ("Resume", "Play on"),
    ("Play on", "Show my cards"),
]
TO_THE_END = [
    ("Show my cards", "Hide cards"),
    ("king of diamonds", "Play 1"),
    ("10 of diamonds", "Play 2"),
    ("Play 2", "Play on"),
    ("Play on", "Play again"),
    ("Play again", "Show my cards"),
]
WALK = OVER_THE_COVER + A_TURN + ANSWERING + TO_THE_END


def starting(page, name):
    return button(page, re.compile(f"^{re.escape(name)}"))


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=HANDS)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "rules"), TABLES.values(), ids=TABLES)
def test_no_screen_takes_a_tap_that_was_meant_for_the_one_before(server, new_page, rules, size):
    page = new_page(size)
    open_table(page, server, people=3, rules=rules)
    expect(button(page, "Show my cards")).to_be_visible()
    replacing = set()
    with timers_held(page) as let_pass:
        for pressed, following in WALK:
            page.evaluate(NOTE_CONTROLS)
            starting(page, pressed).tap()
            if following == "Play again":  # The result waits half a second to open.
                expect(page.locator("[data-phase=over]")).to_be_visible()
                while not button(page, following).count():
                    let_pass(500)
            expect(starting(page, following)).to_be_visible()
            if following != "Play again":
                assert page.evaluate(SUCCESSORS) == [], pressed
            let_pass(1200)
            if not hand(page).count():
                late = page.evaluate(SUCCESSORS)
                assert list(filter(FOR_THE_NEXT_PERSON.match, late)) == [], pressed
            while page.locator("[data-waiting], .shared-answers [aria-disabled=true]").count():
                let_pass(2050)
            replacing.update(page.evaluate(SUCCESSORS))
    # Without the wait, these would have been pressed.
    assert "Show my cards" in replacing
    assert any(name.startswith(("Cheat!", "I believe")) for name in replacing)


def test_a_double_tap_on_a_backdrop_only_opens_or_only_closes(server, page):
    open_table(page, server, people=3)
    expect(button(page, "Show my cards")).to_be_visible()
    double_tap(page, button(page, "Pause"), between=button(page, "Resume"))
    box = page.locator(".cover > .primary").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] - 2
    with timers_held(page) as let_pass:
        expect(button(page, "Resume")).to_be_visible()
        page.touchscreen.tap(*spot)
        expect(page.get_by_role("dialog")).to_have_count(0)
        let_pass(900)
        page.evaluate("addEventListener('click', e => { window.hit = e.target.closest('button') })")
        page.touchscreen.tap(*spot)
        assert page.evaluate("hit") is None


def test_a_tap_is_taken_soon_after_the_control_with_the_focus_went_from_elsewhere(server, page):
    page.goto(server.url)
    with timers_held(page) as let_pass:
        button(page, "Deal").tap()
        card(page, "9 of spades").focus()
        wait_for_effects(page)
        let_pass(1250)
        page.go_back()
        page.get_by_role("link", name="The tour").tap()
        expect(page).to_have_url(re.compile("/tour"))


@pytest.mark.parametrize("pressed", ["Hide cards", "Pause", "Play 1"])
def test_a_hand_is_hidden_with_the_connection_down(server, page, pressed):
    sockets, down = [], []

    def relay(socket):
        if down:
            socket.close()
        else:
            sockets.append(socket)
            socket.connect_to_server()

    page.route_web_socket(re.compile(""), relay)
    open_table(page, server, people=3)
    button(page, "Show my cards").tap()
    card(page, "ace of spades").tap()
    down.append(True)
    sockets[-1].close()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    starting(page, pressed).tap()
    expect(hand(page)).to_have_count(0)
    expect(page.locator(".cover")).to_be_visible()


def test_the_last_answer_under_russian_rules_says_that_it_loses(serve, page):
    rules = asdict(Rules.preset("russian", players=2))
    open_table(page, serve(tempo=0.01, hands=["AS 9S", "KD"]), people=2, rules=rules)
    button(page, "Show my cards").tap()
    play(page, "ace of spades")
    expect(button(page, "Play on")).to_have_accessible_description("add cards")
    button(page, "Play on").tap()
    button(page, "Show my cards").tap()
    play(page, "king of diamonds")
    expect(button(page, "Play on")).to_have_accessible_description("you lose")


def test_a_deal_that_is_slow_to_come_leaves_the_reader_of_how_to_play_there(server, page):
    request = hold_requests(page, "**/api/tables")
    page.goto(server.url)
    button(page, "Deal").tap()
    page.get_by_role("link", name="How to play").tap()
    expect(page).to_have_url(re.compile("how-to-play"))
    with page.expect_response("**/api/tables") as opened:
        request().continue_()
    assert opened.value.json()["code"]
    page.evaluate("fetch('/healthz').then(answer => answer.text())")  # the page has read it by then
    assert page.evaluate("location.pathname") == "/how-to-play"


@pytest.mark.parametrize(("size", "key"), [((320, 568), None), ((568, 320), "Escape")])
def test_cutting_an_interlude_short_is_nowhere_near_the_moves(new_page, serve, size, key):
    page = new_page(size)
    open_table(page, serve(hands=HANDS, tempo=1000))
    skip, moves = button(page, "Skip").bounding_box(), page.locator(".player-area").bounding_box()
    assert (
        skip["y"] + skip["height"] + 10 < moves["y"] or skip["x"] + skip["width"] + 10 < moves["x"]
    )
    hand(page).get_by_role("button").first.tap(position={"x": 12, "y": 20})
    if key:
        press_keys(page, key)
    else:
        double_tap(page, button(page, "Skip"), between=page.locator(".on-turn"))
    expect(button(page, re.compile("^Play 1"))).to_be_enabled()
