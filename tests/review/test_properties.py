"""What holds of the review of any game, under each preset and under all rules together."""

from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from idoubtit import Game, Rules
from idoubtit.cli.replay import story
from idoubtit.engine.record import Record
from idoubtit.engine.rules import PRESETS
from idoubtit.review import text
from tests.playing import any_rules
from tests.review.games import Careless, played, review

MOST_TURNS = 200


def check(record):
    found, game = review(record), record.replay()
    rules, seats, steps = game.rules, found.seats, found.steps
    deals = {0: found.set_aside} | {each.step: each.set_aside for each in found.chapters}
    assert len(deals) == game.deals_begun
    for index, step in enumerate(steps):
        now = Counter(card for cards in (*step.hands, step.pile) for card in cards)
        if index in deals:
            discarded = sum(len(each.cards) for each in step.sets)
            assert now.total() + len(deals[index]) + discarded == len(rules.cards)
            in_play = now
        assert now == in_play or (now < in_play and not step.pile)
        in_play = now
    assert steps[-1].hands == [[*map(str, hand)] for hand in game.hands]

    marks = Counter(step.mark for step in steps)
    assert sum(seat.plays + seat.passes for seat in seats) == game.turns
    assert sum(seat.bluffs for seat in seats) == marks["bluff"] + marks["caught"]
    assert sum(seat.caught for seat in seats) == marks["caught"] == marks["right-call"]
    if rules.lives:
        for seat in seats:
            lost = seat.caught + seat.calls - seat.right_calls + seat.left_holding
            assert lost == rules.lives - seat.lives_left
        losses = {(at, step.loser) for at, step in enumerate(steps) if step.loser is not None}
        assert len(losses) == game.deals_begun
        assert losses <= {(moment.step, moment.seat) for moment in found.moments}
        assert b"pile" not in msgspec.json.encode([found.moments, found.notes])
    else:
        assert sum(seat.right_calls for seat in seats) == marks["caught"]

    for finish in found.finishes:
        position = msgspec.structs.replace(
            record, turns=record.turns[: steps[finish.step].turn], places=None
        ).replay()
        used = Counter(each.card for turn in finish.line for each in turn.cards)
        assert used == Counter(map(str, position.hands[finish.seat]))
        assert (position.turn, finish.line[-1].mark) == (finish.seat, "true")

    for lines in text.lines(found, with_decisions=True), story(record):
        numbered = [line for line in lines if line[:4].strip().isdigit() and line[4] == "."]
        assert len(numbered) == game.turns


@pytest.mark.parametrize("preset", PRESETS)
def test_the_review_of_each_preset_adds_up(preset):
    check(played(Rules.preset(preset, players=4), [None, "easy", "hard", "expert"], seed=1))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(any_rules().filter(lambda rules: rules.packs < 3), st.integers(0, 2**32))
def test_the_review_adds_up_under_any_rules(rules, seed):
    game = Game(rules, seed=seed)
    players = [Careless(Random(seed + seat)) for seat in range(rules.players)]
    while not game.over and game.turns < MOST_TURNS:
        game.apply(game.waiting[0], players[game.waiting[0]].act(game.view(game.waiting[0])))
    assume(game.over)
    check(Record.of(game, computers=[None, *["expert"] * (rules.players - 1)]))
