"""The static site's own copy of its files: offline, updated, cleared, and sent the wrong thing."""

import re

import pytest
from playwright.sync_api import expect

from idoubtit.engine.record_file import load_records
from tests.browser.driving import FEW_CARDS, button, card_names, hand, open_table, play_to_the_end
from tests.static_site import StaticSite
from tests.wording import words

pytestmark = pytest.mark.slow

QUICK = {"tempo": 0.01, "hands": FEW_CARDS}
AGAINST_MASTER = "/?seat=person&seat=master&seat=expert&window_s=none&mode=computer"
# A catalogue has two files.
LANGUAGES_KEPT = """async () => {
  for (; ; await new Promise(later => setTimeout(later, 50))) {
    const name = (await caches.keys()).find(name => !name.includes("snapshot"));
    const files = await (await caches.open(name)).keys();
    const codes = files.flatMap(({ url }) => url.match(/language-([a-z]+)-/)?.[1] ?? []);
    if (codes.length >= 2) return codes;
  }
}"""


def wait_until_kept(page):
    """The language is kept apart from the other files, and may come later."""
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page.evaluate(LANGUAGES_KEPT)


def update(page):
    """Have the browser fetch the new version: "installed", or "redundant" if it refused it."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const arriving = registration.installing ?? registration.waiting;
      while (arriving?.state === "installing")
        await new Promise(changed => arriving.onstatechange = changed);
      return arriving?.state ?? "redundant";
    }""")


def test_a_whole_game_and_its_review_after_the_host_has_stopped(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with StaticSite(tmp_path, **QUICK) as site:
        page.goto(f"{site.url}/")
        wait_until_kept(page)
    page.goto(site.url + AGAINST_MASTER)
    button(page, "Deal").tap()
    button(page, "Hint").tap()
    expect(page.get_by_text(re.compile("^Hint")).last).to_be_visible()
    page.reload()
    play_to_the_end(page, cards_a_turn=4, calls_every=99)
    button(page, "Review").tap()
    expect(page.get_by_role("slider")).to_be_visible()

    button(page, "Share").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").tap()
    (record,) = load_records(download.value.path().read_bytes())
    assert record.computers == [None, "master", "expert"]
    assert all(turn.thought.odds for turn in record.turns if turn.seat == 1)

    page.goto(f"{site.url}/#/you")
    page.reload()
    page.locator("a.recent-game").tap()
    expect(page.get_by_role("slider")).to_be_visible()


def test_a_new_version_waits_for_the_game_and_then_opens_it(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with StaticSite(tmp_path, **QUICK) as site:
        open_table(page, site)
        wait_until_kept(page)
        cards = card_names(page)

        site.publish(2)
        assert update(page) == "installed"
    body = page.locator("body")
    page.reload()
    expect(hand(page)).to_be_visible()
    assert body.get_attribute("data-version") is None

    second = page.context.new_page()
    second.goto(f"{site.url}/")
    second.get_by_role("link", name="Resume game").tap()
    expect(hand(second)).to_be_visible()
    assert second.locator("body").get_attribute("data-version") is None
    second.close()

    page.goto(f"{site.url}/")
    expect(body).to_have_attribute("data-version", "2")
    assert len([name for name in page.evaluate("caches.keys()") if "snapshot" not in name]) == 1
    page.get_by_role("link", name="Resume game").tap()
    expect(hand(page)).to_be_visible()
    assert card_names(page) == cards


def test_only_the_right_files_are_kept_and_a_reload_then_deals_in_the_new_version(
    tmp_path, new_page
):
    page = new_page(service_workers="allow")
    with StaticSite(tmp_path, **QUICK) as site:
        page.goto(f"{site.url}/")
        wait_until_kept(page)
        index, script = site.folder / "index.html", site.folder / "assets/added.js"
        script.write_text("// of version 2")
        site.publish(2)
        for file in script, index:
            right = file.read_bytes()
            file.write_text("<h1>Sign in to this network</h1>")
            assert update(page) == "redundant"
            file.write_bytes(right)
        index.write_bytes(index.read_bytes() + b"<!-- added by the host -->")
        assert update(page) == "installed"
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-version", "2")
    assert page.evaluate("async () => (await fetch('assets/added.js')).text()") == "// of version 2"
    button(page, "Deal").tap()
    expect(hand(page)).to_be_visible()


def test_one_language_is_kept_offline_even_after_another_app_clears_the_caches(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with StaticSite(tmp_path, **QUICK) as site:
        page.goto(f"{site.url}/?lang=ru")
        assert wait_until_kept(page) == ["ru", "ru"]
        page.goto(f"{site.url}/icon.svg")
        page.evaluate("async () => Promise.all((await caches.keys()).map(n => caches.delete(n)))")
        page.goto(f"{site.url}/")
        page.evaluate("""async () => {
          while (!(await caches.match("index.html"))) await new Promise(on => setTimeout(on, 50));
        }""")
        assert page.evaluate(LANGUAGES_KEPT) == ["ru", "ru"]
    page.reload()
    button(page, words("ru", "language-title")).tap()
    button(page, "English").tap()
    expect(page.get_by_role("alert")).to_have_text(words("ru", "language-not-loaded"))
    page.reload()
    for link in "games-title", "games-play":  # whose script no page has yet asked for
        page.get_by_role("link", name=words("ru", link)).tap()
    button(page, words("ru", "start-deal")).tap()
    expect(page.get_by_role("group", name=words("ru", "hand-name"))).to_be_visible()
