"""What the levels make of rounds: suits, face-up leads, and the claims made so far."""

import pytest

from idoubtit import Accept, Call, Pass, Rank, Suit
from idoubtit.bots.doubt import doubt
from idoubtit.bots.hand_memory import HandMemory
from idoubtit.bots.locations import PILE
from idoubtit.bots.memory import Memory
from idoubtit.bots.pile_memory import PileMemory
from idoubtit.bots.series import Onlooker
from idoubtit.engine.rules import PRESETS
from tests.bots.scenes import RULE_BASED, claim, how_often, moves, plays, reason, scene, turn

MENTEUR, DESCONFIO, MENTIROSO = PRESETS["menteur"], PRESETS["desconfio"], PRESETS["mentiroso"]
SUITS = {"sequence": "same", "claims": "suit"}
HEARTS = " ".join(rank + "H" for rank in "A23456789TJQK")
CLUBS = "AC 2C 3C 4C 5C 6C 7C JC QC KC"


@pytest.mark.parametrize("level", RULE_BASED[1:])
def test_a_proof_counts_a_suit(level):
    game = scene("2C 3C ...", HEARTS.removesuffix("KH"), "...", **SUITS)
    claim(game, "2C 3C", "H")
    assert reason(level, game, 1) == "Holds 12 hearts, so two more cannot be true."


def test_a_discarded_set_takes_one_card_from_every_suit():
    game = scene("2C 3C", "9C 9D 9H 9S 5C", "4C", discard_sets=True, **SUITS)
    for depth in HandMemory, Memory:
        assert depth.at(game.view(0)).at_most(1, Suit.CLUBS) == 13 - 1 - 2


@pytest.mark.parametrize("level", RULE_BASED)
@pytest.mark.parametrize("hand", [f"{CLUBS} 9H", "9H 2C", "XX", "XX 9H"])
def test_a_face_up_lead_is_one_true_card(level, hand):
    game = scene(hand, "...", "...", **SUITS, open_lead=True, sneaky=True, jokers=1)
    assert {(len(play.cards), play.bluff) for play in moves(level, game, 0)} == {(1, False)}


def test_a_face_up_lead_is_known_to_be_in_the_pile_and_shows_no_habit():
    game = scene("9H ...", "...", "...", **MENTEUR)
    claim(game, "9H", "H")
    view = game.view(1)
    assert Memory.at(view).at_least(PILE, Suit.HEARTS) == 1
    assert PileMemory.at(view).buried(Suit.HEARTS) == 0
    assert not any(Onlooker(view).update(view)[0].chances)


def test_following_the_round_trusts_a_lead_and_doubts_the_leaders_second_claim():
    def bluff(depth):
        return doubt(depth.at(game.view(1)), game.claim).bluff

    game = scene("7C 2C 5C 6C 8C 9C TC JC", "3C 3D 4C 4D", "...", **PRESETS["bluff"])
    claim(game, "7C", "7")
    lead = max(bluff(PileMemory), bluff(Memory))
    assert lead < bluff(HandMemory) / 2
    for seat in 1, 2:
        game.apply(seat, Accept())
    turn(game, "3C")
    game.apply(2, Pass())
    claim(game, "2C")
    assert min(bluff(PileMemory), bluff(Memory)) > 3 * lead


def test_expert_takes_a_pass_as_a_sign_of_having_none():
    game = scene("7C ...", "...", "...", **PRESETS["indian-bluff"])
    turn(game, "7C", "7")
    before = Memory.at(game.view(0)).holdings(1, Rank.SEVEN)[0]
    game.apply(1, Pass())
    assert before < 0.5 < Memory.at(game.view(0)).holdings(1, Rank.SEVEN)[0] < 1


@pytest.mark.parametrize(("level", "bluffs"), [("medium", False), ("hard", True), ("expert", True)])
def test_hard_and_expert_bluff_early_in_a_round_to_keep_a_true_card(level, bluffs):
    game = scene("AH ...", f"{CLUBS} 2H", "...", **DESCONFIO)
    turn(game, "AH", "H")
    assert {play.bluff for play in moves(level, game, 1)} == {bluffs}
    assert ("keeps its hearts for later" in reason(level, game, 1)) == bluffs


def test_expert_leads_a_rank_that_it_holds_and_keeps_it_for_when_it_will_be_doubted():
    game = scene(f"{CLUBS} KD KH", "...", "...", **MENTIROSO)
    assert {play.rank for play in moves("expert", game, 0)} == {Rank.KING}
    assert plays("expert", game) == {"A23"}


def test_expert_pads_a_lead_that_may_be_believed():
    game = scene("6C 7C 8C 8D 9C 9D TC TD JC JD JH", "...", "...", **PRESETS["veryu"])
    assert plays("expert", game) == {"67"}


@pytest.mark.parametrize("level", RULE_BASED[1:])
@pytest.mark.parametrize(("last_card", "calls"), [("2C", True), ("2H", False)])
def test_they_call_rather_than_bluff_with_a_last_card(level, last_card, calls):
    game = scene("AH ...", last_card, "...", **DESCONFIO)
    claim(game, "AH", "H")
    assert (how_often(Call, level, game, 1, times=20) > 0.5) == calls


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize(("left", "calls"), [("4S 5S 6S 7S 8S 9S TS JS", False), ("4S", True)])
def test_where_the_taker_leads_they_wait_until_a_bluffer_is_nearly_out(level, left, calls):
    game = scene("AH ...", f"2S {left}", HEARTS[3:-3] + " 2C 3C", **MENTEUR)
    claim(game, "AH", "H")
    claim(game, "2S")
    assert set(moves(level, game, 2)) == {Call() if calls else Accept()}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_medium_and_hard_sometimes_lead_with_false_cards_unless_a_lead_was_just_called(level):
    game = scene(f"{CLUBS} KD KH", "...", "...", **MENTIROSO)
    assert plays(level, game) >= {"KKK", "A23"}
    game = scene(f"{CLUBS} KD KH", "...", **MENTIROSO)
    turn(game, "AC", "A", caller=1)
    assert plays(level, game) == {"KKK"}


@pytest.mark.parametrize(("hearts", "bluffs"), [("2H 3H", True), ("2H 3H 4H", False)])
def test_where_the_taker_leads_medium_keeps_two_true_cards_for_its_finish(hearts, bluffs):
    game = scene("AH ...", f"{CLUBS} {hearts}", "...", **MENTEUR)
    claim(game, "AH", "H")
    assert {play.bluff for play in moves("medium", game, 1)} == {bluffs}


@pytest.mark.parametrize("level", RULE_BASED[1:])
@pytest.mark.parametrize(("others", "rank"), [(["..."] * 2, Rank.TWO), (["..."] * 3, Rank.KING)])
def test_a_forced_bluff_takes_the_claims_towards_the_hand_by_a_way_that_can_reach_it(
    level, others, rank
):
    """With four seats, its own turn comes to the 5s only the long way round, by the kings."""
    game = scene("AC ...", "5C 5D 5H 5S 7C 7D 7H 7S", *others[1:], **PRESETS["up-or-down"])
    turn(game, "AC")
    assert {play.rank for play in moves(level, game, 1)} == {rank}


def test_expert_stops_planning_to_sneak_cards_in_once_it_is_caught():
    game = scene("7C 8C 7D 7H", "9H ...", "TH ...", **PRESETS["luegen"])
    assert "true finish" in reason("expert", game, 0)
    turn(game, "7D", "C", caller=2)
    turn(game, "TH", "H")
    assert "true finish" not in reason("expert", game, 0)
