"""Whole games: the levels are always legal, always finish, and stand in order."""

from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from idoubtit import Game, Rules
from idoubtit.bots import LEVELS, create
from idoubtit.bots.medium import Medium
from idoubtit.engine.rules import PRESETS
from idoubtit.lab.arena import Arena
from idoubtit.lab.panel import PANEL
from idoubtit.lab.strategies import STRATEGIES
from tests.bots.scenes import RULE_BASED
from tests.playing import any_rules, random_action, random_moves

EVERY_BOT = [*(LEVELS[name].make for name in RULE_BASED * 6), *STRATEGIES.values(), *PANEL.values()]


def test_a_level_is_made_by_its_name_in_any_case():
    assert tuple(LEVELS)[:4] == RULE_BASED
    assert type(create(" MEDIUM ", Random(0))) is Medium
    with pytest.raises(ValueError, match="no level 'wizard': choose from easy, medium, hard"):
        create("wizard", Random(0))


@given(any_rules(), st.integers(0, 10**6), st.sampled_from([None, 1, 2, 5]))
def test_every_move_is_legal_and_has_a_reason_even_when_it_is_dropped(rules, seed, hand_size):
    rng = Random(seed)
    hands = [rng.sample(hand, len(hand))[:hand_size] for hand in Game(rules, seed).dealt]
    game = Game(rules, hands=hands)
    bots = [rng.choice(EVERY_BOT)(rng) for _ in hands]
    while game.waiting and game.turns < 50:
        seat = rng.choice(game.waiting)
        view = game.view(seat)
        action = bots[seat].act(view)
        game.check(seat, action)
        assert bots[seat].reason.endswith(".")
        assert len(bots[seat].reason) < 100
        game.apply(seat, action if rng.random() < 0.9 else random_action(view, rng))


def test_an_earlier_view_is_judged_by_what_was_known_then():
    game = Game(Rules(), seed=3)
    views = [game.view(0) for _ in random_moves(game, Random(3), most=150) if 0 in game.waiting]
    veteran = create("expert", Random())
    for view in reversed(views):
        veteran.rng.seed(1)
        assert veteran.act(view) == create("expert", Random(1)).act(view)


@pytest.mark.slow
@pytest.mark.parametrize(("below", "level"), [*pairwise(RULE_BASED)])
def test_each_level_beats_two_of_the_level_below(below, level):
    assert Arena((level, below, below)).standings(300, jobs=1).scores[0].share >= 0.42


def share_against_two(level, below, preset, games):
    arena = Arena((level, below, below), Rules.preset(preset))
    return arena.standings(games, jobs=1).scores[0].share


@pytest.mark.parametrize(
    ("preset", "games"), [("fujian", 60), ("bluff", 60), ("one-card-bluff", 20), ("veryu", 200)]
)
def test_hard_beats_two_mediums_where_players_name_the_rank(preset, games):
    assert share_against_two("hard", "medium", preset, games) >= 0.38


@pytest.mark.slow
@pytest.mark.parametrize(("below", "level"), [*pairwise(RULE_BASED)])
def test_each_level_beats_two_of_the_level_below_where_suits_are_claimed(below, level):
    presets = ("menteur", "luegen", "desconfio")
    assert mean(share_against_two(level, below, preset, 40) for preset in presets) >= 0.45


@pytest.mark.parametrize("preset", PRESETS)
def test_tables_of_one_level_finish(preset):
    for level in RULE_BASED:
        table = Arena((level,) * 4, Rules.preset(preset, players=4))
        assert table.standings(4, jobs=1).unfinished == 0


@pytest.mark.parametrize("preset", ["classic", "fujian", "bluff"])
def test_padding_every_play_does_not_beat_experts(preset):
    standings = Arena(("pad-all", "expert", "expert"), Rules.preset(preset)).standings(30, jobs=1)
    assert standings.unfinished == 0
    assert standings.scores[0].share < 1 / 3
