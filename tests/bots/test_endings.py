"""Every game between the levels ends, because they pass and call less once it is long."""

from random import Random

import pytest

from idoubtit import Accept, Call, Pass, Rules
from idoubtit.bots import LEVELS, create
from idoubtit.bots.impatience import LETS_GO_REASON, MOST_PATIENCE, RUNS_OUT_OVER, patience_for
from idoubtit.bots.memory import Memory
from idoubtit.bots.proof import find_proof
from idoubtit.lab.arena import Arena
from idoubtit.lab.bot_game import MAX_TURNS
from idoubtit.lab.panel import PANEL
from idoubtit.lab.strategies import STRATEGIES
from idoubtit.review.coach import suggest
from idoubtit.review.report import review
from tests.bots.scenes import RULE_BASED, claim, how_often, moves, reason, scene, turn

PATIENCE = patience_for(Rules())
NO_PATIENCE_LEFT = PATIENCE + RUNS_OUT_OVER


def stalled(turns, hand="2C 3C 4C 5C 6C", **rules):
    """For so many turns each seat has bluffed and been caught. Seat 0 is to play."""
    game = scene(hand, "...", "...", first=-turns % 3, **rules)
    while game.turns < turns:
        view = game.view(game.turn)
        false = next(card for card in view.hand if card.rank not in view.ranks)
        turn(game, str(false), caller=(game.turn + 1) % 3)
    return game


def play_out(game, level):
    bots = [create(level, Random(seat)) for seat in range(game.rules.players)]
    while game.waiting and game.turns < MAX_TURNS:
        seat = game.waiting[0]
        game.apply(seat, bots[seat].act(game.view(seat)))


@pytest.mark.parametrize(
    ("level", "rules", "number"),
    [
        (
            "expert",
            Rules.preset("russian", pack_size=32, max_cards=None, set_aside=16, sneaky=True),
            139,
        ),
        ("hard", Rules(2, sequence="same", packs=4), 1),
    ],
    ids=["russian with half the pack aside", "two seats with four packs"],
)
def test_a_game_that_goes_in_circles_ends_and_is_reviewed(level, rules, number):
    levels = (level,) * rules.players
    bot_game = Arena(levels, rules).bot_game(number)
    game = bot_game.play()
    assert game.over
    assert game.turns > patience_for(rules)
    assert " won" in str(review(bot_game.record(levels)).result)


@pytest.mark.parametrize("level", RULE_BASED)
def test_a_seat_that_is_never_asked_for_its_one_rank_stops_passing(level):
    sets = " ".join(rank + suit for rank in "9TJQKA" for suit in "CDHS")
    game = scene(f"8C {sets}", "7C", pack_size=32, passing=True, finish="places", discard_sets=True)
    play_out(game, level)
    assert game.over


def test_experts_who_must_each_shed_three_false_cards_finish():
    hands = ["8C 8D 8S 9H", "5C 9C 9D 9S", "5D 5H 5S 8H"]
    sets = [f"{rank}{suit}" for rank in "A23467TJQK" for suit in "CDHS"]
    game = scene(" ".join([hands[0], *sets]), *hands[1:], first=1, discard_sets=True)
    play_out(game, "expert")
    assert game.over
    assert game.turns > PATIENCE


def test_the_longest_possible_game_is_within_the_arenas_limit():
    most_cards = len(Rules(packs=4, jokers=2).cards)
    assert patience_for(Rules(10, packs=4, max_cards=1)) == MOST_PATIENCE
    assert MOST_PATIENCE + RUNS_OUT_OVER + most_cards < MAX_TURNS


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("turns", "played", "let_go"),
    [
        (PATIENCE - 1, "2C", False),
        (PATIENCE, "2C 3C", True),
        (PATIENCE, "2C 3C 4C", False),
        (PATIENCE + RUNS_OUT_OVER // 2, "2C 3C 4C 5C", True),
    ],
)
def test_a_long_game_lets_small_claims_go_and_then_larger_ones(level, turns, played, let_go):
    game = stalled(turns)
    claim(game, played)
    assert (reason(level, game, 1) == str(LETS_GO_REASON)) == let_go
    if let_go:
        assert moves(level, game, 1, times=3) == [Accept()] * 3


def last_play_after(turns):
    game = stalled(turns - 1, max_cards=None)
    claim(game, " ".join(map(str, game.hands[0])))
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_a_last_play_is_called_until_no_patience_is_left(level):
    assert how_often(Call, level, last_play_after(NO_PATIENCE_LEFT - 1), 1, times=5) > 0.5
    assert how_often(Call, level, last_play_after(NO_PATIENCE_LEFT), 1, times=5) == 0


@pytest.mark.parametrize("level", RULE_BASED)
def test_nobody_passes_once_no_patience_is_left(level):
    def passes_after(turns):
        """The last seat holds one king, and the others have been caught claiming 7s."""
        game = scene("2C 3C", "2D 3D", "KH", passing=True, sequence="same")
        while game.turns < turns:
            turn(game, str(game.hands[game.turn][0]), "7", caller=1 - game.turn)
        turn(game, str(game.hands[game.turn][0]), "7")
        if game.turn == 1:
            game.apply(1, Pass())
        return how_often(Pass, level, game, 2, times=20)

    assert passes_after(0) > 0
    assert passes_after(NO_PATIENCE_LEFT) == 0


@pytest.mark.parametrize("callers", ["anyone", "next"], ids=["from Master", "from Expert"])
def test_a_hint_still_calls_a_last_play(callers):
    game = stalled(NO_PATIENCE_LEFT, hand="2C 3C", callers=callers)
    claim(game, "2C 3C")
    assert not find_proof(Memory.at(game.view(1)), game.claim)
    assert suggest(game.view(1)).action == Call()


@pytest.mark.parametrize("script", [STRATEGIES["honest"], PANEL["careful"]])
def test_the_players_that_measure_the_levels_keep_their_habits(script):
    assert script(Random(0)).act(last_play_after(NO_PATIENCE_LEFT).view(1)) == Call()
