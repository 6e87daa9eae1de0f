"""Each regular keeps to its habit, plays as its level otherwise, and finishes its games."""

from functools import cache
from random import Random

import pytest

from idoubtit import Accept, Call, Rules
from idoubtit.bots import LEVELS, REGULARS
from idoubtit.bots.bot import tell_of
from idoubtit.bots.impatience import RUNS_OUT_OVER, patience_for
from idoubtit.bots.regulars.habits import HABITS
from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.engine.rules import PRESETS
from idoubtit.lab.arena import Arena
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.loading import load_bot
from idoubtit.review.report import figures, review
from idoubtit.review.structs import Evidence
from idoubtit.review.text import in_english, lines
from idoubtit.text import Message
from tests.bots.scenes import claim, moves, scene, turn
from tests.bots.test_endings import play_out, stalled

ELEVEN = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC"


def bluffs(key, game):
    return {play.bluff for play in moves(key, game, game.turn)}


def answers(key, game, seat=1):
    return set(moves(key, game, seat))


def test_dumpling_never_claims_one_card_truly_until_he_is_nearly_out():
    assert bluffs("dumpling", scene("AC 5C 6C 7C 8C", "...", "...")) == {True}
    assert bluffs("dumpling", scene("AC 5C 6C 7C 8C 9C", "...", "...")) == {True}
    assert bluffs("dumpling", scene("AC AD 6C 7C 8C", "...", "...")) == {False}
    assert bluffs("dumpling", scene("AC 5C 6C 7C", "...", "...")) == {False}


def test_tumble_bluffs_on_an_empty_pile():
    assert bluffs("tumble", scene(f"AC AD {ELEVEN}", "...", "...")) == {True}
    game = scene("AC ...", "2D 2H 5D 6D 7D 8D 9D", "...")
    turn(game, "AC")
    assert bluffs("tumble", game) == {False}


@pytest.mark.parametrize(("caller", "expected"), [(1, True), (None, False)])
def test_nettle_bluffs_again_once_caught(caller, expected):
    game = scene("KC 4C 4D 5D 6D 7D 8D 9D TD JD QD", "2C ...", "3C ...")
    turn(game, "KC", caller=caller)
    turn(game, "2C")
    turn(game, "3C")
    assert bluffs("nettle", game) == {expected}


@pytest.mark.parametrize(("second", "expected"), [("2C 2D 2H", True), ("2C 2D", False)])
def test_velvet_bluffs_on_a_pile_of_six(second, expected):
    game = scene("AC AD AH ...", "2C 2D 2H ...", "3C 3D 3H 3S ...")
    turn(game, "AC AD AH")
    turn(game, second)
    assert bluffs("velvet", game) == {expected}


def test_juniper_never_calls_on_an_empty_pile():
    game = scene("5C 6C ...", "7C 8C ...", "AC AD AH AS 2C 2D 2H 2S")
    claim(game, "5C")
    assert answers("juniper", game, 2) == {Accept()}
    for seat in 1, 2:
        game.apply(seat, Accept())
    claim(game, "7C")
    assert answers("juniper", game, 2) == {Call()}


@pytest.mark.parametrize(
    ("key", "hand", "played", "expected"),
    [
        ("quill", "5C 6C 7C 8C", "5C 6C 7C", Accept()),
        ("quill", "5C 6C 7C 8C", "5C 6C", Call()),
        ("quill", "5C 6C 7C", "5C 6C 7C", Call()),
        ("hawthorn", "5C 6C 7C 8C 9C TC", "5C 6C", Accept()),
        ("hawthorn", "5C 6C 7C 8C 9C", "5C 6C", Call()),
    ],
)
def test_a_trusted_claim_is_let_go_although_the_hand_disproves_it(key, hand, played, expected):
    game = scene(hand, "AC AD AH AS KD", "...")
    claim(game, played)
    assert answers(key, game) == {expected}


@pytest.mark.parametrize(("second", "expected"), [("2C 2D 2H", Accept()), ("2C 2D", Call())])
def test_marigold_dares_not_call_on_a_pile_of_six(second, expected):
    game = scene("AC AD AH ...", "2C 2D 2H 3C 3D 3H 3S", "KC ...")
    turn(game, "AC AD AH")
    turn(game, second)
    claim(game, "KC")
    assert answers("marigold", game) == {expected}


@pytest.mark.parametrize("played", ["AC AD", "AC"])
def test_turnip_calls_every_claim_of_two(played):
    game = scene("AC AD ...", "KC KD", "...")
    claim(game, played)
    assert (answers("turnip", game) == {Call()}) == (played == "AC AD")


@pytest.mark.parametrize("caught_back", [False, True])
def test_barnacle_calls_whoever_caught_her_until_she_has_caught_them(caught_back):
    game = scene("2C KD 4C ...", "KC 3C 5D 6D", first=1)
    turn(game, "KC", caller=0)
    turn(game, "KD" if caught_back else "2C", caller=1)
    turn(game, "3C")
    claim(game, "4C")
    assert (answers("barnacle", game) == {Call()}) != caught_back


@cache
def records(key):
    """Three games, as a person might need to find the habit, written to a file and read back."""
    seats, rules = (key, "medium", "medium"), Rules(hand_size=13)
    games = [BotGame(rules, [*map(load_bot, seats)], seed) for seed in range(3)]
    assert all(game.play().over for game in games)
    return [next(load_records(dump_record(game.record(seats)))) for game in games]


@pytest.mark.parametrize("key", REGULARS)
def test_the_review_of_three_games_has_the_evidence(key):
    found = [figures(record)[0].habit.evidence for record in records(key)]
    times, chances, other_times, other_chances = (
        sum(getattr(each, field) for each in found) for field in found[0].__struct_fields__
    )
    assert chances >= 3
    if getattr(HABITS[key], "does", None) == "trusts":
        assert times == 0 < other_times
    else:
        assert times / chances >= 0.75
        assert times / chances > other_times / other_chances + 0.25


def test_the_review_points_to_the_turns_and_tells_only_when_asked():
    shown = in_english(review(records("dumpling")[0]))
    habit, *others = (seat.habit for seat in shown.seats)
    assert others == [None, None]
    steps = [shown.steps[step] for step in habit.steps]
    assert len(steps) == habit.evidence.times > 0
    assert {(s.seat, len(s.cards), s.mark == "true") for s in steps} == {(0, 1, False)}
    for asked in False, True:
        assert any(habit.text in line for line in lines(shown, asked)) == asked


def test_a_game_without_tells_gives_no_evidence_of_one():
    (record,) = load_records(dump_record(records("thimble")[0]))
    for each in record.turns:
        each.tell = None
    assert figures(record)[0].habit.evidence == Evidence(0, 0, 0, 0)


@pytest.mark.parametrize("key", [*list(LEVELS)[:-1], *REGULARS])
def test_only_the_first_two_regulars_have_a_tell(key):
    bot, tells = (LEVELS | REGULARS)[key].make(Random(0)), set()
    for hand in ("AC AD 5C", "5C 6C") * 3:
        bot.act(scene(hand, "...", "...").view(0))
        tells.add(tell_of(bot))
    assert tells - {None} == {"thimble": {"glance"}, "clover": {"grin"}}.get(key, set())


@pytest.mark.parametrize("preset", PRESETS)
def test_they_play_legally_and_give_messages_under_every_preset(preset):
    start = 5 * list(PRESETS).index(preset)
    seats = tuple(list(REGULARS)[(start + 4 * seat) % len(REGULARS)] for seat in range(3))
    table = Arena(seats, Rules.preset(preset, players=3)).bot_game(0)
    assert all(isinstance(move.thought.reason, Message) for move in table.moves())
    assert table.game.over


@pytest.mark.parametrize("key", ["turnip", "barnacle", "dumpling"])
def test_a_long_game_is_left_to_the_level_to_end(key):
    game = stalled(patience_for(Rules()) + RUNS_OUT_OVER)
    turns = game.turns
    play_out(game, key)
    assert game.over
    assert game.turns <= turns + len(game.rules.cards)
