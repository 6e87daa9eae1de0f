"""A view as JSON and as text, and moves as JSON."""

import json
import re
from dataclasses import replace

import pytest

from idoubtit import Call, Card, Game, Play, Rank, Rules, parse_action
from idoubtit.engine.move_json import dump_move
from idoubtit.engine.rules import PRESETS
from idoubtit.engine.view import view_from
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.loading import load_bot
from tests.serving import ROOT


def game_of(*hands, **rules):
    hands = [[Card.parse(code) for code in hand.split()] for hand in hands]
    return Game(Rules(players=len(hands), **rules), hands=hands, first=0)


LATER_RULES = Rules(pack_size=32, set_aside=4, opening="any", callers="next", discard_sets=True)


@pytest.mark.parametrize(
    "rules", [*map(Rules.preset, PRESETS), LATER_RULES], ids=[*PRESETS, "later"]
)
def test_views_and_moves_survive_json_and_the_text_offers_only_legal_moves(rules):
    bot_game = BotGame(rules, [load_bot("medium")] * 3, seed=2)
    game, events = bot_game.game, [[], [], []]
    while (asked := bot_game.next_seat()) is not None:
        view = game.view(asked)
        seen = len(events[asked])
        assert view_from(json.loads(view.to_json(seen)), events[asked]) == view
        offered = re.findall(r"\{.*?\}", view.to_text(seen))
        assert offered
        for move in offered:
            game.check(asked, parse_action(move))
        bot_game.move_or_forfeit(asked)
        action = game.moves[-1][1]
        assert parse_action(dump_move(action).decode()) == action
        for seat in {0, 1, 2} - set(game.waiting) if isinstance(action, Play) else ():
            assert "JSON" not in game.view(seat).to_text(len(game.view(seat).events))
    assert game.public_view().to_text().endswith("The game is over.")


def test_the_manual_shows_a_real_view():
    game = game_of("AS 9D", "AH 2C")
    game.apply(0, Play([Card.parse("9D")], Rank.ACE))
    manual = (ROOT / "docs/programs.md").read_text(encoding="utf-8")
    shown = json.loads(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])["view"]
    real = json.loads(game.view(1).to_json())
    assert shown.pop("rules").items() <= real.pop("rules").items()
    assert shown == real


def test_the_text_tells_each_seat_only_its_own_secrets():
    game = game_of("AS 9D 4C", "AH 2C", "3S KD")
    game.apply(0, Play([Card.parse("9D")], Rank.ACE))
    assert "You claimed one ace, and put down 9D." in game.view(0).to_text()
    assert "9D" not in game.view(1).to_text() + game.view(1).to_json()
    game.apply(2, Call())
    text = game.view(1).to_text()
    assert "Seat 2 called, and it was a bluff: 9D. Seat 0 took the pile.\n" in text
    assert "It is your turn, and the rank must be 2." in text
    assert [code for code in ("AS", "4C", "3S", "KD") if code in text] == []


def test_a_move_is_read_however_it_is_spelled():
    play = Play((Card.parse("TH"), Card.parse("7S")), Rank.TEN)
    typed = '{"action": " Play", "cards": ["10h", "7♠"], "rank": 10, "count": null, "mood": 1}\r\n'
    assert parse_action(typed) == parse_action(f"```json\n{typed}```\n") == play
    assert parse_action(typed.replace("null", '"1"')) == replace(play, count=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("call", "JSON is malformed"),
        ("[]", "Expected `object`"),
        ("{}", "missing required field `action`"),
        ('{"action": "play", "rank": "A"}', 'needs "cards"'),
        ('{"action": "play", "cards": ["1X"], "rank": "A"}', "'1X' is not a card"),
        ('{"action": "play", "cards": ["AS"], "rank": "Z"}', "'Z' is not a rank"),
        ('{"action": "call", "x": ' + "[" * 50_000, "."),
    ],
    ids=range(7),
)
def test_what_is_not_a_move_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_action(text)
