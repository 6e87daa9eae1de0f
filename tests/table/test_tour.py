"""The tour: its tables, its feats, and a game at one."""

from functools import partial

import pytest

from idoubtit import Rules
from idoubtit.bots import LEVELS, REGULARS
from idoubtit.bots.regulars.habits import HABITS, Tell
from idoubtit.engine.actions import Accept, Believe, Call, Play
from idoubtit.engine.cards import Rank
from idoubtit.engine.game import Game
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.ordinary import Ordinary
from idoubtit.lab.panel import TUNING
from idoubtit.table.commands import Refusal
from idoubtit.table.feats import Feat
from idoubtit.table.tour import PLAYER_SEAT, TOUR
from tests.playing import cards
from tests.table.running_table import RunningTable

SHUFFLED = {"hands": None}


def test_it_meets_every_regular_and_ends_with_master():
    assert sorted(TOUR) == sorted([*REGULARS, "master"])
    assert [*TOUR][-1] == "master"
    assert [table.gentle for table in TOUR.values()] == [True] * 3 + [False] * 10


@pytest.mark.parametrize("key", REGULARS)
def test_a_regular_sits_where_the_player_meets_its_habit(key):
    table, habit = TOUR[key], HABITS[key]
    seat, everyone = 1 + table.against.index(key), tuple(range(table.rules.players))
    if isinstance(habit, Tell) or habit.does == "lies":
        assert PLAYER_SEAT in table.rules.answerers(seat, everyone)
    else:
        assert seat in table.rules.answerers(PLAYER_SEAT, everyone)


@pytest.mark.parametrize("table", TOUR.values(), ids=TOUR)
def test_a_scripted_player_earns_every_star(table):
    players = [LEVELS["expert"].make, *(partial(Ordinary, traits=t) for t in TUNING.values())]
    opponents = [(LEVELS | REGULARS)[key].make for key in table.against]
    missing = {"win", *(feat.kind for feat in table.feats)}
    assert len(missing) == 3
    for seed in range(400):
        player = players[seed // 2 % len(players) if seed % 2 else 0]
        game = BotGame(table.rules, [player, *opponents], seed).play()
        missing -= {*table.stars(game.view(PLAYER_SEAT))}
        if not missing:
            break
    assert not missing


def view_after(hands, *turns, **rules):
    """Seat 0's view, when two seats have taken these turns: cards, the rank claimed, the answer."""
    game = Game(Rules(players=2, **rules), hands=[cards(hand) for hand in hands], first=0)
    for codes, rank, answer in turns:
        seat = game.turn
        game.apply(seat, Play(cards(codes), rank))
        game.apply(1 - seat, answer())
    return game.view(0)


def counts(view):
    kinds = "catch catch-lead sure-calls believe bluff big-bluff court-bluff bait true-finish"
    found = {kind: Feat(kind).count(view) for kind in [*kinds.split(), "never-caught"]}
    return {kind: count for kind, count in found.items() if count}


def test_feats_count_only_the_players_own_deeds():
    hands = ["AS 9C 9D 9H 5S 5H", "7C 7D 7H 7S 8C"]
    turns = [
        ("AS", Rank.ACE, Call),
        ("7C", Rank.TWO, Call),
        ("9C 9D 9H", Rank.THREE, Accept),
        ("7D", Rank.FOUR, Call),
        ("5S 5H", Rank.FIVE, Call),
    ]
    calls = {"catch": 2, "catch-lead": 1, "sure-calls": 2}
    plays = {"bluff": 1, "big-bluff": 3, "bait": 2, "true-finish": 2, "never-caught": 1}
    assert counts(view_after(hands, *turns)) == calls | plays


def test_a_caught_bluff_and_a_wrong_call_count_for_nothing():
    turns = [("9C", Rank.ACE, Call), ("7C", Rank.TWO, Call), ("9C 5S", Rank.THREE, Call)]
    view = view_after(["9C 5S", "7C 4D 8C"], *turns, ("4D", Rank.FOUR, Call))
    assert counts(view) == {"catch": 1, "catch-lead": 1}


def test_a_false_finish_is_a_bluff_and_only_a_right_belief_counts():
    turns = [("9C", Rank.NINE, Accept), ("9D", Rank.NINE, Believe), ("5S", Rank.KING, Accept)]
    view = view_after(["9C 5S", "9D 8C"], *turns, sequence="same", believe=True)
    expected = {"believe": 1, "bluff": 1, "big-bluff": 1, "court-bluff": 1, "never-caught": 1}
    assert counts(view) == expected


def test_a_table_has_its_own_rules_and_seats_and_only_a_gentle_one_has_no_timer():
    asked = {"rules": {"players": 6}, "options": {"window_s": 9, "pace": "brisk"}}
    first = RunningTable(config=SHUFFLED, tour="thimble", **asked).phones[0]
    assert [seat["level"] for seat in first.room["seating"]["seats"]] == [None, "thimble"]
    assert first.game["counts"] == [5, 5]
    untried = {"table": "thimble", "gentle": True, "counts": [0, 0], "stars": None}
    assert first.game["tour"] == untried
    options = first.room["setup"]["options"]
    assert (options["window_s"], options["pace"]) == (None, "brisk")
    assert RunningTable(config=SHUFFLED, tour="turnip", **asked).table.setup.options.window_s == 9


@pytest.mark.parametrize("key", ["thimble", "turnip"])
def test_stars_come_at_the_end_and_outlast_a_restart_and_the_table_cannot_be_changed(key):
    running = RunningTable(config=SHUFFLED, tour=key)
    (phone,) = running.phones
    for _ in running.play_out():
        assert (phone.game["tour"]["stars"] is None) == (phone.game["phase"] != "over")
    over = phone.game
    assert ("win" in over["tour"]["stars"]) == (over["places"][0] == PLAYER_SEAT)
    running.crash()
    phone = running.connect(phone.token)
    assert phone.game["tour"] == over["tour"]
    assert "its own rules" in phone.ask("setup", setup={"rules": {"hand_size": 3}})
    phone.do("deal", game=1)
    assert (phone.game["tour"]["table"], phone.game["tour"]["stars"]) == (key, None)


def test_no_known_deal_or_room_is_a_table_of_the_tour():
    for asked in {"deal": {"type": "daily", "day": "2026-12-25"}}, {"kind": "room"}:
        with pytest.raises(Refusal, match="a fresh shuffle"):
            RunningTable(tour="thimble", **asked)
    with pytest.raises(Refusal, match="no table 'nobody': choose from thimble, clover"):
        RunningTable(tour="nobody")
    lookalike = {"rules": {"players": 2, "hand_size": 5}, "seats": [{}, {"level": "thimble"}]}
    assert RunningTable(config=SHUFFLED, **lookalike).phones[0].game["tour"] is None
