"""What sets the levels apart, position by position.

With three seats and aces due, seat 0 is asked for A, 4, 7, 10, K, 3, 6, 9, Q, 2, 5, 8, J.
"""

from random import Random

import pytest

from idoubtit import Accept, Believe, Call, Pass
from idoubtit.bots import create
from tests.bots.scenes import RULE_BASED, claim, how_often, moves, plays, reason, scene, turn

ABOVE_EASY = RULE_BASED[1:]
BIG_HAND = "2C 2D 3C 3D 5C 5D 6C 6D 8C 9C 9D JC"
"""Too many cards to plan with, and no aces; the jack is needed last, then the 8."""


def opening(hand, **rules):
    return scene(hand, "...", "...", **rules)


@pytest.mark.parametrize(
    ("level", "expected"), [("easy", "A"), ("medium", "A"), ("hard", "AJ"), ("expert", "AJ")]
)
def test_hard_and_expert_pad_a_single_card_onto_a_small_pile(level, expected):
    assert plays(level, opening(f"AC {BIG_HAND}")) == {expected}


@pytest.mark.parametrize(
    ("level", "expected"), [("easy", "AA"), ("medium", "AA"), ("hard", "AA"), ("expert", "AAJ")]
)
def test_only_expert_pads_a_pair(level, expected):
    assert plays(level, opening(f"AC AD {BIG_HAND}")) == {expected}


@pytest.mark.parametrize("level", RULE_BASED)
def test_nobody_pads_a_pair_onto_a_big_pile(level):
    game = scene(f"4C 4D QC QD QH QS {BIG_HAND}", "KC KD KH KS ...", "TC TD TH TS ...")
    for codes in "QC QD QH QS", "KC KD KH KS", "TC TD TH TS":
        turn(game, codes)
    assert plays(level, game) == {"44"}


@pytest.mark.parametrize(("shown", "cards_played"), [("KD", 2), ("2D", 1)])
def test_expert_does_not_pad_a_rank_it_watched_a_rival_collect(shown, cards_played):
    game = scene("2C 3C 3D 5C 5D 6C 6D 8C 9C 9D JC", "...", "2D KD ...", first=2)
    turn(game, shown, caller=1)
    assert {len(play) for play in plays("expert", game)} == {cards_played}


@pytest.mark.parametrize(("level", "expected"), [("medium", "J"), ("hard", "J"), ("expert", "J8")])
def test_a_forced_bluff_uses_the_ranks_needed_latest(level, expected):
    assert plays(level, opening(BIG_HAND)) == {expected}


def test_easy_bluffs_with_any_one_card():
    made = plays("easy", opening(BIG_HAND))
    assert len(made) > 3
    assert {len(play) for play in made} == {1}


@pytest.mark.parametrize(("caller", "cards_played"), [(None, 2), (1, 1)])
def test_expert_pads_less_when_its_bluffs_get_called(caller, cards_played):
    game = scene(f"KC QC QD QH QS {BIG_HAND}", "AC AD AH AS ...", "TC TD TH TS ...")
    for suit in "CDHS":
        turn(game, f"Q{suit}", caller=caller)
        turn(game, f"A{suit}", caller=2)
        turn(game, f"T{suit}", caller=1)
    assert {len(play) for play in plays("expert", game)} == {cards_played}


@pytest.mark.parametrize(
    ("level", "size"), [("easy", 0), ("medium", 4), ("hard", 7), ("expert", 10)]
)
def test_each_level_plans_its_finish_from_its_own_size_of_hand(level, size):
    hand = "4C 9D 4D 4H 7C 7D 7H TC TD TH KC"
    for held in range(2, 12):
        planning = "true finish" in reason(level, opening(hand[: 3 * held]), 0)
        assert planning == (held <= size)


def test_an_impossible_claim_is_always_called_except_by_easy():
    game = scene("5C 6C ...", "AC AD AH ...", "...")
    claim(game, "5C 6C")
    assert 0.45 < how_often(Call, "easy", game, 1) < 0.7
    for level in ABOVE_EASY:
        assert set(moves(level, game, 1)) == {Call()}
        assert reason(level, game, 1) == "Holds three aces, so two more cannot be true."


def test_a_last_play_is_always_called_except_by_easy():
    game = opening("AC")
    claim(game, "AC")
    assert 0.68 < how_often(Call, "easy", game, 1) < 0.85
    assert {move for level in ABOVE_EASY for move in moves(level, game, 1)} == {Call()}


def test_easy_calls_a_fair_claim_now_and_then():
    game = opening("AC ...")
    claim(game, "AC")
    assert 0.03 < how_often(Call, "easy", game, 1) < 0.1


def test_medium_calls_what_its_hand_makes_very_unlikely():
    game = scene("2C 3C 4C 5C 6C", "2D 3D 4D 5D 6D", "...")
    claim(game, "2C 3C 4C 5C")
    assert set(moves("medium", game, 1)) == {Call()}
    assert "very unlikely" in reason("medium", game, 1)


def test_medium_has_hunches_about_a_fair_claim_and_hard_has_fewer():
    game = opening("AC ...")
    claim(game, "AC")
    assert 0 < how_often(Call, "hard", game, 1) < how_often(Call, "medium", game, 1) < 0.2


def after_a_call(first_play, caller):
    """Seat 0 claims a 4, a round after its first play was called, and seat 1 has no proof."""
    game = scene("AC KC 4C ...", "2C ...", "3C ...")
    turn(game, first_play, caller=caller)
    turn(game, "2C")
    turn(game, "3C")
    claim(game, "4C")
    return game


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_hunches_grow_against_a_player_it_has_caught_and_fade_after_a_wrong_call(level):
    caught, watched, wrong = (
        how_often(Call, level, after_a_call(*call), 1, times=1000)
        for call in [("KC", 1), ("KC", 2), ("AC", 1)]
    )
    assert caught > 1.5 * watched > 3 * wrong > 0


def test_a_grudge_is_against_one_player_and_is_given_as_the_reason():
    def reasons_to_call(game):
        bots = [create("medium", Random(seed)) for seed in range(100)]
        return {bot.reason for bot in bots if bot.act(game.view(1)) == Call()}

    assert reasons_to_call(after_a_call("KC", 1)) == {"Has caught them before, and has a hunch."}
    game = scene("KC ...", "2C ...", "3C ...")
    turn(game, "KC", caller=1)
    turn(game, "2C")
    claim(game, "3C")
    assert reasons_to_call(game) == {"Calls on a hunch."}


def test_a_big_pile_puts_medium_off_a_hunch():
    def calls_on(pile):
        game = opening("AC ...")
        claim(game, "AC")
        view = game.view(1)._replace(pile=pile)
        return sum(create("medium", Random(seed)).act(view) == Call() for seed in range(400))

    assert calls_on(1) > 2 * calls_on(30) > 0


def test_hard_remembers_its_own_cards_in_the_pile_and_medium_does_not():
    game = scene("2C 2D 2H KC ...", "5C 6C ...", "...")
    turn(game, "2C 2D 2H KC")
    claim(game, "5C 6C")
    assert how_often(Call, "medium", game, 0) < 0.2
    assert reason("hard", game, 0) == "Put three 2s in the pile, so two more cannot be true."


def test_expert_remembers_shown_cards_and_hard_does_not():
    game = scene("2C 2D 2H ...", "5C 6C ...", "...")
    turn(game, "2C 2D 2H", caller=2)
    claim(game, "5C 6C")
    assert "cannot be true" not in reason("hard", game, 2)
    assert reason("expert", game, 2).startswith("Has tracked")


def test_expert_risks_a_call_against_a_leader_that_it_would_not_against_an_equal():
    def answer_to(hand):
        game = scene(hand, "AC AD ...", "AH AS ...")
        claim(game, "5C")
        return set(moves("expert", game, 1))

    assert answer_to("5C 6C") == {Call()}
    assert answer_to("5C ...") == {Accept()}


@pytest.mark.parametrize(
    ("level", "rank", "stray"), [("medium", "Q", "8"), ("hard", "8", "J"), ("expert", "2", "8")]
)
def test_with_a_free_choice_they_claim_a_group_and_hide_a_stray_behind_it(level, rank, stray):
    made = moves(level, opening(f"QC QD QH {BIG_HAND}", sequence="any", packs=2), 0)
    assert {play.rank.code for play in made} == {rank}
    assert {card.rank.code for play in made for card in play.cards} == {rank, stray}


@pytest.mark.parametrize(("level", "expected"), [("medium", "3"), ("hard", "8")])
def test_where_claims_move_up_or_down_hard_bluffs_with_the_farthest_rank(level, expected):
    hand = "3C 4C 5C 6C 8C 9C TC JC"
    assert plays(level, opening(hand, sequence="up-or-down")) == {expected}


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_they_pass_rather_than_lie_with_a_last_card(level):
    assert set(moves(level, opening("9C", passing=True), 0)) == {Pass()}


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_they_sneak_false_cards_in_without_claiming_them(level):
    made = moves(level, opening(f"AC AD {BIG_HAND}", sneaky=True), 0)
    assert {play.claimed for play in made} == {2}
    assert any(len(play.cards) > 2 for play in made)


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_with_nothing_to_play_on_with_they_believe_a_likely_claim(level):
    game = scene("7C 7D ...", BIG_HAND, "...", sequence="same", believe=True)
    claim(game, "7C 7D", "7")
    assert how_often(Believe, level, game, 1, times=50) > 0.7


def spent_round():
    game = scene("7C 7D ...", "7H 7S ...", "KC ...", sequence="same", passing=True)
    turn(game, "7C 7D", "7")
    turn(game, "7H 7S")
    return game


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_they_mostly_pass_once_a_round_has_claimed_every_card_of_its_rank(level):
    assert how_often(Pass, level, spent_round(), 2, times=50) > 0.6


def test_medium_needs_no_memory_to_doubt_a_fifth_card_in_one_round():
    game = spent_round()
    claim(game, "KC")
    assert how_often(Call, "medium", game, 0, times=50) > 0.3
