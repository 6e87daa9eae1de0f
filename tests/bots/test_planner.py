"""With three seats and aces due, seat 0 is asked for A, 4, 7, 10, K, 3, 6, 9, Q, 2, 5, 8, J."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from idoubtit import Accept, Game, Pass, Play, Rank
from idoubtit.bots.hand_memory import HandMemory
from idoubtit.bots.planner import Step, plan_finish
from tests.bots.scenes import scene
from tests.playing import any_rules, cards


def plan_for(hand, **rules):
    view = scene(hand, "...", "...", **rules).view(0)
    plan = plan_finish(HandMemory(view))
    return plan, plan and plan.first_move(view)


def test_a_hand_of_the_due_rank_goes_out():
    plan, move = plan_for("AC AD")
    assert plan.steps == (Step(Rank.ACE, 2, 0),)
    assert move == Play(tuple(cards("AC AD")), Rank.ACE)


def test_the_stray_is_bluffed_and_the_finish_kept():
    plan, move = plan_for("4C 9D")
    assert plan.finish == Step(Rank.FOUR, 1, 0)
    assert list(move.cards) == cards("9D")


def test_a_stray_rides_with_a_true_card_when_no_turn_is_free_for_it():
    _, move = plan_for("AC 4C JD")
    assert list(move.cards) == cards("AC JD")


def test_a_group_is_broken_up_to_last_until_its_turn():
    plan, move = plan_for("7C 7D 7H")
    assert plan.steps == (Step(Rank.ACE, 0, 1), Step(Rank.FOUR, 0, 1), Step(Rank.SEVEN, 1, 0))
    assert len(move.cards) == 1


def test_there_is_no_plan_when_the_cards_run_out_before_any_is_due():
    assert plan_for("8C JD") == (None, None)


def test_with_passing_it_waits_for_its_rank():
    plan, move = plan_for("7C", passing=True)
    assert (len(plan.steps), move) == (3, Pass())


def test_with_sneaking_the_strays_go_unclaimed():
    _, move = plan_for("AC 4C 8D JD", sneaky=True)
    assert (len(move.cards), move.claimed) == (3, 1)


def test_with_a_free_choice_a_group_over_the_limit_takes_two_true_turns():
    plan, _ = plan_for("9C 9D 9H", sequence="any", max_cards=2)
    assert [(step.true, step.false) for step in plan.steps] == [(1, 0), (2, 0)]


@given(any_rules(), st.integers(0, 10**6), st.integers(1, 10))
def test_a_plan_sheds_the_whole_hand_legally_and_ends_on_a_true_play(rules, seed, size):
    rng = Random(seed)
    hands = [rng.sample(hand, min(size, len(hand))) for hand in Game(rules, seed).dealt]
    game = Game(rules, hands=hands, first=0)
    hands = game.hands
    plan = game.waiting == (0,) and plan_finish(HandMemory(game.view(0)))
    if plan:
        assert sum(step.true + step.false for step in plan.steps) == len(hands[0])
        assert (plan.finish.true > 0, plan.finish.false) == (True, 0)
        game.apply(0, plan.first_move(game.view(0)))
        while game.claim:
            game.apply(game.waiting[0], Accept())
        kept = [card for card in game.hands[0] if card.counts_as(plan.finish.rank)]
        assert len(kept) >= plan.finish.true or len(plan.steps) == 1
