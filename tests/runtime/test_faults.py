"""A clock that is set, a log that is damaged or full, and a bug: none may freeze a table unseen."""

from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from idoubtit.runtime import live_table
from idoubtit.runtime.stored_table import TableDamaged
from idoubtit.server.ws.table_socket import _keep_receiving
from tests.manual_clock import finish
from tests.table.running_table import RunningTable, dealt_room

DAY_MS = 86_400_000


def reload(running):
    """Close every page, let the table leave memory, and open the pages again."""
    for phone in running.phones:
        phone.close()
    running.wait(1)
    running.registry.unload_idle(0)
    assert not running.registry.loaded
    running.phones = [phone.reopen() for phone in running.phones]
    return running.phones


def last_sent(phone):
    return phone.inbox.writes[-1][-1]


def assert_the_window_lasts(running, ms, meanwhile=lambda: None):
    ann = running.phones[0]
    ann.play("AS", "A")
    meanwhile()
    running.wait(ms - 1)
    assert ann.inbox.game["phase"] == "window"
    running.wait(2000)  # there is a moment's grace for calls on their way
    assert ann.inbox.game["phase"] == "turn"


@pytest.mark.parametrize("step", [DAY_MS, -DAY_MS])
def test_setting_the_clock_neither_cuts_nor_stretches_a_call_window(step):
    running, *_ = dealt_room(options={"window_s": 5})
    assert_the_window_lasts(running, 5000, lambda: setattr(running.clock, "set_ahead", step))


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_table_that_was_used_while_the_clock_was_ahead_goes_on(reloaded):
    running, *_ = dealt_room(options={"window_s": 5})
    running.clock.set_ahead = DAY_MS
    reload(running)
    running.clock.set_ahead = 0
    if reloaded:
        reload(running)
    assert_the_window_lasts(running, 5000)


def test_a_clock_set_years_ahead_deletes_nothing():
    running = RunningTable()
    running.clock.set_ahead = 1000 * DAY_MS
    finish(running.registry.delete_expired(table_days=30, record_days=30))
    assert running.code in running.store.logs


@pytest.mark.parametrize(
    "damage",
    [
        lambda body: body[:-9],
        lambda body: "",
        lambda body: body.replace("CardsPlayed", "CardsPlayfd"),
        lambda body: body.replace("AS", "2S"),
    ],
    ids=["cut short", "empty", "an unknown fact", "a card that is not held"],
)
def test_a_damaged_entry_is_reported_once_and_the_table_opens_when_it_is_mended(damage, caplog):
    running, ann, *_ = dealt_room()
    ann.play("AS", "A")
    number, whole = len(running.stored) - 1, running.stored[-1]
    running.stored[number] = damage(whole)
    running.crash()
    for _ in range(2):
        goodbye = last_sent(ann.reopen())
        assert (goodbye["final"], "damaged" in goodbye["reason"]) == (False, True)
        running.registry.unload_idle(60)
    with pytest.raises(TableDamaged):
        finish(running.registry.find(running.code))
    (report,) = caplog.messages
    assert report.startswith(f"Table {running.code} is closed: entry {number} is damaged")
    assert "2S" not in report

    running.stored[number] = whole
    assert ann.reopen().game["counts"] == [5, 5, 5]


def test_players_are_told_of_an_unreadable_entry_from_another_process():
    running, *phones = dealt_room()
    running.stored.append("{")
    running.store.on_entry(running.code, len(running.stored) - 1)
    running.wait(0)
    assert all(phone.inbox.closed and "damaged" in last_sent(phone)["reason"] for phone in phones)
    for phone in phones:
        phone.close()
    assert running.live.unused


def test_a_long_log_lets_its_game_end_but_deals_no_other_and_at_last_closes():
    running, *_ = dealt_room()
    most = 2 * len(running.stored) + 400
    running.registry.limits = replace(running.registry.limits, log_entries=most)
    ann, *_ = phones = reload(running)
    while len(running.stored) < most // 2:
        ann.do("react", reaction="laugh")
    for _ in running.play_out():
        pass
    assert "no room to store another game" in ann.ask("deal", game=1)

    for number in range(most):
        command = {"type": "react", "reaction": "laugh"}
        ann.send({"type": "command", "id": f"r{number}", "command": command})
    assert len(running.stored) == most
    for phone in *phones, ann.reopen():
        assert f"limit of {most} moves" in last_sent(phone)["reason"]
        assert last_sent(phone)["final"]


def test_players_are_told_of_a_bug_and_the_table_tries_again(monkeypatch, caplog):
    running, ann, *_ = dealt_room(options={"window_s": 5})
    ann.play("AS", "A")
    with monkeypatch.context() as patch:
        patch.setattr(live_table, "due", lambda table, now: 1 / 0)
        running.wait(6000)
    assert "gone wrong" in last_sent(ann)["reason"]
    assert caplog.messages == [f"Table {running.code} could not go on"]
    running.wait(10_000)
    assert ann.inbox.game["phase"] == "turn"


def test_a_command_that_meets_a_bug_is_answered_and_its_socket_goes_on(monkeypatch, caplog):
    running, ann, *_ = dealt_room()
    monkeypatch.setattr(live_table, "judge", lambda *arguments: 1 / 0)
    texts = '{"type": "command", "id": "a", "command": {"type": "skip"}}', '{"type": "ping"}'
    events = [{"type": "websocket.receive", "text": text} for text in texts]
    receive = AsyncMock(side_effect=[*events, {"type": "websocket.disconnect", "code": 1000}])
    finish(_keep_receiving(receive, ann.session, ping_s=10))
    (reply,), (pong,) = ann.inbox.writes[-2:]
    assert (reply["id"], "gone wrong" in reply["refusal"], pong["type"]) == ("a", True, "pong")
    assert caplog.messages == [f"Table {running.code} could not answer a message"]
