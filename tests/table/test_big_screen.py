"""A room's big screens, which watch and are never taken for people."""

import msgspec
import pytest

from idoubtit.runtime import admission
from idoubtit.table.commands import Refusal
from tests.manual_clock import finish
from tests.table.running_table import NO_LIMITS, RunningTable, dealt_room


def opened_by_screen():
    running = RunningTable("room", "Unused")
    asked = msgspec.convert({"kind": "room", "screen": True}, admission.NewTable)
    ticket = finish(admission.open_table(running.registry, asked))
    running.code = ticket.code
    return running, running.connect(ticket.token)


def test_a_screen_takes_no_name_and_no_seat_and_is_shown_what_a_watcher_is():
    running, ann, _, _ = dealt_room()
    before = ann.room
    screen = running.join(screen=True)
    assert ann.room == before | {"screens": [{"id": screen.room["you"], "here": True}]}
    watcher = running.join("Dee")
    for _ in running.play_out():
        assert screen.game == watcher.game
        assert screen.room == watcher.room | {"you": screen.room["you"], "could_be": []}


def test_the_first_guest_hosts_a_room_that_a_screen_opened():
    running, screen = opened_by_screen()
    assert (screen.room["members"], screen.room["host"]) == ([], -1)
    ann, ben = running.join("Ann"), running.join("Ben")
    assert screen.room["host"] == ann.room["you"]
    ann.do("leave")
    ben.do("leave")
    assert screen.room["host"] != screen.room["you"]
    cy = running.join("Cy")
    cy.do("deal", game=0)
    assert [seat["member"] for seat in screen.room["seating"]["seats"]] == [3, None, None]


def test_a_screen_can_do_nothing_but_leave():
    running, screen = opened_by_screen()
    ann = running.join("Ann")
    for kind, fields in [
        ("deal", {"game": 0}),
        ("sit", {"sitting": True}),
        ("react", {"reaction": "laugh"}),
        ("ask-place", {"member": ann.room["you"]}),
        ("ready", {"game": 0, "ready": True}),
    ]:
        assert screen.ask(kind, **fields) == "A big screen only shows the room"
    assert screen.send({"type": "key", "id": "k"})[-1]["refusal"]
    assert ann.ask("ask-place", member=screen.room["you"]) == "There is no such guest in this room"
    running.join("Ben", previous=screen.token)
    running.join(key=ann.private_key(), previous=screen.token)
    assert [member["name"] for member in screen.room["members"]] == ["Ann", "Ben"]
    screen.do("leave")
    assert not running.table.roster.big_screens


def test_a_screen_does_not_keep_a_game_going():
    running, *phones = dealt_room()
    screen = running.join(screen=True)
    for phone in phones:
        phone.close()
    running.wait(600_000)
    assert (screen.game["paused"], screen.game["play"]) == (True, 1)


def test_the_host_removes_a_screen_and_a_lock_keeps_out_only_new_ones():
    running = RunningTable("room", "Ann", "Ben")
    ann, ben = running.phones
    kept, removed = running.join(screen=True), running.join(screen=True)
    assert ben.ask("remove", member=removed.room["you"]) == "Only the host can do that"
    ann.do("remove", member=removed.room["you"])
    goodbye = {"type": "goodbye", "reason": "The host removed this screen.", "final": True}
    assert removed.inbox.writes[-1] == [goodbye]
    assert not running.join("Cy").member.may_have_been_removed
    ann.do("lock", locked=True)
    with pytest.raises(Refusal, match="locked"):
        running.join(screen=True)
    running.crash()
    assert kept.reopen().room["screens"] == [{"id": 2, "here": True}]


def test_a_screen_that_is_off_makes_way_for_a_new_one():
    running = RunningTable("room", "Ann")
    screens = [running.join(screen=True) for _ in range(NO_LIMITS.big_screens)]
    with pytest.raises(Refusal, match="10 screens already"):
        running.join(screen=True)
    screens[4].close()
    assert all(each["here"] for each in running.join(screen=True).room["screens"])


def test_a_call_is_shown_for_longer_while_a_screen_is_on():
    running, ann, ben, _ = dealt_room()
    screen = running.join(screen=True)
    ann.play("AS", "A")
    ben.answer("call")
    with_screen = ann.game["timer"]["total_ms"]
    screen.close()
    assert with_screen > ann.game["timer"]["total_ms"]


def test_only_a_room_has_screens():
    with pytest.raises(Refusal, match="only a room"):
        finish(
            admission.open_table(RunningTable().registry, admission.NewTable("local", screen=True))
        )
