"""A browser that used the first release, and what it stored."""

import json

import pytest
from playwright.sync_api import expect

from idoubtit.table.setup import CallWord
from tests.browser.driving import FEW_CARDS, button
from tests.browser.visiting import house_rules, radio, tap_and_see_request
from tests.serving import ROOT

RELEASED = ROOT / "tests/released"
STORAGE = json.loads((RELEASED / "browser-storage.json").read_text())


@pytest.fixture
def server(serve):
    return serve(tempo=0.01, hands=FEW_CARDS)


@pytest.fixture
def returning(server, new_page):
    """The start page, in a browser whose storage the first release wrote."""
    items = [{"name": name, "value": value} for name, value in STORAGE.items()]
    page = new_page(storage_state={"origins": [{"origin": server.url, "localStorage": items}]})
    page.goto(server.url)
    return page


def within(found, released):
    """Whether `found` is `released`, apart from fields that have been added since."""
    if isinstance(released, dict):
        return all(key in found and within(found[key], released[key]) for key in released)
    return found == released


def test_every_stored_set_up_is_dealt_as_it_was_chosen(server, returning):
    setups = json.loads(STORAGE["cheat.setups"])["value"]
    for setup in setups.values():
        setup["options"]["call_word"] = CallWord(setup["options"]["call_word"])
    expect(radio(returning, "One device")).to_be_checked()
    expect(house_rules(returning)).to_contain_text("for places")
    expect(returning.get_by_role("link", name="Resume game 26 cards to go")).to_be_visible()
    for mode, choice, action in [
        ("device", "One device", "Deal"),
        ("computer", "Computer", "Deal"),
        ("online", "Online", "Create room"),
    ]:
        returning.goto(server.url)
        radio(returning, choice).tap()
        asked = tap_and_see_request(returning, action)
        assert within(asked["setup"], setups[mode]), asked
    assert asked["name"] == "Ann"


def test_stored_games_are_listed_and_exported_as_they_were(returning):
    returning.get_by_role("link", name="Your games").tap()
    expect(returning.get_by_role("listitem")).to_have_count(4)
    with returning.expect_download() as download:
        button(returning, "Export").tap()
    released = (RELEASED / "your-games-export.json").read_bytes()
    assert download.value.path().read_bytes() == released.replace(b'"version": 1', b'"version": 2')
