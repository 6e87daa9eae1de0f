"""The call window, pauses, and the computer players' timing."""

import pytest

from idoubtit import Accept, Call, Pass
from idoubtit.bots import LEVELS, Level
from idoubtit.table.state.timing import LAG_ALLOWANCE
from tests.table.running_table import RunningTable, dealt_room


def open_window(**setup):
    running, ann, *others = dealt_room(**setup)
    ann.play("AS KD", "A")
    return running, ann, *others


def against(bot, hands=("2S 3S", "AS 9D", "4S 5S"), first=1, **setup):
    levels = LEVELS | {"own": Level("Own", "", bot)}
    config = {"levels": levels, "hands": hands, "first": first, "seed": setup.pop("seed", 1)}
    running = RunningTable(
        seats=[{}, {"level": "medium"}, {"level": "own"}], config=config, **setup
    )
    return running, running.phones[0]


def always(action):
    return lambda rng: type("Bot", (), {"act": lambda self, view: action})()


def test_the_next_play_waits_for_the_window():
    running, _, ben, _ = open_window()
    assert ben.ask("play", play=1, cards=["2S"], rank="2") == "The last play can still be called"
    assert ben.ask("play", play=2, cards=["2S"], rank="2")
    running.wait(4000 + LAG_ALLOWANCE)
    ben.play("2S", "2")


def test_the_window_closes_early_once_all_have_let_go():
    _, ann, ben, cy = open_window()
    ben.answer("let-go")
    assert (ann.game["phase"], ben.game["to_act"], cy.game["to_act"]) == ("window", [], [2])
    cy.answer("let-go")
    assert ann.game["phase"] == "turn"


def test_the_host_cannot_shorten_a_window_that_is_open():
    running, ann, ben, _ = open_window(options={"window_s": 15})
    ann.do("options", options={"window_s": 2})
    running.wait(10_000)
    ben.answer("call")


def test_of_two_calls_one_counts_and_the_other_is_told():
    running, ann, ben, cy = open_window()
    cy.do("call", play=1)
    assert ben.ask("call", play=1) == "Cy was first"
    assert ann.game["counts"] == [6, 5, 5]
    answers = running.table.match.record().turns[0].answers
    assert [(a.seat, a.answer) for a in answers] == [(2, "call"), (1, "too-late")]


def test_a_late_call_never_lands_on_the_next_play():
    running, _, ben, cy = open_window()
    running.until("turn")
    ben.play("QD", "2")
    assert cy.ask("call", play=1).startswith("Too late")
    assert cy.game["phase"] == "window"
    answers = running.table.match.record().turns[0].answers
    assert [a.answer for a in answers] == ["timed-out", "too-late"]


@pytest.mark.parametrize(("arrives", "counts"), [(4800, True), (4000 + LAG_ALLOWANCE, False)])
def test_a_call_on_its_way_has_a_capped_allowance(arrives, counts):
    running, _, ben, _ = open_window()
    running.wait(arrives)
    assert (ben.ask("call", play=1) is None) == counts


def test_the_reveal_marks_false_cards_and_holds_the_next_turn():
    running, ann, ben, _ = open_window()
    ben.answer("call")
    reveal = ben.game["reveal"]
    assert reveal["cards"] == [{"card": "AS", "false": False}, {"card": "KD", "false": True}]
    assert (reveal["taker"], reveal["pile"], ben.game["to_act"]) == (0, 2, [])
    assert ben.ask("play", play=2, cards=["2S"], rank="2") == "It is not your turn"
    assert ann.game["hand"]["fresh"] == ["AS", "KD"]
    running.until("turn")
    ben.play("2S", "2")


def test_new_cards_are_marked_until_their_taker_plays():
    running, ann, ben, _ = open_window()
    ben.answer("call")
    for _ in running.play_out():
        if ann.game["play"] == 4 and ann.game["phase"] == "window":
            break
        assert ann.game["hand"]["fresh"] == ["AS", "KD"]
    assert ann.game["hand"]["fresh"] == []


@pytest.mark.parametrize("seed", range(10))
def test_a_person_can_call_before_any_computer(seed):
    running, you = against(always(Call()), seed=seed)
    running.until("window").wait(1900)
    you.answer("call")
    assert you.game["reveal"]["by"] == 0


def test_computers_get_their_say_after_play_on():
    running, you = against(always(Call()), options={"window_s": None})
    running.until("window").wait(3_600_000)
    you.answer("let-go")
    running.step()
    assert you.game["reveal"]["by"] == 2


def test_a_computers_delay_tells_nothing_of_its_cards_or_its_answer():
    def moments(bot, hands):
        running, _ = against(bot, hands)
        played = running.until("window").now
        running.step()
        return played, running.now

    true, false = ("2S 3S", "AS AD", "4S 5S"), ("2S 3S", "KS 9D", "AS AD")
    assert moments(always(Call()), true) == moments(always(Accept()), false)


@pytest.mark.parametrize(
    "bot", [always(Pass()), lambda rng: 1 / 0, lambda rng: exit(), lambda rng: exit("\udc80")]
)
def test_medium_takes_over_from_a_faulty_bot(bot):
    running, you = against(bot)
    for _ in running.play_out():
        pass
    assert you.room["seating"]["seats"][2]["level"] == "medium"


@pytest.mark.parametrize("how", ["button", "closed", "crash"])
def test_a_game_on_one_device_waits_for_its_player(how):
    running, you = against(always(Accept()))
    running.until("window").step()
    before = you.game
    if how == "button":
        you.do("pause", paused=True)
        running.wait(600_000)
        assert you.ask("call", play=1) == "The game is paused"
        you.do("pause", paused=False)
    else:
        you.close() if how == "closed" else running.crash()
        running.wait(600_000)
        you = you.reopen()
    assert you.game == before
    you.answer("call")


def test_under_believe_the_answer_is_a_turn_with_no_bar():
    running, ann, ben, cy = dealt_room(rules={"sequence": "same", "believe": True})
    ann.play("9D", "9")
    running.wait(20_000)
    assert (ben.game["timer"], ben.game["to_act"], cy.game["to_act"]) == (None, [1], [])
    ben.answer("believe")
    assert (cy.game["reveal"]["believed"], cy.game["reveal"]["taker"]) == (True, None)


def test_a_person_who_is_out_can_skip_to_the_end():
    running = RunningTable(
        rules={"finish": "places"}, config={"hands": ["AS", "2S 9S 8S", "3S 7S JS"]}
    )
    (you,) = running.until("turn").phones
    assert you.ask("skip")
    you.play("AS", "A")
    running.until("turn")
    assert (you.game["may_skip"], you.game["skipping"]) == (True, False)
    you.do("skip")
    assert you.game["skipping"]
    running.wait(0)
    assert (you.game["phase"], len(you.game["places"])) == ("over", 2)
