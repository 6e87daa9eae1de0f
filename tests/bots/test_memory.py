from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from idoubtit import Believe, Game, Play, Rank
from idoubtit.bots.doubt import doubt
from idoubtit.bots.hand_memory import HandMemory
from idoubtit.bots.locations import OUT, PILE, CardLocations
from idoubtit.bots.master.memory import MasterMemory
from idoubtit.bots.memory import Memory
from idoubtit.bots.pile_memory import PileMemory
from tests.bots.scenes import claim, scene, turn
from tests.playing import any_rules, cards, random_moves


def remembered(game, seat, depth=Memory):
    return depth.at(game.view(seat))


def bounds(memory, location, rank):
    return memory.at_least(location, rank), memory.at_most(location, rank)


def real_locations(game):
    """The ranks in each location, with an open play still in its player's hand."""
    locations = {seat: list(hand) for seat, hand in enumerate(game.hands)} | {PILE: list(game.pile)}
    if game.claim:
        play = next(action for _, action in reversed(game.moves) if isinstance(action, Play))
        locations[game.claim.seat] += play.cards
        del locations[PILE][-len(play.cards) :]
    claim_of = game.rules.claim_of
    ranks = {location: Counter(map(claim_of, held)) for location, held in locations.items()}
    pack = Counter(map(claim_of, game.rules.cards))
    return ranks | {OUT: pack - sum(ranks.values(), Counter())}


@settings(max_examples=80)
@given(any_rules(), st.integers(0, 10**6), st.sampled_from([None, 3, 8]))
def test_whatever_memory_holds_certain_is_true(rules, seed, hand_size):
    rng = Random(seed)
    game = Game(rules, hands=[hand[:hand_size] for hand in Game(rules, seed).dealt])
    seat = rng.randrange(rules.players)
    *shallow, full = memories = [
        remembered(game, seat, depth) for depth in (HandMemory, PileMemory, Memory)
    ]
    for _ in random_moves(game, rng, most=60 * rules.players):
        if rng.random() > 1 / rules.players or (game.over and rules.lives):
            continue  # a memory is not shown every view
        for memory in memories:
            memory.update(game.view(seat))
        for location, real in real_locations(game).items():
            for rank in [*rng.choices(rules.claimable, k=5), *[Rank.JOKER][: rules.jokers]]:
                assert full.at_least(location, rank) <= real[rank] <= full.at_most(location, rank)
                if location not in (seat, PILE, OUT):
                    assert all(real[rank] <= memory.at_most(location, rank) for memory in shallow)
                    assert sum(full.holdings(location, rank)) == pytest.approx(1)
        if game.claim and game.claim.seat != seat:
            play = next(action for _, action in reversed(game.moves) if isinstance(action, Play))
            assert play.bluff or not any(doubt(memory, game.claim).proof for memory in memories)


@settings(max_examples=15)
@given(any_rules(), st.integers(0, 10**6))
def test_a_memory_begun_in_mid_game_knows_as_much_as_one_that_watched(rules, seed):
    game = Game(rules, seed)
    watcher = remembered(game, 0)
    for _ in random_moves(game, Random(seed), most=120):
        watcher.update(game.view(0))
        watcher.update(game.view(0))
    latecomer = remembered(game, 0)
    assert watcher.call_chance_without_proof == latecomer.call_chance_without_proof
    for rank in rules.claimable:
        assert watcher.holdings(1, rank) == latecomer.holdings(1, rank)


@pytest.mark.parametrize("depth", [HandMemory, PileMemory, Memory, MasterMemory])
def test_a_memory_is_kept_only_for_a_later_view_of_its_own_seat_and_game(depth):
    game, other = scene("7C ...", "...", "..."), scene("7C ...", "...", "...")
    start = game.view(0)
    memory = depth.at(start)
    turn(game, "7C")
    turn(other, "7C")
    assert depth.at(game.view(0), memory) is memory
    for view in start, game.view(1), other.view(0):
        fresh = depth.at(view, memory)
        assert fresh is not memory
        assert fresh.view == view


def test_shown_cards_are_followed_from_hand_to_pile_to_hand():
    game = scene("9C ...", "2C 5C ...", "3C 7C 7D ...", first=2)
    turn(game, "7C 7D", caller=0)
    assert bounds(remembered(game, 1), 2, Rank.SEVEN)[0] == 2
    turn(game, "9C")
    turn(game, "5C")
    turn(game, "3C")
    memory = remembered(game, 1)
    assert memory.at_least(2, Rank.SEVEN) == 0, "the hidden card may have been one of them"
    assert bounds(memory, PILE, Rank.FIVE)[0] == 1
    assert memory.at_most(0, Rank.SEVEN) <= 2 - memory.held(Rank.SEVEN)


def test_taking_the_pile_shows_what_a_rival_kept():
    game = scene("7C 7D 9C ...", "2C 5C ...", "3C ...")
    turn(game, "7C 7D", caller=1)
    for card in "2C", "3C", "9C":
        turn(game, card)
    assert remembered(game, 1).at_least(0, Rank.SEVEN) == 0
    turn(game, "5C", caller=2)
    assert remembered(game, 1).at_least(0, Rank.SEVEN) == 0, "a true play: seat 2 took the pile"
    assert remembered(game, 2).at_least(0, Rank.SEVEN) == 2


def test_seeing_one_card_twice_is_not_seeing_its_twin():
    game = scene("7C 2C ...", "2D 3D ...", "3H ...", packs=2, sequence="any")
    turn(game, "7C", "A", caller=1)
    turn(game, "2D", "2", caller=2)
    turn(game, "3H", "3", caller=1)
    turn(game, "7C", "A", caller=1)
    assert remembered(game, 2).at_least(0, Rank.SEVEN) == 1


def test_a_shown_card_that_could_be_either_twin_leaves_the_other_in_doubt():
    game = scene("7C 7D 7H 7S " * 2, "...", "...", "...", packs=2)
    table = CardLocations(game.rules, 0, game.view(0).events[0])
    for keeper in 2, 3:  # each gets a twin, which it may then have lost to seat 1
        table.move_seen(cards("7C"), 0, keeper)
        table.move_unseen(keeper, Rank.SEVEN, 0.5, 0.5)
        table.move_all(PILE, 1)
    table.move_seen(cards("7C"), 1, 0)
    assert [table.at_most(seat, Rank.SEVEN) for seat in (1, 2, 3)] == [1, 1, 1]


def test_a_believed_pile_is_known_to_be_out_of_the_game():
    game = scene("7C 7D ...", "...", "...", sequence="same", believe=True)
    claim(game, "7C 7D", "7")
    game.apply(1, Believe())
    assert bounds(remembered(game, 2), OUT, Rank.SEVEN) == (2, 2)


def test_own_cards_in_the_pile_are_forgotten_when_it_is_taken():
    game = scene("7C 7D ...", "2C ...", "...")
    turn(game, "7C 7D")
    assert remembered(game, 0, PileMemory).buried(Rank.SEVEN) == 2
    assert remembered(game, 0, HandMemory).buried(Rank.SEVEN) == 0
    turn(game, "2C", caller=2)
    assert remembered(game, 0, PileMemory).buried(Rank.SEVEN) == 0


def test_a_rival_caught_padding_is_doubted_more():
    def doubt_after(first_play):
        game = scene("AC AD 9C 4C 4D ...", "2C ...", "3C ...")
        turn(game, first_play, caller=2)
        turn(game, "2C")
        turn(game, "3C")
        claim(game, "4C 4D")
        return doubt(remembered(game, 1), game.claim).bluff

    assert doubt_after("AC 9C") > 1.5 * doubt_after("AC AD")
