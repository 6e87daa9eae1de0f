"""The review, the replay and hints in a game with lives, and under claims of suits."""

from idoubtit import Accept, Call, Game, Play, Rank, Rules
from idoubtit.cli.replay import story
from idoubtit.engine.deal import Deal
from idoubtit.engine.record import LaterDeal, Turn
from idoubtit.review.coach import Coach
from idoubtit.review.notes import judge
from tests.playing import cards
from tests.review.games import hint, play, review, scripted


def two_deals():
    return scripted(
        ["KC KD", "QC QD", "AC KH"],
        *[play(0, "KC KD", "K"), play(1, "QC", "K", caller=2)],
        *[play(2, "AC AD", "A", caller=0)],
        rules={"lives": 1},
        rank="K",
        later_deals=[LaterDeal([["QC"], ["KC"], ["AC", "AD"]], "A")],
    )


def test_each_deal_is_a_chapter_and_each_lost_life_a_moment():
    found = review(two_deals())
    assert [(step.lives, step.text) for step in found.steps] == [
        ((1, 1, 1), "Deal 1 was of kings, with Orange to start."),
        (
            (1, 1, 1),
            "Orange claimed two kings as a last play, and it was true. "
            "That made Orange safe for this deal.",
        ),
        ((1, 1, 1), "Purple claimed one king, but put down a queen."),
        ((1, 0, 1), "Green called and caught the bluff. Purple ran out of lives."),
        ((1, 0, 1), "Deal 2 was of aces, with Green to start."),
        ((1, 0, 1), "Green claimed two aces as a last play, and it was true."),
        (
            (0, 0, 1),
            "Only Orange still held cards, and so had to call: it was true. "
            "Orange ran out of lives. Green won.",
        ),
    ]
    assert [(each.step, each.rank) for each in found.chapters] == [(0, "K"), (4, "A")]
    assert [(each.step, each.text) for each in found.moments] == [
        (3, "Green caught Purple playing a queen as one king."),
        (6, "Green went out truly, and left Orange holding cards."),
    ]
    figures = [(seat.calls, seat.left_holding, seat.picked_up) for seat in found.seats]
    assert figures == [(0, 1, 0), (0, 0, 0), (1, 0, 0)]


def test_the_replay_prints_every_deal():
    lines = [line.strip() for line in story(two_deals()) if "Set aside" not in line]
    assert lines[6:10] == [
        "Seat 2 calls, and Seat 1 loses a life (out)",
        "Deal 2: aces",
        "Seat 0 is dealt QC",
        "Seat 2 is dealt AC AD",
    ]


def dealt(*hands):
    deal = Deal([cards(hand) for hand in hands], Rank.KING)
    return Game(Rules(players=len(hands), lives=3), seed=0, first=0, deals=[deal])


def test_a_hint_and_the_coach_give_the_odds_of_a_call():
    game = dealt("QC QD QH AC AD", "KC KD KH XX XX")
    game.apply(0, Play(cards("QC QD QH"), Rank.KING))
    view = game.view(1)
    action, reason = hint(view)
    assert action == Call()
    assert reason.startswith("Call it. A call here is ")
    missed, praised = (judge(Coach(view), answer) for answer in (Accept(), Call()))
    assert (missed.better, praised.better) == (Call(), None)
    assert str(missed.remark.why) in reason


def test_the_coach_minds_true_cards_in_a_bluff_and_a_last_bluff_that_must_be_called():
    game = dealt("KC KD QC QD AC", "KH KS AD AH QH")

    def remark_on(codes):
        return str(judge(Coach(game.view(0)), Play(cards(codes), Rank.KING)).remark.why)

    assert remark_on("KC KD QC").startswith("One false card makes a bluff, so the two true ones")
    for seat, codes in (0, "QC QD"), (1, "KH"):
        game.apply(seat, Play(cards(codes), Rank.KING))
        game.apply(1 - seat, Accept())
    assert remark_on("KC KD AC").startswith("Only one other player held cards")


def test_a_face_up_lead_and_a_bluff_are_told_by_suit():
    record = scripted(
        ["7H 2H", "3C 9S"],
        *[Turn(0, ["7H"], suit="H"), Turn(1, ["3C"], suit="H"), Turn(0, ["2H"], suit="H")],
        rules={"sequence": "same", "claims": "suit", "open_lead": True},
    )
    assert [step.text for step in review(record).steps[1:3]] == [
        "Orange led the 7 of hearts face up.",
        "Purple claimed one heart, but put down a club. Nobody called.",
    ]
    assert hint(record.start().view(0)).reason.endswith("one heart left to follow it with.")


def test_a_call_is_praised_only_if_it_was_the_hint(monkeypatch):
    game = dealt("QC QD QH AC AD", "KC KD KH XX XX")
    game.apply(0, Play(cards("QC QD QH"), Rank.KING))
    monkeypatch.setattr(Coach, "policy", lambda self: [(Accept(), 1.0)])
    assert judge(Coach(game.view(1)), Call()) is None
