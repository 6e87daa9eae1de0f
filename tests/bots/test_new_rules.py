"""What the levels make of jokers, short packs, cards set aside, sets and a single caller."""

import pytest

from idoubtit import Call, Rank, Rules
from idoubtit.bots import master_covers
from idoubtit.bots.doubt import doubt, exposure
from idoubtit.bots.hand_memory import HandMemory
from idoubtit.bots.memory import Memory
from idoubtit.lab.arena import Arena
from tests.bots.scenes import RULE_BASED, claim, how_often, plays, reason, scene, turn

PLANNERS = RULE_BASED[1:]


@pytest.mark.parametrize(
    ("held", "played", "proof"),
    [
        ("AC AD AH AS", "5C 6C", None),
        ("AC AD AH AS", "5C 6C 7C", "Holds four aces, so three more cannot be true."),
        ("AC AD AH AS XX", "5C 6C", "Holds four aces and one joker, so two more cannot be true."),
        ("KS", "5C 6C 7C 8C 9C TC JC", "There are only four aces and two jokers in the game."),
    ],
)
def test_a_proof_allows_for_jokers(held, played, proof):
    game = scene(f"{played} ...", held, "...", jokers=2, max_cards=None)
    claim(game, played)
    for depth in HandMemory, Memory:
        assert doubt(depth.at(game.view(1)), game.claim).proof == proof


def test_a_claim_of_a_full_set_is_false_where_sets_are_discarded():
    game = scene("5C 6C 7C 8C 9C", "KS", "QS", discard_sets=True)
    claim(game, "5C 6C 7C 8C")
    assert how_often(Call, "medium", game, 1, times=10) == 1
    assert reason("medium", game, 1).startswith("Four aces in one hand would have been discarded")


def test_of_two_players_neither_is_sure_of_the_other_once_cards_are_set_aside():
    for set_aside, known in (0, 4), (12, 0):
        game = Arena(("easy",) * 2, Rules(2, set_aside=set_aside)).bot_game(0).game
        memory = Memory.at(game.view(0))
        assert max(memory.held(r) * (not set_aside) + memory.at_least(1, r) for r in Rank) == known


@pytest.mark.parametrize("level", PLANNERS)
def test_a_joker_is_kept_for_the_finish(level):
    assert plays(level, scene("9C XX", "...", "...", jokers=1)) == {"9"}
    assert plays(level, scene("AC XX", "...", "...", jokers=1)) == {"AX"}
    big_hand = scene("AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC XX", "...", "...", jokers=1)
    assert "X" not in "".join(plays(level, big_hand))
    assert "one joker" in reason(level, scene("9C XX", "...", "...", jokers=1), 0)


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bluff_sheds_a_rank_that_a_short_pack_never_asks_of_the_seat(level):
    """With nine ranks and three seats, the first is only ever asked for aces, 8s and jacks."""
    hand = "8C 8D 8H 8S JC JD JH JS 6C 6D 6H"
    assert set("".join(plays(level, scene(hand, "...", "...", pack_size=36)))) == {"6"}


def test_a_plan_skips_a_rank_that_has_left():
    """With the 2s gone, the first seat's next rank is 5 and not 4."""
    game = scene("4C 5C", "2C 2D 2H 2S 9C 9D", "KC KD", discard_sets=True)
    assert plays("medium", game) == {"4"}


def test_a_rival_who_may_not_call_is_no_danger():
    risks = []
    for callers in "anyone", "next":
        game = scene("9C ...", "2C ...", "3C 3D 3H 3S ...", callers=callers)
        turn(game, "9C")
        risks.append(exposure(HandMemory.at(game.view(1)), Rank.TWO)[2])
    assert risks[1] == pytest.approx(risks[0] / 2, rel=0.2)


@pytest.mark.parametrize("level", PLANNERS)
def test_the_last_card_that_will_ever_be_due_is_kept_for_the_finish(level):
    hand = "AC 6C 6D 6H 7C 7D 7H 9C 9D 9H TC"
    assert "A" not in "".join(plays(level, scene(hand, "...", "...", pack_size=36)))


@pytest.mark.parametrize("level", RULE_BASED)
@pytest.mark.parametrize(
    "rules", [Rules(3, pack_size=36), Rules(2, pack_size=40, sequence="up-or-down")]
)
def test_games_finish_where_each_seat_is_asked_for_only_some_ranks(level, rules):
    assert Arena((level,) * rules.players, rules).standings(4, jobs=1).unfinished == 0


@pytest.mark.parametrize("level", RULE_BASED)
def test_an_opening_hand_of_one_card_and_a_joker_is_played_legally(level):
    game = scene("AC XX", "...", pack_size=40, jokers=1, opening="any", max_cards=1)
    assert plays(level, game) <= {"A", "X"}


def test_master_covers_the_openings_and_none_of_the_other_rules():
    assert all(master_covers(Rules(opening=each)) for each in ("any", "ace-of-spades"))
    others = {"jokers": 1, "set_aside": 1, "pack_size": 40, "callers": "next", "discard_sets": True}
    assert not any(master_covers(Rules(**{name: value})) for name, value in others.items())
    for_rounds = ("menteur", "luegen", "desconfio", "mentiroso", "indian-bluff")
    assert not any(map(master_covers, [Rules(hand_size=7), *map(Rules.preset, for_rounds)]))
