"""The rules of rounds: suits, who leads, a face-up lead and passers who sit out; and hand sizes."""

import json

import pytest

from idoubtit import (
    JOKER,
    Accept,
    Call,
    Game,
    IllegalMove,
    Pass,
    Play,
    Played,
    Rules,
    Suit,
    parse_action,
)
from idoubtit.engine.cards import parse_claimable
from idoubtit.engine.record import Record
from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.engine.rules import Clash
from tests.playing import cards


def dealt(*hands, **rules):
    rules = Rules(len(hands), sequence="same", **rules)
    return Game(rules, hands=[cards(hand) for hand in hands], first=0)


def play(game, codes, named, let_go=False):
    game.apply(game.turn, Play(cards(codes), parse_claimable(named)))
    for seat in game.waiting if let_go else ():
        game.apply(seat, Accept())


@pytest.mark.parametrize(("codes", "bluff"), [("2H KH", False), ("2H XX", False), ("2H 2D", True)])
def test_a_card_is_true_as_its_suit(codes, bluff):
    game = dealt("2H KH 2D XX", "3C 4C", claims="suit", jokers=1)
    assert game.view(0).ranks == tuple(Suit)
    with pytest.raises(IllegalMove, match="must be clubs, diamonds, hearts or spades, not 2s"):
        play(game, codes, "2")
    play(game, codes, "H")
    game.apply(1, Call())
    assert game.public_view().events[-1].bluff == bluff


def test_a_discarded_set_takes_no_suit_out_of_the_game():
    game = dealt("2C 2D 2H 2S 5H", "3C 4C", claims="suit", discard_sets=True)
    assert (len(game.hands[0]), game.view(0).ranks) == (1, tuple(Suit))


@pytest.mark.parametrize("spelling", ["H", " h ", "♥", "Hearts"])
def test_records_and_moves_name_a_suit_however_it_is_spelled(spelling):
    game = dealt("2H 2D", "3C 4C", claims="suit")
    game.apply(0, parse_action(json.dumps({"action": "play", "cards": ["2D"], "suit": spelling})))
    data = json.loads(dump_record(Record.of(game)))
    assert data["turns"] == [{"seat": 0, "cards": ["2D"], "suit": "H", "open": True}]
    data["turns"][0]["suit"] = spelling
    (record,) = load_records(json.dumps(data).encode())
    assert record.replay().claim == game.claim


@pytest.mark.parametrize(
    ("leader", "after_bluff", "after_truth"),
    [("right", 2, 0), ("taker", 0, 2), ("after-taker", 1, 3)],
)
def test_who_leads_after_a_call(leader, after_bluff, after_truth):
    for code, expected in ("9D", after_bluff), ("2H", after_truth):
        game = dealt("2H 9D", "3C", "4C", "5C", leader=leader)
        play(game, code, "2")
        game.apply(2, Call())
        assert game.turn == expected


def test_a_lead_is_one_true_card_that_all_see_and_nobody_can_call():
    game = dealt("2H 3H XX", "3C 4C", "5C", claims="suit", open_lead=True, jokers=1)
    for codes, named in ("2H 3H", "H"), ("2H", "S"):
        with pytest.raises(IllegalMove, match="face up"):
            play(game, codes, named)
    assert game.view(0).max_cards == 1
    play(game, "XX", "S")
    view = game.view(2)
    assert view.events[-1] == Played(0, Suit.SPADES, 1, (JOKER,), face_up=True)
    assert (view.claim, view.ranks, view.face_up, view.turn) == (None, (Suit.SPADES,), False, 1)
    play(game, "3C 4C", "S")
    game.apply(2, Call())
    assert len(game.hands[1]) == 3
    assert game.view(2).face_up


def test_a_last_card_led_face_up_goes_out():
    game = dealt("2H", "3C", open_lead=True)
    play(game, "2H", "2")
    assert (game.over, game.places) == (True, (0,))


def test_a_passer_is_skipped_for_the_round_but_may_call():
    game = dealt("2H 2D 9D 8D", "3C", "4C 5C", passing=True, passers_out=True)
    play(game, "2H", "2", let_go=True)
    game.apply(1, Pass())
    play(game, "4C", "2", let_go=True)
    play(game, "2D", "2")
    assert game.waiting == (1, 2)
    for seat in game.waiting:
        game.apply(seat, Accept())
    game.apply(2, Pass())
    assert (game.turn, game.view(0).passed) == (0, (1, 2))
    play(game, "9D", "2", let_go=True)
    game.apply(0, Pass())
    view = game.view(0)
    assert (view.turn, view.pile, view.passed, view.may_pass) == (0, 0, (), False)


def test_hand_size_sets_the_rest_aside():
    game = Game(Rules(players=4, hand_size=5), seed=0)
    assert (game.public_view().counts, len(game.set_aside)) == ((5, 5, 5, 5), 32)


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ({"claims": "suit"}, "claims needs the sequence"),
        ({"leader": "taker"}, "leader needs the sequence"),
        ({"open_lead": True}, "open_lead needs the sequence"),
        ({"passers_out": True, "passing": True}, "passers_out needs the sequence"),
        ({"passers_out": True, "sequence": "same"}, "needs passing"),
        ({"leader": "taker", "sequence": "same", "believe": True}, "another leader"),
        ({"hand_size": 5, "set_aside": 2}, "set_aside"),
        ({"hand_size": 18}, "at most 17"),
    ],
)
def test_a_clash_is_named_and_explained(rules, named):
    with pytest.raises(Clash, match=named) as caught:
        Rules(**rules)
    assert str(caught.value.explanation).endswith(".")
