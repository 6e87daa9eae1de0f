"""The rules, one scenario each."""

import numpy as np
import pytest

from idoubtit import (
    Accept,
    Believe,
    Believed,
    Call,
    Called,
    Cleared,
    Game,
    IllegalMove,
    Pass,
    Play,
    Played,
    Rank,
    Rules,
    Stood,
)
from idoubtit.engine.record import Record
from idoubtit.engine.record_file import dump_record, load_records
from tests.playing import cards

HANDS = ("AS AH 4C 5C 9D KD", "2S 2H 5D 8C QD", "3S 3H 6C 7C JD")


def game_of(preset="classic", hands=HANDS, **changes):
    rules = Rules.preset(preset, players=len(hands), **changes)
    return Game(rules, hands=[cards(hand) for hand in hands], first=0)


def play(game, codes, rank, count=None):
    game.apply(game.turn, Play(cards(codes), Rank.parse(rank), count))


def play_uncalled(game, codes, rank, count=None):
    play(game, codes, rank, count)
    for seat in game.waiting:
        game.apply(seat, Accept())


def ranks(game):
    return "".join(rank.code for rank in game.view(0).ranks)


def passes(game, times):
    for _ in range(times):
        game.apply(game.turn, Pass())


@pytest.mark.parametrize("players", range(2, 11))
def test_the_deal_starts_with_the_first_player(players):
    game = Game(Rules(players=players), seed=players)
    sizes = [len(game.hands[(game.first + n) % players]) for n in range(players)]
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] - sizes[-1] <= 1
    assert game.waiting == (game.first,)


def test_a_seed_fixes_the_deal_and_no_seed_does_not():
    assert Game(Rules(), seed=7).hands == Game(Rules(), seed=7).hands
    assert Game(Rules()).hands != Game(Rules()).hands
    assert {Game(Rules(), seed=seed).first for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("hands", "reason"),
    [
        (["AS", "2S"], "2 hands for 3 players"),
        (["AS", "2S", ""], "seat 2 is dealt no cards"),
        (["AS", "AS", "2S"], "AS is dealt 2 times"),
    ],
)
def test_an_impossible_deal_is_refused(hands, reason):
    with pytest.raises(ValueError, match=reason):
        Game(Rules(), hands=[cards(hand) for hand in hands])


def test_a_play_opens_a_claim_that_everyone_else_must_answer():
    game = game_of()
    play(game, "AS 9D", "A")
    view = game.view(1)
    assert (view.turn, view.ranks, view.claim.count, game.waiting) == (0, (), 2, (1, 2))
    assert view.events[-1] == Played(0, Rank.ACE, 2, None)
    assert game.view(0).events[-1] == Played(0, Rank.ACE, 2, tuple(cards("AS 9D")))


def test_one_wrong_card_gives_the_bluffer_the_whole_pile():
    game = game_of()
    play_uncalled(game, "KD AS", "A")
    play(game, "2S QD", "2")
    game.apply(0, Call())
    shown, pile = tuple(cards("2S QD")), tuple(cards("AS 2S QD KD"))
    assert game.view(1).events[-1] == Called(0, 1, shown, True, 1, pile)
    assert game.view(0).events[-1] == Called(0, 1, shown, True, 1, None)
    assert (game.view(0).counts, game.pile, game.waiting, ranks(game)) == ((4, 7, 5), (), (2,), "3")


def test_a_wrong_caller_takes_the_pile_and_only_the_first_call_counts():
    game = game_of()
    play(game, "AS AH", "A")
    game.apply(2, Call())
    assert game.view(0).counts == (4, 5, 7)
    with pytest.raises(IllegalMove, match="no claim"):
        game.apply(1, Call())


@pytest.mark.parametrize(("card", "called", "won"), [("AS", 1, 1), ("KS", 0, 1), ("KS", 1, 0)])
def test_a_last_play_wins_unless_it_is_caught(card, called, won):
    game = game_of(hands=[card, "2S", "3S"])
    play(game, card, "A")
    assert not game.over
    assert game.view(1).claim.last
    game.apply(1, Accept())
    game.apply(2, Call() if called else Accept())
    assert (game.over, game.places) == ((True, (0,)) if won else (False, ()))


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (1, Play(cards("2S"), Rank.ACE), "not that seat's turn"),
        (7, Pass(), "no seat 7"),
        (0, Play([], Rank.ACE), "at least one card"),
        (0, Play(None, Rank.ACE), "list or a tuple"),
        (0, Play(["AS"], Rank.ACE), "'AS' is not a Card"),
        (0, Play(cards("2S"), Rank.ACE), "2S is not in the hand"),
        (0, Play(cards("AS AS"), Rank.ACE), "that many times"),
        (0, Play(cards("AS"), Rank.TWO), "must be aces, not 2s"),
        (0, Play(cards("AS"), "A"), "must be aces"),
        (0, Play(cards("AS AH 4C 5C 9D"), Rank.ACE), "at most 4 cards"),
        (0, Play(cards("AS AH"), Rank.ACE, 1), "do not allow claiming fewer"),
        (0, Play(cards("AS"), Rank.ACE, 2), "more cards than are put down"),
        (0, Pass(), "no passing"),
        (0, Believe(), "no claim"),
        (0, Call, "is not a Play"),
    ],
)
def test_an_illegal_move_gives_its_reason(seat, action, reason):
    with pytest.raises(IllegalMove, match=reason):
        game_of().apply(seat, action)


@pytest.mark.parametrize(
    ("sequence", "first", "second"),
    [
        ("up", "A", "2"),
        ("down", "A", "K"),
        ("up-or-down", "A", "K2"),
        ("same-up-or-down", "A", "KA2"),
        ("any", "A23456789TJQK", "A23456789TJQK"),
        ("same", "A23456789TJQK", "A"),
    ],
)
def test_each_sequence(sequence, first, second):
    game = game_of(sequence=sequence)
    assert ranks(game) == first
    play_uncalled(game, "AS", "A")
    assert ranks(game) == second


@pytest.mark.parametrize(("card", "leader"), [("9D", 0), ("KD", 2)])
def test_whoever_was_right_leads_the_next_round(card, leader):
    game = game_of(sequence="same")
    play(game, card, "9")
    game.apply(2, Call())
    assert (game.turn, len(ranks(game))) == (leader, 13)


def test_a_pass_moves_a_fixed_rank_on_until_someone_must_play():
    game = game_of("passing")
    passes(game, 3)
    assert (game.turn, ranks(game), game.view(0).may_pass) == (0, "4", False)
    play_uncalled(game, "4C", "4")
    assert game.view(1).may_pass


def test_a_pass_leaves_a_choice_of_ranks_as_it_was():
    game = game_of("up-or-down", passing=True)
    play_uncalled(game, "AS", "A")
    passes(game, 1)
    assert (game.turn, ranks(game)) == (2, "K2")


def test_a_round_that_everyone_passes_takes_the_pile_out_of_the_game():
    game = game_of("bluff")
    assert not game.view(0).may_pass
    play_uncalled(game, "9D", "9")
    play_uncalled(game, "QD", "9")
    passes(game, 3)
    assert game.view(0).events[-1] == Cleared(2)
    assert (game.turn, game.pile, game.view(1).may_pass, len(ranks(game))) == (1, (), False, 13)


def test_sneaked_cards_are_counted_only_once_the_claim_has_stood():
    game = game_of("sneaky")
    play(game, "AS 9D KD", "A", count=1)
    assert (game.view(1).counts, game.view(1).pile) == ((5, 5, 5), 1)
    assert (game.view(0).counts, game.view(0).pile) == ((3, 5, 5), 3)
    game.apply(1, Accept())
    game.apply(2, Accept())
    view = game.view(1)
    assert (view.counts, view.pile, view.events[-1]) == ((3, 5, 5), 3, Stood(0, 3))


def test_sneaking_is_a_bluff_even_with_true_cards():
    game = game_of("sneaky")
    play(game, "AS AH", "A", count=1)
    game.apply(1, Call())
    assert game.view(1).events[-1].bluff


def test_the_limits_of_sneaking():
    game = game_of("sneaky")
    with pytest.raises(IllegalMove, match="At most 2 more"):
        play(game, "AS AH 4C 5C", "A", count=1)
    with pytest.raises(IllegalMove, match="empties the hand"):
        play(game, "AS AH 4C 5C 9D KD", "A", count=4)


@pytest.mark.parametrize(
    ("card", "answer", "counts", "leader"),
    [
        ("KD", Call(), (6, 5, 5), 1),
        ("9D", Call(), (5, 6, 5), 2),
        ("9D", Believe(), (5, 5, 5), 1),
        ("KD", Believe(), (5, 6, 5), 2),
    ],
)
def test_the_four_ends_of_a_round_with_believing(card, answer, counts, leader):
    game = game_of(sequence="same", believe=True)
    play(game, card, "9")
    assert game.waiting == (1,)
    game.apply(1, answer)
    assert (game.view(2).counts, game.turn, game.pile) == (counts, leader, ())


def test_a_last_bluff_that_is_believed_still_goes_out():
    game = game_of("veryu", hands=["KD", "6S", "7S"])
    play(game, "KD", "9")
    game.apply(1, Believe())
    assert Believed(1, 0, tuple(cards("KD")), True, 1, None) in game.view(2).events
    assert (game.places, game.over, game.turn) == ((0,), False, 2)


def test_a_game_for_places_goes_round_those_who_are_out():
    game = game_of(hands=["AS", "2S 4S", "3S 9S"], finish="places")
    play_uncalled(game, "AS", "A")
    play(game, "2S", "2")
    assert game.waiting == (2,)
    game.apply(2, Accept())
    play_uncalled(game, "3S", "3")
    assert game.view(1).coming_ranks(2) == (Rank.FOUR, Rank.SIX)
    assert game.public_view().coming_ranks(2) == ()
    play_uncalled(game, "4S", "4")
    assert (game.over, game.places) == (True, (0, 1))


def test_a_lead_that_falls_to_a_seat_that_is_out_goes_to_the_next():
    game = game_of(hands=["9S", "2S", "3S"], sequence="same", finish="places")
    play(game, "9S", "9")
    game.apply(2, Call())
    assert game.turn == 1


def test_twins_from_two_packs_are_played_one_at_a_time():
    game = game_of(hands=["AS AS 2S", "3S", "4S"], packs=2)
    play(game, "AS", "A")
    assert game.hands[0] == tuple(cards("AS 2S"))


def test_numpys_whole_numbers_are_whole_numbers():
    game = Game(Rules(sneaky=True), seed=np.int64(7), first=np.int64(1))
    game.apply(np.int64(1), Play(game.hands[1][:2], np.int64(1), np.int64(1)))
    assert next(load_records(dump_record(Record.of(game)))).replay().claim == game.claim
