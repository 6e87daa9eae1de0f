"""The finish that a person missed: when it is shown, and that it leans on no hidden card."""

from collections import Counter
from random import Random

import pytest

from idoubtit import Accept, Game, Rules
from idoubtit.bots import LEVELS
from idoubtit.engine.record import Record
from idoubtit.review import text
from tests.review.games import play, review, scripted
from tests.review.test_coach import with_unseen_cards_shuffled


def lost_by_one_turn(opening="7D", caller=None):
    """Seat 0 is asked for aces, 4s and 7s, and spends its 7 on the way."""
    second = "9C" if opening == "7D" else "7D"
    return scripted(
        ["4C 7D 9C", "2C 5C 8C", "3C 6C 9D KD"],
        *[play(0, opening, "A", caller=caller), play(1, "2C", "2"), play(2, "3C", "3")],
        *[play(0, "4C", "4"), play(1, "5C", "5"), play(2, "6C", "6")],
        *[play(0, second, "7", caller=2), play(1, "8C", "8", caller=0)],
        computers=[None, "medium", "medium"],
    )


def test_a_game_lost_by_one_turn_shows_the_line_and_the_bluff_that_it_needed():
    found = review(lost_by_one_turn())
    assert [*text.lines(found, with_decisions=False)][-3:] == [
        "  A finish was there, turn 1: You could have gone out truly on turn 4, before Purple did. "
        "It needed one bluff to get through, and that you took no pile on the way.",
        "    Turn 1: 7D 9C as two aces (a bluff)",
        "    Turn 4: 4C as one 4 (true)",
    ]
    (finish,) = found.finishes
    assert (finish.step, finish.deal) == (0, found.deal)


@pytest.mark.parametrize(("caller", "shown"), [(None, True), (2, False)])
def test_a_line_is_not_shown_if_the_same_claim_was_called(caller, shown):
    record = scripted(
        ["4C 9C", "2C 5C", "3C 6C 9D"],
        *[play(0, "4C", "A", caller=caller), play(1, "2C", "2"), play(2, "3C", "3")],
        *[play(0, "9C", "4", caller=2), play(1, "5C", "5")],
        computers=[None, "medium", "medium"],
    )
    assert bool(review(record).finishes) == shown


def quiet_game(rules, seed):
    """Easy's plays, with no calls, so that most cards are never seen."""
    game, bots = Game(rules, seed), [LEVELS["easy"].make(Random(seed)) for _ in range(4)]
    while not game.over:
        seat = game.waiting[0]
        game.apply(seat, Accept() if game.claim else bots[seat].act(game.view(seat)))
    return Record.of(game, computers=[None, "easy", "easy", "easy"])


@pytest.mark.parametrize("preset", ["classic", "down", "sneaky", "jokers", "passing"])
def test_a_line_uses_the_whole_hand_and_is_the_same_however_the_unseen_cards_lie(preset):
    records = (quiet_game(Rules.preset(preset, players=4), seed) for seed in range(40))
    record, found = next((each, it) for each in records if (it := review(each)).finishes)
    (finish,) = found.finishes
    used = Counter(each.card for turn in finish.line for each in turn.cards)
    assert used == Counter(found.steps[finish.step].hands[0])
    assert finish.line[-1].mark == "true"

    (other,) = review(with_unseen_cards_shuffled(record, Random(0))).finishes
    assert other.deal.hands != finish.deal.hands
    assert (other.step, other.text, other.line) == (finish.step, finish.text, finish.line)
