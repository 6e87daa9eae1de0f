"""Loading, unloading and deleting tables."""

from idoubtit.runtime.session import Session
from tests.manual_clock import finish
from tests.table.running_table import Inbox, RunningTable, dealt_room

DAY_MS = 86_400_000


def test_a_table_is_unloaded_only_once_it_has_been_unused_for_long_enough():
    running = RunningTable().until("turn")
    (you,), registry = running.phones, running.registry
    before = you.game
    registry.unload_idle(0)
    you.close()
    running.wait(59_000)
    registry.unload_idle(60)
    assert running.code in registry.loaded
    running.wait(2000)
    registry.unload_idle(60)
    assert not registry.loaded
    assert you.reopen().game == before


def test_a_table_that_is_deleted_under_its_players_says_goodbye():
    running = RunningTable().until("turn")
    (you,) = running.phones
    running.wait(31 * DAY_MS)
    finish(running.registry.delete_expired(table_days=32, record_days=1))
    assert running.code in running.store.logs
    finish(running.registry.delete_expired(table_days=30, record_days=1))
    you.send({"type": "command", "id": "1", "command": {"type": "pause", "paused": True}})
    goodbye = you.inbox.writes[-1][-1]
    assert (goodbye["final"], "has expired" in goodbye["reason"]) == (True, True)


def test_a_table_is_kept_for_ever_without_a_limit_and_with_one_is_said_to_have_expired():
    running = RunningTable().until("turn")
    (you,) = running.phones
    before = you.game
    you.close()
    running.wait(4000 * DAY_MS)
    finish(running.registry.delete_expired(table_days=None, record_days=None))
    running.registry.unload_idle(0)
    assert you.reopen().game == before
    you.close()
    running.wait(31 * DAY_MS)
    finish(running.registry.delete_expired(table_days=30, record_days=None))
    running.registry.unload_idle(0)
    assert "has expired" in you.reopen().inbox.writes[-1][-1]["reason"]


def test_a_finished_games_record_is_stored_before_its_name_is_told():
    running, ann, *_ = dealt_room()
    for _ in running.play_out():
        pass
    assert '"names":["Ann","Ben","Cy"]' in finish(running.store.record(ann.game["review"]))


def test_a_device_that_never_says_hello_is_sent_away():
    running, inbox = RunningTable(), Inbox()
    Session(running.registry, running.code, inbox)
    running.wait(9999)
    assert not inbox.closed
    running.wait(1)
    assert inbox.closed
