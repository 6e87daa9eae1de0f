"""What hints and the review say of jokers, sets and cards set aside."""

from pathlib import Path

from idoubtit import Play, Rank
from idoubtit.engine.record_file import load_records
from idoubtit.review.coach import Coach, suggest
from idoubtit.review.notes import judge
from idoubtit.review.remarks import Topic
from tests.bots.scenes import scene
from tests.playing import cards
from tests.review.games import review

GOLDEN = Path(__file__).parents[1] / "engine/golden"


def reviewed(preset):
    return review(*load_records((GOLDEN / f"{preset}.json").read_bytes()))


def test_a_true_play_says_where_it_had_a_joker():
    step = reviewed("jokers").steps[2]
    assert step.text == "Purple claimed two 2s with a 2 and a joker, and it was true."
    assert not any(card.false for card in step.cards)


def test_sets_and_the_cards_set_aside_are_shown():
    found = reviewed("russian")
    deal, _, call, *_ = found.steps
    assert deal.text.endswith("Orange discarded the sixes.")
    assert call.text.endswith("and took one card. Purple discarded the sevens.")
    assert (call.discarded_ranks, call.hands[1]) == (["6", "7"], ["KC"])
    assert len(found.set_aside) == 36 - 13


def test_a_hint_keeps_a_joker_and_the_coach_minds_if_it_is_spent():
    view = scene("9C XX", "...", "...", jokers=1).view(0)
    assert str(suggest(view).reason).endswith("Keep one joker for a true finish on your next turn.")
    verdict = judge(Coach(view), Play(cards("XX"), Rank.ACE))
    assert (verdict.remark.topic, verdict.better.cards) == (Topic.JOKER_SPENT, tuple(cards("9C")))
