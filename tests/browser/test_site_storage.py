"""On the static site nothing is lost: to a reload, a second tab, a dead worker or a full disk."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    FEW_CARDS,
    button,
    card,
    expect_phase,
    hand,
    open_table,
    play,
    play_button,
    play_to_the_end,
)
from tests.static_site import StaticSite

READ_LOG = """() => new Promise(done => {
  indexedDB.open("cheat:/games/cheat/").onsuccess = ({ target: { result: database } }) => {
    database.transaction("entries").objectStore("entries").getAll().onsuccess = ({ target }) => {
      database.close();
      done(target.result);
    };
  };
})"""
# Keeps a transaction open, so that nobody else can write until `releaseStore()`.
HOLD_STORE = """() => new Promise(held => {
  indexedDB.open("cheat:/games/cheat/").onsuccess = ({ target: { result: database } }) => {
    const entries = database.transaction("entries", "readwrite").objectStore("entries");
    let holding = true;
    const hold = () => { if (holding) entries.count().onsuccess = () => (held(), hold()); };
    window.releaseStore = () => { holding = false; };
    hold();
  };
})"""


# As Safari leaves a background tab: every transaction throws, and no event says so.
BREAK_CONNECTIONS = """() => {
  const { transaction } = IDBDatabase.prototype;
  self.broken = true;
  IDBDatabase.prototype.transaction = function (...given) {
    this.lost ||= self.broken;
    if (this.lost) throw new DOMException("Connection to Indexed Database server lost");
    return transaction.apply(this, given);
  };
}"""


@pytest.fixture
def site(running):
    return running(StaticSite, tempo=0.01, hands=FEW_CARDS)


def first_plays(page):
    facts = [fact for body in page.evaluate(READ_LOG) for fact in json.loads(body)["facts"]]
    return [fact["cards"] for fact in facts if fact["type"] == "CardsPlayed" and not fact["seat"]]


def cards_held(page):
    return hand(page).get_by_role("button")


def test_a_move_is_shown_only_once_it_is_stored(site, page):
    open_table(page, site)
    expect_phase(page, "turn")
    page.evaluate(HOLD_STORE)
    play(page, "ace of spades")
    page.wait_for_timeout(300)
    expect(cards_held(page)).to_have_count(6)
    page.evaluate("releaseStore()")
    expect(cards_held(page)).to_have_count(5)
    assert first_plays(page) == [["AS"]]
    page.reload()
    expect(cards_held(page)).to_have_count(5)


@pytest.mark.slow
def test_two_tabs_that_move_at_once_make_one_move(site, page):
    open_table(page, site)
    other = page.context.new_page()
    other.goto(page.url)
    card(page, "ace of spades").click()
    card(other, "ace of hearts").click()
    for tab in page, other:
        expect(play_button(tab)).to_be_enabled()
    page.evaluate(HOLD_STORE)
    for tab in page, other:
        play_button(tab).click()
    page.evaluate("releaseStore()")
    for tab in page, other:
        expect(cards_held(tab)).to_have_count(5)
    ((played,),) = first_plays(page)
    for tab in page, other:
        expect(card(tab, f"ace of {'spades' if played == 'AS' else 'hearts'}")).to_have_count(0)

    page.close()
    play_to_the_end(other, cards_a_turn=4, calls_every=99)


@pytest.mark.slow
def test_a_worker_that_dies_is_replaced_and_the_game_goes_on(site, page):
    open_table(page, site)
    play(page, "ace of spades")
    expect(button(page, "Play on")).to_be_visible()
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(() => close())")
    play_to_the_end(page, cards_a_turn=4, calls_every=99)
    assert first_plays(page)[0] == ["AS"]


@pytest.mark.slow
def test_a_game_outlives_a_lost_connection_and_moves_with_its_review(site, page, new_page):
    open_table(page, site)
    expect_phase(page, "turn")
    page.workers[0].evaluate(BREAK_CONNECTIONS)
    play(page, "ace of spades")
    expect(page.get_by_role("alert")).to_contain_text("storage")
    assert first_plays(page) == []
    page.workers[0].evaluate("self.broken = false")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert first_plays(page) == [["AS"]]

    play_to_the_end(page, cards_a_turn=4, calls_every=99)
    expect(button(page, "Review")).to_be_visible()
    page.goto(f"{site.url}/#/you")
    with page.expect_download() as saved:
        button(page, "Export").tap()
    other = new_page()
    other.goto(f"{site.url}/#/you")
    other.get_by_label("Import").set_input_files(saved.value.path())
    other.get_by_role("link", name="Review").tap()
    expect(other.get_by_role("slider")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("storage", ["blocked", "full"])
def test_without_storage_the_game_goes_on_and_says_so(site, page, storage):
    if storage == "blocked":
        # A database of a later version refuses to open, as a blocked one does.
        page.goto(f"{site.url}/icon.svg")
        page.evaluate("""new Promise(done => {
          indexedDB.open("cheat:/games/cheat/", 999).onsuccess = () => done();
        })""")
    else:
        quota = {"origin": urljoin(site.url, "/").rstrip("/"), "quotaSize": 1}
        page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    open_table(page, site)
    expect(page.get_by_role("alert")).to_contain_text("lasts only until this page closes")
    button(page, "OK").tap()
    play_to_the_end(page, cards_a_turn=4, calls_every=99)
    button(page, "Review").tap()
    expect(page.get_by_role("slider")).to_be_visible()
    page.goto(f"{site.url}/#/you")
    with page.expect_download() as saved:
        button(page, "Export").tap()
    assert json.loads(saved.value.path().read_bytes())["games"][0]["record"]
