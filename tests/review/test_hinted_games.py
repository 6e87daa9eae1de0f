"""Hint and the review never disagree, in games whose people ask for a hint at every decision."""

from itertools import islice
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from idoubtit import Game, Rules
from idoubtit.bots import LEVELS
from idoubtit.engine.record import Record
from idoubtit.engine.rules import PRESETS
from idoubtit.review.coach import suggest
from tests.playing import any_rules
from tests.review.games import Careless, review

MOST_TURNS = 120


def game_with_hints(rules, seed, person=None):
    """Seat 0 against Easies: its review, and the hint at each turn. None if it runs long.

    Each hint is worked out afresh, as at a table. Without a `person`, every one is followed.
    """
    game, hints = Game(rules, seed=seed), {}
    bots = [LEVELS["easy"].make(Random(seed + seat)) for seat in range(rules.players)]
    while not game.over and game.turns < MOST_TURNS:
        view = game.view(game.waiting[0])
        if view.seat != 0:
            game.apply(view.seat, bots[view.seat].act(view))
            continue
        hint = hints[game.turns + (not view.claim)] = suggest(view)
        game.apply(0, person.act(view) if person else hint.action)
    computers = [None] + ["easy"] * (rules.players - 1)
    return (review(Record.of(game, computers=computers)), hints) if game.over else None


def corrections(found):
    return [note for note in found.notes if note.better]


@pytest.mark.parametrize("preset", PRESETS)
def test_no_hinted_move_is_corrected_under_any_preset(preset):
    tried = (game_with_hints(Rules.preset(preset), seed) for seed in range(20))
    games = [*islice(filter(None, tried), 2)]
    assert games
    assert [note for found, _ in games for note in corrections(found)] == []


@settings(max_examples=20, derandomize=True, deadline=None)
@given(any_rules().filter(lambda rules: rules.packs < 3), st.integers(0, 2**32))
def test_no_hinted_move_is_corrected_under_any_rules(rules, seed):
    played = game_with_hints(rules, seed)
    assume(played)
    assert corrections(played[0]) == []


@pytest.mark.parametrize("preset", PRESETS)
def test_the_better_move_is_the_one_that_hint_would_have_given(preset):
    games = (
        game_with_hints(Rules.preset(preset), seed, Careless(Random(seed))) for seed in range(9)
    )
    found, hints = next(game for game in games if game and corrections(game[0]))
    for note in corrections(found):
        hint = hints[found.steps[note.step].turn]
        assert str(hint.reason).startswith(note.better.capitalize())
