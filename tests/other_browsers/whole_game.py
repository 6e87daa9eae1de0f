"""A game and its review in Firefox and WebKit, on both backends. `make browsers` runs this.

Each leaves pictures of the table and the review in its pytest folder.
"""

import time

import pytest

from tests.browser.test_site_start import DIGEST
from tests.other_browsers.drivers import Firefox, WebKit
from tests.serving import Server
from tests.static_site import StaticSite

SETUP = "/?seat=person&seat=master&seat=easy&window_s=none&mode=computer"
# The next thing to click, and where: a player who plays one card a turn and never calls.
NEXT_CLICK = """(() => {
  const usable = [...document.querySelectorAll("button:not([aria-disabled=true], :disabled)")];
  const reading = words => usable.find(button => words.test(button.textContent));
  const turn = document.querySelector("main.on-turn [aria-label^='Your hand']");
  const target = reading(/^Review$/) ?? reading(/^(Deal$|Play on$|Play \\d)/)
    ?? (turn?.querySelector("[aria-pressed=true]") ? null : turn?.querySelector("button"));
  if (!target) return null;
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + 12, box.y + 20];
  return target.contains(document.elementFromPoint(x, y)) ? [target.textContent, x, y] : null;
})()"""


def wait_for(browser, expression):
    for _ in range(600):
        if found := browser.evaluate(expression):
            return found
        time.sleep(0.05)
    pytest.fail(f"The page stays at: {browser.evaluate('document.body.innerText')!r}")


def snapshot_kept(browser):
    """Its digest. A start that did not restore it would make another."""
    browser.evaluate(f"!!({DIGEST})().then(digest => window.digest = digest)")
    return wait_for(browser, "window.digest ?? null")


@pytest.mark.parametrize("backend", [Server, StaticSite])
@pytest.mark.parametrize("program", [Firefox, WebKit])
def test_a_whole_game_with_a_reload_and_its_review(tmp_path, program, backend):
    (home := tmp_path / "home").mkdir()
    with backend(tmp_path, tempo=0.01) as host, program.started(home) as browser:
        browser.open(host.url + SETUP)
        clicked = []
        while "Review" not in clicked:
            words, x, y = wait_for(browser, NEXT_CLICK)
            browser.click(x, y)
            if words == "Deal":
                wait_for(browser, "!!document.querySelector('main[data-phase]')")
            clicked.append(words)
            if len(clicked) == 10:
                (tmp_path / "table.png").write_bytes(browser.screenshot())
                keeps_one = backend is StaticSite and browser.evaluate("!!navigator.storage")
                made = keeps_one and snapshot_kept(browser)
                browser.reload()
        wait_for(browser, "document.body.innerText.includes('Boldest bluff')")
        (tmp_path / "review.png").write_bytes(browser.screenshot())
        assert not made or snapshot_kept(browser) == made
    assert sum(words.startswith("Play 1") for words in clicked) > 3
