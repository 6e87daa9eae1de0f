"""Loading, unloading and deleting tables."""

from idoubtit.runtime.session import Session
from tests.manual_clock import finish
from tests.table.evening import Evening, Inbox, dealt_room

DAY_MS = 86_400_000


def test_a_table_is_unloaded_only_once_it_has_been_unused_for_long_enough():
    evening = Evening().until("turn")
    (you,), registry = evening.phones, evening.registry
    before = you.game
    registry.unload_idle(0)
    you.close()
    evening.wait(59_000)
    registry.unload_idle(60)
    assert evening.code in registry.loaded
    evening.wait(2000)
    registry.unload_idle(60)
    assert not registry.loaded
    assert you.reopen().game == before


def test_a_table_that_is_deleted_under_its_players_says_goodbye():
    evening = Evening().until("turn")
    (you,) = evening.phones
    evening.wait(31 * DAY_MS)
    finish(evening.registry.delete_expired(table_days=32, record_days=1))
    assert evening.code in evening.store.logs
    finish(evening.registry.delete_expired(table_days=30, record_days=1))
    you.send({"type": "command", "id": "1", "command": {"type": "pause", "paused": True}})
    goodbye = you.inbox.writes[-1][-1]
    assert (goodbye["final"], "has expired" in goodbye["reason"]) == (True, True)


def test_a_table_is_kept_for_ever_without_a_limit_and_with_one_is_said_to_have_expired():
    evening = Evening().until("turn")
    (you,) = evening.phones
    before = you.game
    you.close()
    evening.wait(4000 * DAY_MS)
    finish(evening.registry.delete_expired(table_days=None, record_days=None))
    evening.registry.unload_idle(0)
    assert you.reopen().game == before
    you.close()
    evening.wait(31 * DAY_MS)
    finish(evening.registry.delete_expired(table_days=30, record_days=None))
    evening.registry.unload_idle(0)
    assert "has expired" in you.reopen().inbox.writes[-1][-1]["reason"]


def test_a_finished_games_record_is_stored_before_its_name_is_told():
    evening, ann, *_ = dealt_room()
    for _ in evening.play_out():
        pass
    assert '"names":["Ann","Ben","Cy"]' in finish(evening.store.record(ann.game["review"]))


def test_a_device_that_never_says_hello_is_sent_away():
    evening, inbox = Evening(), Inbox()
    Session(evening.registry, evening.code, inbox)
    evening.wait(9999)
    assert not inbox.closed
    evening.wait(1)
    assert inbox.closed
