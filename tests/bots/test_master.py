import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from idoubtit import Accept, Call, Card, Game, Play, Rank, Rules
from idoubtit.bots import create, master_covers
from idoubtit.bots.master import plain_network
from idoubtit.bots.master.evidence import INPUTS
from idoubtit.bots.master.memory import MasterMemory
from idoubtit.bots.master.network import WEIGHTS, load_layers, score
from idoubtit.bots.master.player import Master
from idoubtit.bots.master.tally import most_held
from idoubtit.bots.series import Series
from idoubtit.engine.rules import PRESETS
from idoubtit.lab.arena import Arena
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.strategies import STRATEGIES
from tests.playing import cards, random_moves

covered_rules = st.builds(
    Rules,
    players=st.integers(3, 6),
    sequence=st.sampled_from(["up", "down"]),
    opening=st.sampled_from(["ace", "any", "ace-of-spades"]),
    max_cards=st.sampled_from([4, None]),
)
seeds = st.integers(0, 10**6)


def dealt(*hands):
    return Game(Rules(), hands=[cards(hand) for hand in hands])


def indifferent():
    """A Master that gives every allowed choice the same odds."""
    return Master(
        Random(0), [(weights * 0, biases * 0) for weights, biases in load_layers(WEIGHTS)]
    )


def test_it_covers_three_to_six_seats_going_up_or_down():
    covered = {name for name in PRESETS if master_covers(Rules.preset(name))}
    assert covered == {"classic", "pagat", "down", "lives"}
    assert [most for most in range(1, 7) if master_covers(Rules(max_cards=most))] == [4, 5, 6]
    assert [seats for seats in range(2, 11) if master_covers(Rules(players=seats))] == [3, 4, 5, 6]
    assert not master_covers(Rules(packs=2))
    assert not master_covers(Rules(finish="places"))


@pytest.mark.parametrize("rules", [Rules(players=2), Rules(players=7), Rules.preset("veryu")])
def test_elsewhere_it_plays_as_expert(rules):
    masters, experts = (
        BotGame(rules, [lambda rng, name=name: create(name, rng)] * rules.players, seed=1)
        for name in ("master", "expert")
    )
    assert [move[1:] for move in masters.moves()] == [move[1:] for move in experts.moves()]


def test_it_beats_two_experts():
    standings = Arena(("master", "expert", "expert"), seed=1).standings(80, jobs=1)
    assert not standings.unfinished
    assert standings.scores[0].low > 1 / 2


@settings(max_examples=12)
@given(covered_rules, seeds)
def test_tables_of_masters_finish_with_a_reason_and_odds_for_each_move(rules, seed):
    bot_game = BotGame(rules, [Master] * rules.players, seed)
    for _, _, thought in bot_game.moves():
        assert str(thought.reason).endswith(".")
        assert sum(chance for _, chance in thought.odds) == pytest.approx(1, abs=0.001)
    assert bot_game.game.over


@settings(max_examples=20)
@given(covered_rules, seeds)
def test_whatever_it_holds_certain_is_true(rules, seed):
    game, memory = Game(rules, seed), None
    for _ in random_moves(game, Random(seed), most=200):
        memory = MasterMemory.at(game.view(0), memory)
        assert memory.tally.hand == memory.counted(game.hands[0])
        for seat in range(1, rules.players):
            playing = game.claim and game.claim.seat == seat
            held = game.hands[seat] + (game.pile[-game.claim.count :] if playing else ())
            for rank, count in enumerate(memory.counted(held)):
                assert count <= most_held(memory.tally, seat, rank)


@settings(max_examples=12)
@given(covered_rules, seeds, st.booleans())
def test_its_policy_is_legal_and_depends_on_the_view_alone(rules, seed, short_hands):
    """One Master is asked now and then, for any seat, twice over, and about earlier views too."""
    rng = Random(seed)
    game = Game(rules, seed)
    if short_hands:
        game = Game(rules, hands=[rng.sample(hand, rng.randint(1, 4)) for hand in game.hands])
    master, asked = Master(rng), []
    for _ in random_moves(game, rng, most=100):
        if game.waiting and rng.random() < 0.3:
            view = game.view(game.waiting[0])
            policy = Master(rng).policy(view)
            assert master.policy(view) == master.policy(view) == policy
            assert sum(chance for _, chance in policy) == pytest.approx(1)
            for action, _ in policy:
                game.check(view.seat, action)
            asked.append((view, policy))
    for view, policy in reversed(asked):
        assert master.policy(view) == policy


def test_its_policy_tells_apart_two_games_that_open_alike():
    master = Master(Random(0))
    for seed in 1, 2:
        game = Game(Rules(), seed, first=0)
        game.apply(0, Play(game.hands[0][:1], Rank.ACE))
        for seat in game.waiting:
            game.apply(seat, Accept())
        assert master.policy(game.view(1)) == Master(Random(0)).policy(game.view(1))


def test_it_samples_its_moves_by_its_policy():
    view, master = dealt("AC 5C 9D 9H", "2C 3C", "4C 6C").view(0), indifferent()
    moves = Counter(master.act(view) for _ in range(3000))
    shares = {action: times / 3000 for action, times in moves.items()}
    assert shares == pytest.approx(dict(master.policy(view)), abs=0.025)
    assert master.odds["Play one ace and one false card"] == pytest.approx(1 / 7, abs=1e-4)


def test_it_can_bluff_with_any_of_its_cards():
    view = dealt("2D 5C 9D KH", "2C 3C", "4C 6C").view(0)
    plays = [action.cards for action, _ in indifferent().policy(view)]
    assert {play[0] for play in plays if len(play) == 1} == set(view.hand)


def test_it_goes_out_when_it_can_and_calls_a_last_play():
    game, master = dealt("AC AD", "2C 3C", "4C 6C"), indifferent()
    assert master.policy(game.view(0)) == [(Play(game.hands[0], Rank.ACE), 1)]
    game.apply(0, master.act(game.view(0)))
    assert master.reason == "Goes out with a true play of two aces."
    assert master.act(game.view(1)) == Call()
    assert (master.reason, master.odds) == ("Always calls a last play.", {"Call": 1})


def test_its_reasons_say_what_it_knew():
    game, master = dealt("5C 5D 9H", "AC AD AH", "4C 6C"), indifferent()
    game.apply(0, Play([Card.parse("5C"), Card.parse("5D")], Rank.ACE))
    reasons = {
        (seat, master.act(game.view(seat))): master.reason for seat in (1, 2) for _ in range(20)
    }
    assert reasons == {
        (1, Call()): "Knows that they cannot have held two aces, and calls.",
        (1, Accept()): "Knows that they cannot have held two aces, but lets it go.",
        (2, Call()): "Cannot disprove two aces, but risks a call with 2 in the pile.",
        (2, Accept()): "Cannot disprove two aces, and lets it go with 2 in the pile.",
    }


def test_the_weights_are_small_and_a_pickle_is_refused(tmp_path):
    assert WEIGHTS.stat().st_size < 1_000_000
    np.savez(tmp_path / "pickled.npz", weights0=np.array([{}]), biases0=np.zeros(1))
    with pytest.raises(ValueError, match="is not a weights file"):
        load_layers(tmp_path / "pickled.npz")


def test_numpy_loads_only_when_master_needs_its_network_and_no_extra_ever_does():
    script = """
import random, sys
import idoubtit.cli, idoubtit.lab, idoubtit.server.app
from idoubtit import Game, Rules, bots
for preset in "lives", "classic":
    assert "numpy" not in sys.modules
    game = Game(Rules.preset(preset))
    bots.create("master", random.Random()).act(game.view(game.turn))
assert not {"numba", "torch", "pettingzoo", "matplotlib"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_with_no_limit_it_calls_a_claim_of_more_cards_than_exist():
    game = Game(Rules.preset("pagat"), seed=1, first=0)
    game.apply(0, Play(game.hands[0][:9], Rank.ACE))
    master = indifferent()
    assert master.act(game.view(1)) == Call()
    assert master.odds == {"Call": 1}
    for seat in game.waiting:
        game.apply(seat, Accept())
    game.check(1, master.act(game.view(1)))


@pytest.mark.parametrize("sequence", ["up", "down"])
def test_it_opens_with_the_rank_that_suits_its_coming_turns(sequence):
    hands = [cards("5C 5D 8C 8D JC 2C 2D QC"), cards("3C 4C"), cards("6C 7C")]
    view = Game(Rules(sequence=sequence, opening="any"), hands=hands).view(0)
    master = Master(Random(0))
    # Going up: queen, 2, 5, 8, jack. Going down: the reverse.
    assert {play.rank for play, _ in master.policy(view)} == {Rank(12 if sequence == "up" else 11)}


def test_it_bluffs_more_against_rivals_who_never_called_in_earlier_games():
    def false_cards(rival):
        series = Series()
        for seed in range(5):
            game = BotGame(Rules(), [Master, rival, rival], seed).play()
            series.add("abc", game.public_view())
        master = Master(Random(0))
        master.recall_conduct(series.conduct_of("abc"))
        policies = (master.policy(Game(seed=seed, first=0).view(0)) for seed in range(20))
        return sum(len(play.false_cards) * odds for each in policies for play, odds in each) / 20

    assert false_cards(STRATEGIES["call-last"]) > false_cards(STRATEGIES["call-all"]) + 0.25


def test_the_opening_rank_changes_only_the_names_of_the_ranks():
    def odds_in_a_game_from(shift):
        def moved(some):
            return [Card(card.rank.shifted(shift), card.suit) for card in some]

        game = Game(Rules(opening="any"), hands=[*map(moved, classic.dealt)], first=classic.first)
        masters = [Master(Random(0)) for _ in range(3)]
        for number, (seat, action) in enumerate(classic.moves[:40]):
            if number:
                yield sorted(chance for _, chance in masters[seat].policy(game.view(seat)))
            if isinstance(action, Play):
                game.apply(seat, Play(moved(action.cards), action.rank.shifted(shift)))
            else:
                game.apply(seat, action)

    classic = BotGame(Rules(), [Master] * 3, 1).play()
    assert [*odds_in_a_game_from(0)] == [*odds_in_a_game_from(5)]


def test_the_network_gives_the_same_scores_without_numpy():
    rng, layers = Random(0), plain_network.shipped_layers()
    observation = [rng.choice([0, rng.uniform(-1, 3)]) for _ in range(INPUTS)]
    expected = score(load_layers(WEIGHTS), observation)
    assert plain_network.score(layers, observation) == pytest.approx(expected, abs=1e-3)
