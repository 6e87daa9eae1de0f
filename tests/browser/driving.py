"""Playing in a browser as a person would: by what is on the screen, with a finger or the keys."""

import json
import re
import shutil
import time
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.devices import web
from tests.serving import ROOT
from tests.static_site import StaticSite

# Both run the same Python. Starting it in a page costs more than most tests do, so this is only for
# what the site does its own way: addresses, reloads, storage and timers.
on_both_backends = pytest.mark.parametrize(
    "backend", ["server", pytest.param("site", marks=pytest.mark.slow)]
)

TIMEOUT_MS = 30_000
PHONE = (360, 640)
FEW_CARDS = ["AS AH 4C 4D 9S KD", "2D 2H 5C 8H JD", "3S 3H 6H TC QH"]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
_HURRY = """delays => {
  const start = setTimeout;
  window.setTimeout = (action, ms, ...rest) =>
    start(action, delays.includes(ms) ? ms / 10 : ms, ...rest);
}"""
# The page ignores second taps and late ones for a moment, and a shared device's Play on waits.
# A script need not sit those out. Tests of the guards use `timers_held`.
SHORTEN_DOUBLE_TAP_GUARD = f"({_HURRY})([500, 1250, 2050])"
FLAGS = [
    "--disable-audio-output",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--font-render-hinting=none",  # or the machine's settings would change the width of text
    "--js-flags=--liftoff-only",  # optimising Pyodide would double the cost of starting it
]


def chromium_path():
    """The Chromium on the PATH, or None for Playwright's. The headless shell is twice as quick."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


def launch(browser_type, *flags):
    return browser_type.launch(executable_path=chromium_path(), args=[*FLAGS, *flags])


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def hand(page):
    return page.get_by_role("group", name="Your hand")


def card(page, name):
    return hand(page).get_by_role("button", name=re.compile(f"^{name}"))


def play_button(page):
    return button(page, re.compile(r"^Play \d"))


def result(page):
    return page.get_by_role("dialog").filter(has=button(page, "Play again"))


def expect_phase(page, phase):
    expect(page.get_by_role("main")).to_have_attribute("data-phase", phase)


def play(page, *cards):
    """Wait for the turn, then pick these cards and play them."""
    for name in cards:
        card(page, name).first.click()
    play_button(page).click()


def play_and_finish(page, true_card):
    """Play this card, and once it has left the hand, play on to the end."""
    play(page, true_card)
    expect(card(page, true_card)).to_have_count(0)
    play_to_the_end(page)


def hurry(page, *delays_ms):
    """Make the page's timers of exactly these lengths ring ten times sooner, from now on."""
    page.evaluate(_HURRY, delays_ms)


def wait_for_controls(page):
    """Wait until no control is ignoring stray presses. A locator's tap or click does so itself."""
    page.wait_for_function("() => !document.querySelector('[data-waiting]')")


def wait_for_effects(page):
    """The page stores things, moves the focus and starts to listen just after it has drawn."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def press_keys(page, *keys):
    """Unlike a tap, a key waits for nothing by itself. First wait for the screen that it is for."""
    wait_for_effects(page)
    wait_for_controls(page)
    for key in keys:
        page.keyboard.press(key)


def press_enter(control):
    expect(control).to_be_enabled()
    wait_for_controls(control.page)
    control.press("Enter")


def expect_soon(page, read, expected):
    """For what no locator can wait for, such as a layout that follows a change of size."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while (found := read()) != expected:
        assert time.monotonic() < deadline, f"expected {expected}, and found {found}"
        page.wait_for_timeout(20)


def frames_sent(page):
    """A list that gains whatever the page's later sockets send."""
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    return sent


def hold_requests(page, pattern, **options):
    """Gives a function that waits for the first such request, to be continued or aborted."""
    held = []
    page.context.route(pattern, lambda route: held.append(route), **options)

    def first():
        expect_soon(page, lambda: bool(held), True)
        return held[0]

    return first


@contextmanager
def timers_held(page):
    """Hold back the page's slower timers, so that a slow machine cannot stretch a quick gesture.

    Gives a function that takes a time in milliseconds, and rings the timers within it.
    """
    wait_for_controls(page)
    page.evaluate("""() => {
      const [held, start, clear] = [new Map(), setTimeout, clearTimeout];
      window.setTimeout = (action, ms) => {
        if (!(ms >= 300)) return start(action, ms);
        const id = start(() => {});
        held.set(id, [action, ms]);
        return id;
      };
      window.clearTimeout = id => held.delete(id) || clear(id);
      window.ringTimers = passed => {
        for (const [id, [action, ms]] of [...held]) if (ms <= passed && held.delete(id)) action();
      };
      window.releaseTimers = () => {
        window.setTimeout = start;
        for (const [id, [action, ms]] of held) start(() => held.delete(id) && action(), ms);
      };
    }""")
    yield lambda ms: page.evaluate("ms => ringTimers(ms)", ms)
    page.evaluate("releaseTimers()")


def double_tap(page, target, *, between, after_ms=0):
    """Tap twice on one spot, the second time `after_ms` after `between` has come."""
    expect(target).to_be_enabled()
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with timers_held(page) as let_pass:
        page.touchscreen.tap(*spot)
        expect(between).to_be_visible()
        let_pass(after_ms)
        page.touchscreen.tap(*spot)


def set_hidden(page, hidden):
    """A headless browser's pages are never hidden, so this tells the page what a real one would."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def expect_accessible(page):
    """Fail on anything that axe-core finds."""
    wait_for_effects(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run(document, {resultTypes: ['violations']})")["violations"]
    assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in found] == []


def go_to_table(page, server, ticket, kind):
    """Open a table in `page`, as the device that holds `ticket`."""
    path = f"/{'t' if kind == 'room' else 'play'}/{ticket['code']}"
    page.add_init_script(
        f"if (location.pathname === '{path}') history.replaceState({json.dumps(ticket)}, '')"
    )
    page.goto(server.url + path)


def sit_at(page, server, ticket, kind="local"):
    """The same for a table that has been dealt, whose game it waits for."""
    go_to_table(page, server, ticket, kind)
    expect(page.locator("main[data-phase]")).to_be_visible()
    wait_for_effects(page)


def open_table(page, server, *, people=1, names=(), rules=None, kind="local", **options):
    """Deal a game on one device, skipping the start page. The window is untimed unless asked."""
    seats = [{"name": name} for name in names] + [{}] * (people - len(names))
    setup = {"rules": rules or {}, "seats": seats, "options": {"window_s": None} | options}
    if isinstance(server, StaticSite):
        return _open_by_link(page, server, kind, setup)
    body = {"kind": kind, "setup": setup}
    response = web.post(f"{server.url}/api/tables", json=body)
    assert response.status_code == 201, response.text
    return sit_at(page, server, response.json())


def _open_by_link(page, site, kind, setup):
    """The static site has no routes to call, so this goes by a set-up link and the start page."""
    fields, people = setup["rules"] | setup["options"], len(setup["seats"])
    words = {"True": "on", "False": "off", "None": "none"}
    seats = ["person"] * people + ["medium"] * (fields.pop("players", 3) - people)
    query = {name: words.get(str(value), value) for name, value in fields.items()}
    query |= {"seat": seats, "mode": "device" if people > 1 else "computer"}
    page.goto(f"{site.url}/?{urlencode(query, doseq=True)}")
    button(page, re.compile("Learn in a minute") if kind == "lesson" else "Deal").click()
    expect(page.locator("main[data-phase]")).to_be_visible()


# What the screen is asking for, once that differs from what it asked for last.
_NEXT_PROMPT = """last => {
  const usable = [...document.querySelectorAll("button:not([aria-disabled=true])")];
  const offers = words => usable.some(button => button.textContent === words);
  const table = document.querySelector("main[data-phase]");
  const ask =
    offers("Review") ? "result"
    : offers("Skip to the end") ? "skip"
    : offers("Show my cards") ? "cover"
    : offers("Next") ? `read-${table.dataset.phase}`
    : offers("Play on") ? "answer"
    : table?.matches(".on-turn") && table.querySelector(".held") ? "play"
    : null;
  const prompt = ask && `${ask} ${table.dataset.play}`;
  return prompt !== last && prompt;
}"""


class Finger:
    """Uses the touch screen alone."""

    def __init__(self, page):
        self.page = page

    def press(self, name):
        button(self.page, name).first.tap()

    def pick(self, positions):
        for position in positions:
            hand(self.page).get_by_role("button").nth(position).tap(position={"x": 12, "y": 20})

    def play(self):
        self.press(re.compile(r"^Play \d"))

    def call(self):
        self.press(re.compile("^Cheat!"))

    def let_go(self):
        self.press("Play on")


class Keyboard:
    """Uses keys alone, and checks at each step that the focus is where it should be."""

    def __init__(self, page):
        self.page = page

    def key(self, name):
        wait_for_controls(self.page)
        self.page.keyboard.press(name)

    def press(self, name):
        expect(button(self.page, name)).to_be_focused()
        self.key("Enter")

    def pick(self, positions):
        expect(self.page.locator("main:focus-within")).to_be_visible()
        self.key("Home")
        for before, position in zip([0, *positions], positions, strict=False):
            for _ in range(position - before):
                self.key("ArrowRight")
            self.key("Space")

    def play(self):
        self.key("Tab")
        self.press(re.compile(r"^Play \d"))

    def call(self):
        """On a shared device each person has a key of their own, which their button names."""
        first = button(self.page, re.compile("^Cheat!")).first
        self.key(first.get_attribute("aria-keyshortcuts").lower())

    def let_go(self):
        expect(button(self.page, "Play on")).to_be_enabled()
        self.key("n")


def card_names(page):
    cards = hand(page).get_by_role("button")
    cards.first.wait_for()
    return cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")


def play_to_the_end(page, player=Finger, *, cards_a_turn=1, calls_every=5):
    """Play the cards that are due, or else any; call now and then. Returns what was asked for."""
    player, prompt, asked = player(page), None, []
    while True:
        prompt = page.wait_for_function(_NEXT_PROMPT, arg=prompt).json_value()
        ask, play_number = prompt.split()
        asked.append(ask)
        if ask == "result":
            wait_for_effects(page)
            return asked
        if ask == "skip":
            # The computer players may finish by themselves first.
            button(page, "Skip to the end").evaluate_all("all => all.map(one => one.click())")
        elif ask == "cover":
            player.press("Show my cards")
        elif ask.startswith("read"):
            player.press("Next")
        elif ask == "answer":
            (player.let_go if int(play_number) % calls_every else player.call)()
        else:
            names = card_names(page)
            due = [position for position, name in enumerate(names) if ", due" in name]
            others = [position for position in range(len(names)) if position not in due]
            player.pick(sorted((due + others)[:cards_a_turn]))
            player.play()
