"""What the runtime sends, to whom, and in how many writes."""

import gc

from tests.table.running_table import RunningTable, dealt_room


def kinds(write):
    return [message["type"] for message in write]


def test_an_update_and_its_reply_are_one_write():
    _, ann, *_ = dealt_room()
    writes = len(ann.inbox.writes)
    ann.play("AS", "A")
    assert [kinds(write) for write in ann.inbox.writes[writes:]] == [["update", "reply"]]


def test_a_device_is_sent_nothing_when_nothing_that_it_can_see_has_changed():
    running, ann, ben, cy = dealt_room()
    phones = ann, ben, cy, running.join("Watcher")
    ann.play("AS", "A")
    before = [len(phone.inbox.writes) for phone in phones]
    running.wait(1000)
    ben.answer("let-go")
    assert [len(p.inbox.writes) - n for p, n in zip(phones, before, strict=True)] == [0, 1, 0, 0]


def test_a_move_is_stored_before_anyone_hears_of_it(monkeypatch):
    running, ann, ben, _ = dealt_room()
    append, heard = running.store.append, []

    async def watched(*entry):
        heard.append(ben.inbox.game["phase"])
        return await append(*entry)

    monkeypatch.setattr(running.store, "append", watched)
    ann.play("AS", "A")
    assert (heard, ben.inbox.game["phase"]) == (["turn"], "window")


def test_someone_who_leaves_has_their_reply_before_the_goodbye():
    _, _, ben, _ = dealt_room()
    ben.do("leave")
    assert (kinds(ben.inbox.writes[-1]), ben.inbox.closed) == (["reply", "goodbye"], True)


def test_a_move_off_the_guided_games_script_is_tagged():
    (you,) = RunningTable("lesson").until("turn").phones
    you.ask("play", play=1, cards=["7S"], rank="A")
    assert you.inbox.writes[-1][-1]["cause"] == "off-script"
    you.ask("call", play=1)
    assert you.inbox.writes[-1][-1]["cause"] is None


def test_moves_leave_nothing_for_the_garbage_collector():
    """The server runs with the collector off between full passes."""
    running, ann, *_ = dealt_room()
    gc.collect()
    gc.disable()
    try:
        for _ in running.play_out():
            ann.ask("call", play=0)
        assert gc.collect() == 0
    finally:
        gc.enable()
