"""The guided game: its script, and its lines waiting for the reader."""

from tests.table.running_table import RunningTable

MOVES = ["play", "let-go", "call", "play", "let-go", "let-go", "play"]
HOUR = 3_600_000


def follow(running, you):
    """Do as each step says, and yield what was done and the line that asked for it."""
    while (game := you.game)["phase"] != "over":
        step = game["lesson"]
        if step["waits"]:
            running.wait(HOUR)
            assert you.game["lesson"] == step
            you.answer("read-on", phase=game["phase"])
        elif step["action"] == "play":
            you.play(" ".join(step["cards"]), game["ranks"][0])
        elif step["action"] == "watch":
            running.step()
        else:
            you.answer(step["action"])
        yield "read-on" if step["waits"] else step["action"], step["text"]
    assert game["places"][0] == 0


def test_it_keeps_to_its_script():
    running = RunningTable("lesson").until("turn")
    (you,) = running.phones
    assert "pick both" in you.ask("play", play=1, cards=["7S"], rank="A")
    assert you.ask("options", options={"window_s": 2}) is None
    assert you.room["setup"]["options"]["window_s"] is None
    assert [done for done, _ in follow(running, you) if done in MOVES] == MOVES


def test_lives_has_a_guided_game_in_which_every_line_is_read():
    running = RunningTable("lesson", rules={"lives": 3})
    (you,) = running.phones
    steps = list(follow(running, you))
    assert [done for done, _ in steps if done in MOVES] == [
        "play",
        "call",
        "play",
        "let-go",
        "play",
    ]
    assert len({line for done, line in steps if done != "watch"}) == 14
    assert you.game["places"] == [0, 1, 2]


def test_no_line_goes_until_the_reader_has_answered_it():
    running = RunningTable("lesson")
    (you,) = running.phones
    for games in 1, 2:
        steps = list(follow(running, you))
        assert [done for done, _ in steps if done in MOVES] == MOVES
        assert {line for done, line in steps if done != "watch"} == {line for _, line in steps}
        you.do("deal", game=games)


def test_a_second_tap_skips_no_line_and_a_restart_keeps_the_line():
    running = RunningTable("lesson").until("turn")
    (you,) = running.phones
    assert "pick both" in you.ask("read-on", play=1, phase="turn")
    you.play("AS AH", "A")
    for _ in range(2):
        you.do("read-on", play=1, phase="window")
    running.crash()
    you = you.reopen()
    running.wait(HOUR)
    assert "Purple must claim twos" in you.game["lesson"]["text"]


def test_no_other_game_waits_for_a_reader():
    (you,) = RunningTable().until("turn").phones
    assert "only for the guided game" in you.ask("read-on", play=1, phase="turn")
