"""What holds in every game, under any rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from idoubtit import (
    Accept,
    Believe,
    Call,
    Discarded,
    Game,
    IllegalMove,
    Pass,
    Play,
    Rank,
    Rules,
)
from idoubtit.engine.deal import Deal
from idoubtit.engine.record import Record
from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.engine.rules import PRESETS
from tests.playing import any_rules, random_moves, rules_of_one_deal

seeds = st.integers(0, 2**32)
lengths = st.integers(1, 300)


def played(rules, seed, moves):
    game = Game(rules, seed=seed)
    for _ in random_moves(game, Random(seed), moves):
        pass
    return game


def state(game):
    views = [game.view(seat) for seat in range(game.rules.players)]
    return views, game.hands, game.pile, game.discarded, game.waiting, len(game.moves)


@given(any_rules(), seeds)
def test_no_card_is_made_or_lost(rules, seed):
    game, pack = Game(rules, seed=seed), Counter(rules.cards)
    for _ in random_moves(game, Random(seed), 200):
        assert Counter(sum(game.hands, game.pile + game.discarded + game.set_aside)) == pack
        view = game.public_view()
        dealt = len(rules.cards) - rules.undealt
        if rules.lives and not game.over:
            dealt = 5 * sum(map(bool, game.lives))
        if not (rules.lives and game.over):
            assert sum(view.counts) + view.pile + len(game.discarded) == dealt


@given(any_rules(), seeds, lengths)
def test_a_refused_move_changes_nothing(rules, seed, moves):
    game, rng = played(rules, seed, moves), Random(seed)
    refused = 0
    for _ in range(40):
        seat = rng.choice([*game.waiting, rng.randrange(-1, rules.players + 1)])
        pool = [*game.hands[game.turn], *rng.sample(rules.cards, 2)]
        play = Play(rng.choices(pool, k=rng.randrange(8)), rng.choice(list(Rank)), rng.randrange(4))
        before = state(game)
        try:
            game.apply(seat, rng.choice([play, play, Pass(), Call(), Accept(), Believe(), None]))
        except IllegalMove:
            refused += 1
            assert state(game) == before
    assert refused


def check_redeal(rules, seed, moves):
    """Swap about the cards that a seat never held or was shown, and play the same game.

    Those set aside are among them. Where sets are discarded, everyone can tell that a hand has
    none, so only suits are swapped.
    """
    game, rng = Game(rules, seed=seed), Random(seed)
    seat = seed % rules.players
    seen, views = set(game.hands[seat]), []
    for _, action in random_moves(game, rng, moves):
        if isinstance(action, Play):
            last_cards = action.cards
            if not game.claim:
                seen.update(last_cards)
        elif isinstance(action, Call | Believe):
            seen.update(last_cards)
        seen.update(game.hands[seat])
        views.append(game.view(seat))
    seen.update(card for e in game.public_view().events if type(e) is Discarded for card in e.cards)
    copies = Counter(rules.cards)
    unseen = sorted(card for card in copies.keys() - seen if copies[card] == rules.packs_in_use)
    shuffled = rng.sample(unseen, len(unseen))
    if rules.discard_sets:
        shuffled.sort(key=lambda card: card.rank)
    swaps = dict(zip(unseen, shuffled, strict=True))

    def swapped(cards):
        return [swaps.get(card, card) for card in cards]

    deals = [Deal([*map(swapped, hands)], rank) for hands, rank in game.deals]
    hands = None if deals else [*map(swapped, game.dealt)]
    other = Game(rules, hands=hands, first=game.first, deals=deals)
    for (mover, action), view in zip(game.moves, views, strict=True):
        if isinstance(action, Play):
            action = Play(swapped(action.cards), action.rank, action.count)
        other.apply(mover, action)
        assert other.view(seat) == view


@given(any_rules(), seeds, st.integers(1, 80))
def test_redealing_what_a_seat_cannot_see_leaves_its_view_the_same(rules, seed, moves):
    check_redeal(rules, seed, moves)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_same_for_each_preset(preset):
    for seed in range(8):
        check_redeal(Rules.preset(preset, players=4), seed, 40)


@given(any_rules(), seeds, lengths)
def test_a_record_replays_to_the_same_end(rules, seed, moves):
    game = played(rules, seed, moves)
    (record,) = load_records(dump_record(Record.of(game)))
    again = record.replay()
    assert state(again)[:4] == state(game)[:4]
    assert (again.over, again.places) == (game.over, game.places)


@given(any_rules(), seeds)
def test_a_view_is_a_snapshot(rules, seed):
    game = Game(rules, seed=seed)
    assume(not game.over)
    view = game.view(0)
    for _ in random_moves(game, Random(seed), 30):
        pass
    fresh = Game(rules, seed=seed).view(0)
    assert view == fresh != game.view(0)
    assert hash(view) == hash(fresh)
    assert (view.events[:], view.events[-1]) == (fresh.events, [*fresh.events][-1])


@given(rules_of_one_deal(), seeds)
def test_no_hand_keeps_a_full_set_and_no_rank_that_left_is_due(rules, seed):
    smaller = {"jokers": 0, "set_aside": rules.set_aside // 4, "hand_size": None}
    game = Game(replace(rules, discard_sets=True, **smaller), seed)
    for _ in random_moves(game, Random(seed), 200):
        view = game.public_view()
        held = [Counter(card.rank for card in hand) for hand in game.hands]
        assert all(count < rules.copies for hand in held for count in hand.values())
        assert not set(view.discarded_ranks) & {*view.ranks, *(r for hand in held for r in hand)}
        assert all(game.hands[seat] for seat in game.waiting)


@given(rules_of_one_deal(), st.sampled_from(["up", "down"]), seeds)
def test_the_coming_ranks_do_come(rules, sequence, seed):
    no_rounds = dict.fromkeys(("believe", "open_lead", "passers_out"), False)
    rules = replace(rules, sequence=sequence, claims="rank", leader="right", **no_rounds)
    game = Game(replace(rules, finish="first"), seed=seed)
    promised, discarded = {}, ()
    for _ in random_moves(game, Random(seed), 150):
        if discarded != game.public_view().discarded_ranks:
            promised, discarded = {}, game.public_view().discarded_ranks
        if not game.claim and not game.over:
            assert promised.pop(game.turn, set()) <= {game.view(game.turn).ranks}
        for seat in range(rules.players):
            if game.claim or seat != game.turn:
                promised.setdefault(seat, set()).add(game.view(seat).coming_ranks(1))
