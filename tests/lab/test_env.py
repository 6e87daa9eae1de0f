from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from idoubtit import IllegalMove, Play, Rank, Rules
from idoubtit.engine.rules import PRESETS
from idoubtit.lab import env
from idoubtit.lab.environment import aec
from idoubtit.lab.environment.actions import ACCEPT, CALL, CLAIM, HIDE, PICK, PICK_JOKER
from tests.playing import any_rules, cards

# PettingZoo warns of any observation with a mask, unless the game is on its own list.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


def dealt(rules, *hands, seed=0, render_mode=None):
    table = env(rules, render_mode=render_mode)
    table.reset(seed=seed, options={"hands": [cards(hand) for hand in hands], "first": 0})
    return table


def pick(rank):
    return PICK + rank - 1


def claim(rank):
    return CLAIM + rank - 1


def allowed(table, agent=None):
    return np.flatnonzero(table.observe(agent or table.agent_selection)["action_mask"]).tolist()


def part(table, agent, name):
    return table.observe(agent)["observation"][table.layout[name]].tolist()


def take(table, *actions):
    for action in actions:
        table.step(action)


def rewards_at_the_end(table):
    rewards = {}
    for agent in table.agent_iter():
        rewards[agent] = table.last()[1]
        table.step(None)
    return [rewards[agent] for agent in table.possible_agents]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_passes_pettingzoos_own_tests(preset):
    api_test(env(preset), num_cycles=30)
    seed_test(lambda: env(Rules.preset(preset, players=4)), num_cycles=10)


@settings(max_examples=25)
@given(any_rules(), st.integers(0, 1000))
def test_the_engine_takes_whatever_a_mask_allows(rules, seed):
    table, rng = env(rules), Random(seed)
    table.reset(seed=seed)
    for agent in table.agent_iter(80):
        observation, _, ended, _, _ = table.last()
        assert table.observation_space(agent).contains(observation)
        assert observation["action_mask"].dtype == np.int8
        table.step(None if ended else rng.choice(np.flatnonzero(observation["action_mask"])))
    assert table.game.moves


@pytest.mark.parametrize("preset", PRESETS)
def test_a_seat_observes_the_same_however_the_cards_it_cannot_see_lie(preset):
    """In two deals, rivals hold and secretly play different cards. Seat 0 cannot tell."""
    rules = Rules.preset(preset)
    rng, seen = Random(0), []
    pack = rng.sample(rules.cards, 18)
    for _ in range(2):
        others = rng.sample(pack[6:], 12)
        table, observations = env(rules), []
        table.reset(seed=0, options={"hands": [pack[:6], others[:6], others[6:]], "first": 0})
        while table.game.turns < 9:
            options, picking = allowed(table), not any(part(table, table.agent_selection, "picked"))
            claims = [action for action in options if CLAIM <= action < HIDE]
            table.step(ACCEPT if ACCEPT in options else options[0] if picking else claims[0])
            observations.append({key: a.tolist() for key, a in table.observe("player_0").items()})
        seen.append(observations)
    assert seen[0] == seen[1]


def test_suits_take_the_first_four_places_and_a_lead_must_be_named_truly():
    table = dealt("menteur", "2H 9H KS", "3C", "4C")
    assert part(table, "player_0", "hand")[:4] == [0, 0, 2, 1]
    table.step(PICK + 2)
    assert allowed(table) == [CLAIM + 2]


def test_with_lives_every_place_has_its_reward():
    table, rng = env(Rules(lives=1)), Random(0)
    table.reset(seed=0)
    assert part(table, "player_0", "lives") == [1, 1, 1]
    while not table.game.over:
        table.step(rng.choice(allowed(table)))
    places, rewards = table.game.places, rewards_at_the_end(table)
    assert [rewards[seat] for seat in places] == [1, 0, -1]


def test_a_play_is_built_in_private_and_its_extras_stay_hidden():
    hands = "AC 5C 5D 9H", "2C 3C", "4C 6C"
    honest, sneaky = dealt("sneaky", *hands), dealt("sneaky", *hands)
    before = sneaky.observe("player_1")["observation"]
    take(sneaky, pick(Rank.ACE), pick(Rank.FIVE), HIDE)
    assert allowed(sneaky) == [claim(Rank.ACE)]
    assert allowed(sneaky, "player_1") == []
    assert np.array_equal(sneaky.observe("player_1")["observation"], before)

    take(sneaky, claim(Rank.ACE))
    take(honest, pick(Rank.ACE), claim(Rank.ACE))
    assert sneaky.game.moves == [(0, Play(tuple(cards("AC 5C")), Rank.ACE, 1))]
    for agent in "player_1", "player_2":
        for key, value in honest.observe(agent).items():
            assert np.array_equal(sneaky.observe(agent)[key], value)


def test_the_observation_counts_from_the_observer_and_remembers_what_was_shown():
    table = dealt("classic", "5C 5D 9H", "2C 3C", "4C 6C 7C 8C")
    take(table, pick(Rank.FIVE), pick(Rank.FIVE), claim(Rank.ACE))
    assert part(table, "player_1", "counts") == [2, 4, 1]
    assert part(table, "player_1", "turn") == [0, 0, 1]
    assert part(table, "player_1", "claim") == [2] + [0] * 12
    assert part(table, "player_1", "claimed")[2 * 13] == 2
    take(table, CALL)
    assert not any(part(table, "player_1", "claimed"))
    assert part(table, "player_1", "at_least")[13 + Rank.FIVE - 1] == 2
    assert part(table, "player_1", "at_most")[Rank.FIVE - 1] == 2


def test_the_winner_gets_one_and_the_others_share_the_loss():
    table = dealt("classic", "AC", "2C 3C", "4C 6C")
    take(table, pick(Rank.ACE), claim(Rank.ACE), CALL)
    assert all(table.terminations.values())
    assert rewards_at_the_end(table) == [1, -0.5, -0.5]


def test_games_for_places_pay_by_place():
    table = dealt(Rules(finish="places"), "AC", "2C", "4C 6C")
    take(table, pick(Rank.ACE), claim(Rank.ACE), ACCEPT, ACCEPT)
    take(table, pick(Rank.TWO), claim(Rank.TWO), ACCEPT)
    assert rewards_at_the_end(table) == [1, 0, -1]


def test_a_game_that_runs_out_of_turns_is_truncated(monkeypatch):
    monkeypatch.setattr(aec, "MAX_TURNS", 1)
    table = dealt("classic", "AC 5C", "2C 3C", "4C 6C")
    take(table, pick(Rank.ACE), claim(Rank.ACE), ACCEPT, ACCEPT)
    assert all(table.truncations.values())
    assert not any(table.terminations.values())
    assert rewards_at_the_end(table) == [0, 0, 0]


@pytest.mark.parametrize("action", [CALL, claim(Rank.ACE), pick(Rank.KING), -1, 99, None, "0"])
def test_a_forbidden_action_is_refused_and_changes_nothing(action):
    table = dealt("classic", "AC 5C", "2C 3C", "4C 6C")
    with pytest.raises(IllegalMove, match=r"player_0 may take \[0, 4\], not"):
        table.step(action)
    assert allowed(table) == [0, 4]


def test_rendering_shows_the_whole_table():
    table = dealt("classic", "AC 5C", "2C 3C", "4C 6C", render_mode="ansi")
    take(table, pick(Rank.FIVE), claim(Rank.ACE))
    assert table.render().splitlines() == [
        "player_0: AC",
        "player_1: 2C 3C",
        "player_2: 4C 6C",
        "pile: 5C",
        "player_0 claims one ace",
    ]


def test_an_unknown_preset_is_named():
    with pytest.raises(ValueError, match="there is no preset 'poker'"):
        env("poker")


def test_jokers_and_discarded_sets_add_to_the_spaces_only_where_they_are_played():
    def shape(**rules):
        table = env(Rules(**rules))
        return table.action_space("player_0").n, *table.observe("player_0")["observation"].shape

    assert shape() == shape(set_aside=12, pack_size=32, opening="any", callers="next") == (31, 168)
    assert (shape(jokers=1), shape(discard_sets=True)) == ((32, 175), (31, 181))


def test_a_joker_is_picked_with_an_action_of_its_own():
    table = dealt(Rules(jokers=2), "5S XX XX", "2S", "3S")
    take(table, PICK_JOKER)
    assert part(table, "player_0", "jokers") == [2, 1, 0, 0, 0, 0, 0]
    take(table, claim(Rank.ACE))
    assert table.game.moves == [(0, Play(tuple(cards("XX")), Rank.ACE))]
