"""Your games: keeping, adding up, exporting and importing them, and playing one again."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    expect_accessible,
    expect_phase,
    open_table,
    play_and_finish,
    wait_for_effects,
)
from tests.serving import ROOT


@pytest.fixture
def server(serve):
    return serve(hands=["AS", "2C 2D 9H", "3C 3D KH"])


def win(page):
    play_and_finish(page, "ace of spades")


def clear_games(page):
    button(page, "Clear").tap()
    page.get_by_role("dialog").get_by_role("button", name="Clear").tap()


def kept(number, won, level="medium", **changes):
    game = {
        "id": f"game-{number}",
        "ended": number * 60_000,
        "kind": "computer",
        "table": "CDFHJK",
        "dealt": 1,
        "seat": 0,
        "winner": 0 if won else 1,
        "names": ["You", "Purple", "Green"],
        "levels": [level],
        "counts": {"bluffs": 4, "caught": 1, "calls": 2, "right_calls": 1},
    }
    return game | changes


def test_a_finished_game_is_kept_once_to_be_reviewed_until_it_is_cleared(page, server):
    open_table(page, server)
    table = page.url
    win(page)
    page.reload()
    expect(button(page, "Review")).to_be_enabled()
    wait_for_effects(page)
    page.goto(f"{server.url}/you")
    expect(page.get_by_role("row", name="Medium 1 1 1 1")).to_be_visible()
    page.wait_for_function("() => localStorage['cheat.games.2']?.includes('right_calls')")
    page.get_by_role("link", name=re.compile("^You won Against Medium")).tap()
    expect(page.get_by_role("heading", name="You won in one turn.")).to_be_visible()

    page.go_back()
    clear_games(page)
    page.goto(table)
    expect(button(page, "Review")).to_be_enabled()
    wait_for_effects(page)
    page.goto(f"{server.url}/you")
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()


def test_your_games_add_up_and_can_be_exported_and_cleared(page, server):
    oldest_first = [
        *(kept(number, won) for number, won in enumerate([True, True, True, False, True])),
        kept(5, False, "expert"),
        kept(6, True, kind="device", seat=None, counts=None),
    ]
    damaged = [None, {"id": "half a game"}, kept(7, True, ended=1e99)]
    saved = json.dumps({"version": 1, "value": damaged + oldest_first[::-1]})
    page.goto(f"{server.url}/you")
    page.evaluate("saved => localStorage.setItem('cheat.games', saved)", saved)
    page.reload()

    expect(page.get_by_role("row")).to_have_text(
        [re.compile("Against"), "Medium5413", "Expert1000"]
    )
    rates = ["67%", "4 of 6", "75%", "18 of 24", "50%", "6 of 12"]
    expect(page.get_by_role("definition")).to_have_text(rates)
    expect(page.get_by_role("listitem")).to_have_count(7)
    expect_accessible(page)

    with page.expect_download() as download:
        button(page, "Export").tap()
    exported = download.value.path().read_text()
    assert [game["id"] for game in json.loads(exported)["games"]][::6] == ["game-6", "game-0"]
    assert "CDFHJK" not in exported

    clear_games(page)
    expect(page.get_by_role("heading", name="Your games")).to_be_focused()
    page.reload()
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    expect_accessible(page)


def import_file(page, data):
    file = {"name": "cheat-history.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Import").set_input_files(file)


def test_an_export_is_imported_once(new_page, server):
    text = (ROOT / "tests/released/your-games-export.json").read_text("utf-8")
    count = len(json.loads(text)["games"])
    page = new_page(locale="en-GB", timezone_id="Europe/Paris")
    page.goto(f"{server.url}/you")
    import_file(page, text.encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("Nothing was imported: the file's encoding")
    for news in f"Added {count} games.", f"Added no games. {count} were here already.":
        import_file(page, text.encode("utf-16"))
        expect(page.get_by_role("status")).to_have_text(news)
    with page.expect_response(re.compile(r"/api/games\?")):
        page.reload()
    expect(page.get_by_role("listitem")).to_have_count(count)
    expect(page.get_by_role("list")).to_contain_text(re.compile("Zoë won .*25 Dec.*18:20"))
    expect(page.get_by_role("link", name="Review")).to_have_count(0)


@pytest.mark.slow
def test_play_again_deals_from_an_older_review_even_once_its_table_has_gone(page, server):
    def review_the_first_game():
        page.goto(f"{server.url}/you")
        page.get_by_role("link", name=re.compile("^You won")).last.tap()

    open_table(page, server)
    table = page.url
    win(page)
    button(page, "Play again").tap()
    win(page)
    review_the_first_game()
    button(page, "Play again").tap()
    expect_phase(page, "turn")
    assert page.url == table

    review_the_first_game()
    expect(page.get_by_role("link", name="Resume game")).to_be_visible()

    page.evaluate("""() => {
      const stored = JSON.parse(localStorage["cheat.tickets.2"]);
      Object.assign(stored.value[0], { standing: "", token: "expired" });
      localStorage["cheat.tickets.2"] = JSON.stringify(stored);
    }""")
    page.reload()
    button(page, "Play again").tap()
    expect_phase(page, "turn")
    assert page.url != table
