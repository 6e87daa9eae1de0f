"""Lives, rule by rule."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from idoubtit import Accept, Call, Called, Dealt, Game, IllegalMove, Pass, Play, Rank, Rules
from idoubtit.engine.deal import Deal
from idoubtit.engine.record import BadRecord, Record
from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.engine.rules import Clash
from tests.playing import cards, random_moves, rules_with_lives


def dealt(*hands, lives=3):
    deal = Deal([cards(hand) for hand in hands], Rank.QUEEN)
    return Game(Rules(len(hands), lives=lives), seed=1, deals=[deal], first=0)


def play(game, codes):
    game.apply(game.turn, Play(cards(codes), Rank.QUEEN))


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (4, 1), (5, 2), (8, 2), (9, 3)])
def test_there_is_a_pack_for_every_four_seats_and_each_seat_gets_five_cards(players, packs):
    game = Game(Rules.preset("lives", players=players), seed=0)
    ranks = Counter(card.rank.code for card in sum(game.hands, game.set_aside))
    assert ranks == {"Q": 6 * packs, "K": 6 * packs, "A": 6 * packs, "X": 2 * packs}
    view = game.view(0)
    assert (view.counts, view.lives) == ((5,) * players, (3,) * players)
    assert view.ranks == (view.events[0].rank,)


def test_a_play_is_one_to_three_cards_and_only_the_next_seat_answers():
    game = dealt("QC QD QH QS", "KC", "AC")
    for move in Pass(), Play(cards("QC QD QH QS"), Rank.QUEEN), Play(cards("QC"), Rank.KING):
        with pytest.raises(IllegalMove):
            game.apply(0, move)
    play(game, "QC QD QH")
    assert game.waiting == game.public_view().answerers == (1,)


@pytest.mark.parametrize(("codes", "loser"), [("QC XX", 1), ("QC KD", 0)])
def test_a_call_costs_whoever_was_wrong_a_life_and_they_lead_the_next_deal(codes, loser):
    game = dealt("QC KD XX", "KC AD", "AC")
    play(game, codes)
    game.apply(1, Call())
    called, again = game.view(loser).events[-2:]
    assert (called.taker, called.pile) == (loser, ())
    assert again == Dealt(game.hands[loser], (5, 5, 5), loser, game.deals[1].rank, game.lives)
    assert (game.lives[loser], sum(game.lives), game.pile, game.waiting) == (2, 8, (), (loser,))


def test_a_seat_whose_last_cards_stand_is_safe_and_the_last_holder_calls_unasked():
    game = dealt("KC", "KD AD", "AC")
    play(game, "KC")
    game.apply(1, Accept())
    play(game, "KD")
    game.apply(2, Accept())
    assert (game.places, game.public_view().in_play) == ((), (1, 2))
    play(game, "AC")
    assert game.public_view().events[-2] == Called(1, 2, tuple(cards("AC")), True, 2, None)
    assert Record.of(game).turns[-1].caller == 1


def test_a_seat_with_no_life_is_not_dealt_in_and_the_next_leads():
    game = dealt("KC KD", "QC", "AC", lives=1)
    play(game, "KC")
    game.apply(1, Call())
    assert (game.public_view().counts, game.waiting, game.places) == ((0, 5, 5), (1,), ())
    with pytest.raises(IllegalMove, match="out of the game"):
        game.apply(0, Call())


@given(rules_with_lives(), st.integers(0, 2**32))
def test_every_game_ends_with_the_last_seat_alive_placed_first(rules, seed):
    game, out = Game(rules, seed=seed), []
    for _ in random_moves(game, Random(seed), 10_000):
        assert game.over or not game.places
        out += [seat for seat, left in enumerate(game.lives) if not left and seat not in out]
    assert game.lives[game.places[0]] == sum(game.lives) > 0
    assert game.places[1:] == tuple(reversed(out))
    assert game.deals_begun == rules.players * rules.lives - sum(game.lives)


def test_given_hands_are_the_first_deal_and_the_seed_gives_the_rest():
    hands = [cards("QC QC QC"), cards("KC XX")]
    games = [Game(Rules(2, lives=3), seed, hands=hands) for seed in (1, 1, 2)]
    assert {game.hands for game in games} == {tuple(map(tuple, hands))}
    assert games[0].deals == games[1].deals != games[2].deals
    assert len(games[0].set_aside) == 15


@pytest.mark.parametrize("hand", ["7H", "QC QC QC QD QD QD QH", "XX XX XX"])
def test_given_hands_must_come_from_its_pack(hand):
    with pytest.raises(ValueError, match=r"cannot be dealt|more jokers"):
        dealt(hand, "KC")


@pytest.mark.parametrize(
    "change",
    [{"passing": True}, {"packs": 2}, {"max_cards": 4}, {"claims": "suit"}, {"sequence": "down"}],
)
def test_other_rules_are_refused(change):
    with pytest.raises(Clash, match=f"{next(iter(change))} cannot be changed"):
        Rules.preset("lives", **change)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"later_deals": []}, "lacks deal 2"),
        ({"rank": None}, 'needs a "rank"'),
        ({"rank": "7"}, "Q, K or A"),
        ({"rules": {"players": 2}}, "only a game with lives"),
        ({"turns": [{"seat": 0, "cards": ["KC"], "rank": "Q", "open": True}]}, "nobody is asked"),
    ],
)
def test_a_record_whose_deals_do_not_fit_is_refused(change, cause):
    game = dealt("KC", "QC")
    play(game, "KC")
    data = json.loads(dump_record(Record.of(game))) | change
    with pytest.raises(BadRecord, match=cause):
        list(load_records(json.dumps(data).encode()))
