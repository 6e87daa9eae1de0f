"""People coming and going in an online room."""

from dataclasses import fields

import pytest

from idoubtit import Rules
from idoubtit.runtime.codes import hashed
from idoubtit.runtime.store import StoreDown
from idoubtit.table.commands import Refusal
from idoubtit.table.decide import membership
from idoubtit.table.names import tidy_name
from idoubtit.text.names import distinct
from tests.table.running_table import RunningTable, dealt_room


def member(phone, number):
    return next(member for member in phone.room["members"] if member["id"] == number)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("<b>Bo</b>", "<b>Bo</b>"),
        ("👨‍👩‍👧‍👦 🎉", "👨‍👩‍👧‍👦 🎉"),
        ("مريم", "مريم"),
        ("\u202eevil\x1b\x00", "evil"),
        ("\u200b\u3164\u200d", ""),
    ],
)
def test_a_name_stays_text(typed, kept):
    assert tidy_name(typed) == kept


@pytest.mark.parametrize("twin", ["Sam", "sam", "Ｓａｍ", "Sa\u200dm"])
def test_names_that_look_alike_are_numbered(twin):
    assert distinct(twin, ["Sam", "Sam 2"]) == f"{twin} 3"


def test_a_guest_needs_a_name_and_room():
    table = RunningTable("room", "Ann").table
    with pytest.raises(Refusal, match="Type a name"):
        membership.join(table, " ", "token", 30)
    with pytest.raises(Refusal, match="full"):
        membership.join(table, "Ben", "token", 1)


@pytest.mark.parametrize(("players", "levels"), [(3, [None, None, "medium"]), (2, [None, None])])
def test_seats_short_of_three_are_filled_unless_the_host_chose_two(players, levels):
    _, ann, _ = dealt_room("Ann", "Ben", rules={"players": players})
    assert [seat["level"] for seat in ann.room["seating"]["seats"]] == levels


def test_ten_people_sit_and_the_eleventh_watches():
    _, *phones = dealt_room(*"ABCDEFGHIJK", seats=[{"level": "easy"}])
    assert [phone.room["seating"]["mine"] for phone in phones] == [*([n] for n in range(10)), []]


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "deal", "game": 0},
        {"kind": "setup", "setup": {}},
        {"kind": "options", "options": {}},
        {"kind": "remove", "member": 0},
        {"kind": "answer-ask", "member": 1, "approve": True},
    ],
)
def test_a_guest_cannot_do_the_hosts_work(command):
    assert (
        RunningTable("room", "Ann", "Ben").phones[1].ask(**command) == "Only the host can do that"
    )


def test_a_latecomer_watches_then_sits_in_the_rematch():
    running, ann, *_ = dealt_room()
    dee = running.join("Dee")
    assert (dee.game["hand"], dee.ask("call", play=1)) == (None, "You are watching this game")
    assert ann.ask("deal", game=1)
    for _ in running.play_out():
        pass
    last_play, winner = ann.game["play"], ann.game["places"][0]
    ann.do("deal", game=1)
    assert ann.ask("deal", game=1) == "That game has already been dealt"
    assert dee.room["seating"]["mine"] == [3]
    assert ann.game["play"] > last_play
    assert [m["wins"] for m in dee.room["members"]] == [int(n == winner) for n in range(4)]


def test_a_computer_covers_an_absent_player_until_they_return():
    running, ann, ben, _ = dealt_room()
    ann.close()
    running.wait(19_000)
    assert member(ben, 0)["cover_in"]["left_ms"] == 1000
    running.wait(1000)
    assert (member(ben, 0)["covered"], ben.game["claim"]["seat"]) == (True, 0)
    assert ben.room["host"] == 1
    ann = ann.reopen()
    assert (member(ben, 0)["covered"], ann.game["hand"]["seat"]) == (False, 0)


def test_a_computer_covers_an_idle_player_until_they_come_back():
    running, ann, ben, _ = dealt_room()
    running.wait(44_000)
    assert ben.game["idle"]["left_ms"] == 1000
    running.wait(1000)
    assert (member(ann, 0)["covered"], ann.game["to_act"], ann.room["host"]) == (True, [], 1)
    ann.do("back")
    running.until("turn")
    ben.play("2S", "2")
    assert ann.game["to_act"] == [0]


def test_closing_one_of_two_tabs_is_not_leaving():
    running, ann, ben, _ = dealt_room()
    ann.reopen()
    ann.close()
    running.wait(30_000)
    assert (member(ben, 0)["here"], member(ben, 0)["covered"]) == (True, False)


def test_a_room_with_nobody_there_pauses():
    running, *phones = dealt_room()
    phones[0].play("AS", "A")
    before = phones[1].game
    for phone in phones:
        phone.close()
    running.wait(86_400_000)
    assert phones[1].reopen().game == before


def test_a_host_who_is_away_sending_the_link_keeps_the_room():
    running = RunningTable("room", "Ann")
    running.phones[0].close()
    ben = running.join("Ben")
    running.wait(5 * 60_000)
    assert (ben.room["host"], ben.room["host_in"]["left_ms"]) == (0, 60_000)
    running.wait(60_000)
    assert ben.room["host"] == 1


def test_a_host_who_sits_at_the_result_doing_nothing_loses_the_role_to_a_player():
    running = RunningTable("room", "Ann", "Watcher", "Cy")
    ann, watcher, cy = running.phones
    watcher.do("sit", sitting=False)
    ann.do("deal", game=0)
    for _ in running.play_out():
        pass
    running.wait(170_000)
    ann.do("back")
    running.wait(170_000)
    assert (cy.room["host"], cy.room["host_in"]["left_ms"]) == (0, 10_000)
    running.wait(10_000)
    cy.do("deal", game=1)


def test_a_guest_who_left_the_lobby_long_ago_is_not_dealt_in():
    running = RunningTable("room", "Ann", "Ben")
    ann, ben = running.phones
    ben.close()
    running.wait(10 * 60_000)
    assert [seat["member"] for seat in ann.room["next_seats"]] == [0, None, None]
    assert [seat["member"] for seat in ben.reopen().room["next_seats"]] == [0, 1, None]


def test_a_guest_does_not_inherit_a_computers_wins_with_its_name():
    running, ann = dealt_room("Ann", config={"hands": ["3S 4S", "AS", "5S"], "first": 1})
    for _ in running.play_out():
        pass
    assert ann.room["scores"][0].items() >= {("name", "Purple"), ("wins", 1)}
    assert member(running.join("Purple"), 1)["wins"] == 0


def test_a_command_that_changes_nothing_is_not_logged():
    running = RunningTable("room", "Ann")
    entries = len(running.stored)
    running.phones[0].do("sit", sitting=True)
    running.phones[0].do("options", options={})
    assert len(running.stored) == entries


def test_a_removed_guests_cards_go_to_a_computer():
    running, ann, ben, cy = dealt_room()
    ann.do("remove", member=1)
    assert ben.member is None
    assert "removed" in str(running.table.roster.goodbye_for(hashed(ben.token)))
    ann.do("leave")
    assert cy.room["host"] == 2
    for _ in running.play_out([cy]):
        pass
    assert cy.game["places"]


def test_a_private_link_moves_a_seat_once():
    running, _, ben, _ = dealt_room()
    hand, key = ben.game["hand"], ben.private_key()
    assert (running.join(key=key).game["hand"], ben.member) == (hand, None)
    with pytest.raises(Refusal, match="has been used"):
        running.join(key=key)


def test_time_does_not_count_while_the_store_is_out_of_reach(monkeypatch):
    async def fail(*entry):
        raise StoreDown("locked")

    running, ann, ben, _ = dealt_room()
    ann.play("AS", "A")
    running.wait(1000)
    with monkeypatch.context() as patch:
        patch.setattr(running.store, "append", fail)
        assert "cannot save" in ben.ask("call", play=1)
        running.wait(89_000)
    running.step()
    assert ben.game["timer"] == {"left_ms": 3000, "total_ms": 4000, "running": True}


def test_back_is_logged_only_when_there_is_a_stand_in_or_a_countdown_to_end():
    alone = RunningTable("room", "Ann")
    playing, *_ = dealt_room()
    for running in alone, playing:
        entries = len(running.stored)
        for phone in running.phones:
            phone.do("back")
        assert len(running.stored) == entries


def test_a_host_gets_the_whole_countdown_once_someone_could_take_the_role():
    running = RunningTable("room", "Ann", "Ben")
    ben = running.phones[1]
    ben.close()
    running.wait(7 * 60_000)
    room = ben.reopen().room
    assert (room["host"], room["host_in"]["left_ms"]) == (0, 6 * 60_000)


def test_the_time_to_reconnect_runs_from_when_a_dead_connection_was_last_heard():
    running, ann, ben, _ = dealt_room()
    ben.send({"type": "ping"})
    running.wait(15_000)
    ben.close(unanswered_s=20)
    assert member(ann, 1)["cover_in"]["left_ms"] == 5000


def test_a_page_that_wakes_on_its_old_connection_has_its_seat_back():
    running, ann, *_ = dealt_room()
    ann.send({"type": "visibility", "visible": False})
    running.wait(45_000)
    assert member(ann, 0)["covered"]
    ann.send({"type": "visibility", "visible": True})
    assert not member(ann, 0)["covered"]


def test_a_room_made_with_some_of_the_rules_is_sent_all_of_them():
    partial, plain = RunningTable("room", "Ann", rules={"packs": 2}), RunningTable("room", "Ann")
    sent = partial.phones[0].inbox.room["setup"]["rules"]
    assert sent == plain.phones[0].inbox.room["setup"]["rules"] | {"packs": 2}
    assert sent.keys() == {field.name for field in fields(Rules)}
