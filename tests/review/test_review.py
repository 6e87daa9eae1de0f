"""What a review shows of a game: its steps, figures, moments and computer players' decisions."""

import msgspec
import pytest

from idoubtit import Rules
from idoubtit.bots import LEVELS
from idoubtit.engine.record import Answer, BadRecord, Thought, Turn
from idoubtit.engine.rules import PRESETS
from idoubtit.review.report import MAX_TURNS, figures
from idoubtit.review.text import in_english
from idoubtit.text import message
from tests.review.games import play, played, review, scripted, short_game


def test_each_seats_figures():
    counted = ("plays", "bluffs", "unforced", "caught", "calls", "right_calls", "missed")
    seats = review(short_game()).seats
    assert [[getattr(seat, figure) for figure in counted] for seat in seats] == [
        [3, 0, 0, 0, 0, 0, 1],
        [2, 1, 0, 0, 2, 1, 0],
        [2, 1, 0, 1, 1, 0, 1],
    ]
    assert [(s.place, s.cards_left, s.picked_up) for s in seats] == [
        (1, 0, 0),
        (None, 5, 2),
        (None, 9, 7),
    ]
    assert in_english(figures(short_game())) == seats


def test_the_story_has_a_step_for_each_play_and_each_call():
    found = review(short_game(names=["You", "Ben", "Cy"]))
    assert found.result == "You won in seven turns."
    assert [(step.turn, step.seat, step.mark, step.text) for step in found.steps] == [
        (0, None, None, "The cards were dealt, with you to start."),
        (1, 0, "true", "You claimed one ace, and it was true."),
        (2, 1, "bluff", "Ben claimed two 2s, but put down two 9s. Nobody called."),
        (3, 2, "caught", "Cy claimed two 3s, but put down an 8 and a king."),
        (3, 1, "right-call", "Ben called and caught the bluff, so Cy took five cards."),
        (4, 0, "true", "You claimed one 4, and it was true."),
        (5, 1, "true", "Ben claimed one 5, and it was true."),
        (5, 2, "wrong-call", "Cy called a true play, and took two cards."),
        (6, 2, "true", "Cy claimed one 6, and it was true."),
        (7, 0, "true", "You claimed one 7 as a last play, and it was true."),
        (7, 1, "wrong-call", "Ben called a true play, and took two cards. You won."),
    ]
    caught, taken = found.steps[3:5]
    assert caught.pile == taken.taken == ["AS", "9C", "9D", "8S", "KD"]
    assert (taken.pile, taken.taker, len(taken.hands[2])) == ([], 2, 8)


def test_moments_lead_to_their_steps():
    moments = review(short_game()).moments
    assert [(m.title, m.step, m.text) for m in moments] == [
        ("Boldest bluff", 2, "Purple passed off two 9s as two 2s, with three cards at stake."),
        ("Costliest call", 7, "Green doubted a true claim of one 5, and took two cards."),
        ("Best catch", 4, "Purple saw through two 3s, which cost Green five cards."),
    ]


def test_a_run_of_bluffs_and_a_last_one_caught_are_moments():
    record = scripted(
        ["KC KD KH KS", "2C 4C 6C 8C"],
        *[play(0, "KC", "A"), play(1, "2C", "2"), play(0, "KD", "3"), play(1, "4C", "4")],
        *[play(0, "KH", "5"), play(1, "6C", "6"), play(0, "KS", "7", caller=1), play(1, "8C", "8")],
    )
    steps = {moment.title: moment.step for moment in review(record).moments}
    assert steps == {"Boldest bluff": 5, "Three bluffs in a row": 5, "So near": 8}


def test_beliefs_are_not_calls_and_a_believed_bluff_is_not_caught():
    record = scripted(
        ["6C 7C", "8C 9C KC", "TC JC"],
        play(0, "6C", "6", believer=1),
        play(1, "8C", "9", believer=2),
        play(0, "7C", "7"),
        rules={"sequence": "same", "believe": True},
    )
    found = review(record)
    assert [(s.calls, s.beliefs, s.right_beliefs, s.caught, s.missed) for s in found.seats] == [
        (0, 0, 0, 0, 0),
        (0, 1, 1, 0, 0),
        (0, 1, 0, 0, 1),
    ]
    marks = [step.mark for step in found.steps[1:]]
    assert marks == ["true", "right-belief", "bluff", "wrong-belief", "true"]


def test_sneaking_in_true_cards_is_still_a_bluff_and_an_unforced_one():
    turns = play(0, "AS AH", "A", count=1), play(1, "2C", "2")
    found = review(scripted(["AS AH 5C", "2C"], *turns, rules={"sneaky": True}))
    assert (found.seats[0].bluffs, found.seats[0].unforced) == (1, 1)
    assert [card.false for card in found.steps[1].cards] == [False, True]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_reason_that_a_computer_gave_is_shown(preset):
    record = played(Rules.preset(preset, players=4), [None, "easy", "hard", "expert"], seed=1)
    found = review(record)
    moves = [move for turn in record.turns for move in (turn, *turn.answers)]
    reasons = [(move.seat, str(move.thought.reason)) for move in moves if move.seat > 0]
    shown = [(decision.seat, decision.why) for step in found.steps for decision in step.minds]
    assert sorted(shown) == sorted(reasons)


@pytest.mark.parametrize(
    ("level", "knew"),
    [
        ("medium", " and cannot place any."),
        ("Medium", " and cannot place any."),
        ("hard", ", has followed one into the pile, and cannot place the other three. So Green"),
        (
            "expert",
            ", has followed two to Orange and one into the pile, and cannot place the other one. "
            "So Green can have had one at most. The pile has three cards.",
        ),
    ],
)
def test_a_computer_knows_only_as_much_as_its_level_remembers(level, knew):
    record = scripted(
        ["3C 3D 9H", "3H 9C", "KC KD"],
        play(0, "3C 3D", "A", caller=2),
        play(1, "3H", "2"),
        play(2, "KC KD", "3"),
        computers=[None, level, None],
    )
    (decision,) = review(record).steps[-1].minds
    assert decision.knew.startswith(f"Of the four 3s, it holds none{knew}")
    assert (decision.seat, decision.did, decision.why) == (1, "Purple let it go", None)


def test_the_only_percentages_are_the_odds_master_gave_its_own_choices():
    record = played(Rules(players=len(LEVELS) + 1), [None, *LEVELS], seed=2)
    found = review(record)
    assert b"%" not in msgspec.json.encode(found)
    decisions = [decision for step in found.steps for decision in step.minds]
    assert {found.seats[decision.seat].level for decision in decisions if decision.odds} == {
        "master"
    }
    assert all(
        0.95 < sum(odds.chance for odds in decision.odds) < 1.01
        for decision in decisions
        if decision.odds
    )


def test_a_stand_in_is_explained_and_not_coached():
    record = short_game(computers=[None] * 3)
    assert [note.step for note in review(record).notes if note.seat == 1] == [3]
    record.turns[2].answers = [Answer(1, "call", Thought("Holds three 3s."))]
    found = review(record)
    assert [note for note in found.notes if note.seat == 1] == []
    assert [(decision.seat, decision.why) for decision in found.steps[4].minds] == [
        (1, "Holds three 3s.")
    ]


def test_a_persons_figures_leave_out_a_stand_ins_moves_but_not_what_came_of_them():
    record = short_game(computers=[None] * 3)
    own = review(record).seats[1]
    assert (own.plays, own.calls) == (2, 2)
    record.turns[2].answers = [Answer(1, "call", Thought("Holds three 3s."))]
    record.turns[4].thought = Thought("Has a 5.")
    helped = review(record).seats[1]
    assert (helped.plays, helped.calls) == (1, 1)
    assert (helped.picked_up, helped.cards_left) == (own.picked_up, own.cards_left)
    record.names = ["Ann", message("seat-stand-in", player="Ben"), "Cy"]  # he left
    record.turns[1].thought = Thought("Has two 2s.")
    stand_in = review(record).seats[1]
    assert (stand_in.plays, stand_in.calls) == (2, 1)


@pytest.mark.parametrize(
    ("name", "person"),
    [
        ("Ben", "Ben"),
        (message("seat-stand-in", player="Ben"), "Ben"),  # he left
        ("Ben’s stand-in", "Ben’s stand-in"),  # as earlier releases wrote that
    ],
)
def test_each_move_is_told_under_the_name_of_whoever_made_it(name, person):
    record = short_game(names=["Ann", name, "Cy"], computers=[None] * 3)
    record.turns[2].answers = [Answer(1, "call", Thought("Holds three 3s."))]
    record.turns[4].thought = Thought("Has a 5.")
    found = review(record)
    assert found.steps[2].text.startswith(f"{person} claimed two 2s")
    assert found.steps[4].text.startswith("Ben’s stand-in called")
    assert found.steps[4].minds[0].did == "Ben’s stand-in called"
    assert found.steps[6].text.startswith("Ben’s stand-in claimed one 5")
    assert any(moment.text.startswith("Ben’s stand-in") for moment in found.moments)


def test_what_a_strange_record_says_is_cut_to_size():
    record = short_game(names=["x" * 9999, "\u202e", "Purple"], computers=["mine.py:Bot"] * 3)
    record.turns[0].thought = Thought("y" * 9999, {"Win": 7, "Play": 0.5, "Lose": -1})
    found = review(record)
    assert [seat.name for seat in found.seats] == ["x" * 40, "Purple", "Purple 2"]
    decision = found.steps[1].minds[0]
    assert (len(decision.why), [odds.choice for odds in decision.odds]) == (300, ["Play"])


def test_a_visitor_is_not_called_you():
    record = short_game(names=["You", "Ben", "Cy"])
    assert review(record, visitor=True).result == "Orange won in seven turns."


@pytest.mark.parametrize(
    ("name", "tag", "visitor", "you", "called"),
    [
        ("Du", {"you": 0}, False, 0, "you"),
        ("", {"you": 0}, False, 0, "you"),
        ("Du", {"you": 0}, True, None, "Orange"),
        ("You", {"you": None}, False, None, "You"),
        ("You", {"you": None}, True, None, "You"),
        ("You", {}, False, 0, "you"),
    ],
)
def test_the_records_tag_says_which_seat_is_you(name, tag, visitor, you, called):
    found = review(short_game(names=[name, "Ben", "Cy"], **tag), visitor=visitor)
    assert found.you == you
    assert found.steps[0].text == f"The cards were dealt, with {called} to start."


def test_an_unfinished_game_is_refused():
    record = short_game()
    record.turns[-1].caller, record.turns[-1].open = None, True
    with pytest.raises(BadRecord, match="unfinished after seven turns"):
        review(record)


def test_a_game_past_the_limit_is_refused():
    record = scripted(["AS", "2C"], *[Turn(0, passed=True)] * (MAX_TURNS + 1))
    with pytest.raises(BadRecord, match="2,001 turns, and a review takes at most 2,000"):
        review(record)
