"""The host's controls: pauses, the order of the seats, Ready, and hints for a chosen player."""

from idoubtit.table.state import timing
from tests.table.running_table import HANDS, RunningTable, dealt_room

NOT_HOST = "Only the host can do that"


def names(seats):
    return [seat["name"] for seat in seats]


def hint(phone):
    return phone.send({"type": "hint", "id": "h", "play": phone.game["play"]})[-1]


def test_a_pause_holds_the_window_and_says_who_made_it():
    running, ann, ben, _ = dealt_room()
    ann.play("AS", "A")
    running.wait(1000)
    assert ben.ask("pause", paused=True) == NOT_HOST
    ann.do("pause", paused=True)
    running.wait(300_000)
    assert ben.room["pause"] == {"paused": True, "name": "Ann", "member": 0}
    assert ben.ask("call", play=1) == "The game is paused"
    ann.do("pause", paused=False)
    assert ben.room["pause"] == {"paused": False, "name": "Ann", "member": 0}
    assert ben.game["timer"] == {"left_ms": 3000, "total_ms": 4000, "running": True}


def test_there_is_no_pause_between_games():
    assert (
        RunningTable("room", "Ann").phones[0].ask("pause", paused=True)
        == "There is no game to pause"
    )


def test_the_role_passes_on_from_a_host_who_goes_during_a_pause():
    running, ann, ben, cy = dealt_room()
    ann.do("pause", paused=True)
    running.wait(60_000)
    ann.close()
    cy.close()
    running.wait(19_999)
    assert ben.room["host_in"] == {"left_ms": 1, "total_ms": 20_000, "running": True}
    running.wait(1)
    assert (ben.room["host"], ben.game["paused"]) == (1, True)
    ben.do("pause", paused=False)
    assert [m["cover_in"]["left_ms"] for m in ben.room["members"] if not m["here"]] == [20_000] * 2


def test_a_host_who_paused_and_put_the_phone_down_resumes_and_is_the_host_again():
    running, ann, ben, cy = dealt_room()
    ann.do("pause", paused=True)
    ann.close()
    running.wait(300_000)
    ann = ann.reopen()
    assert (ann.room["host"], cy.ask("pause", paused=False)) == (1, NOT_HOST)
    assert [phone.inbox.room["may_pause"] for phone in (ann, ben, cy)] == [True, True, False]
    ann.do("pause", paused=False)
    assert (ben.room["host"], ben.game["paused"]) == (0, False)


def test_a_host_who_paused_and_was_then_removed_cannot_come_back_and_resume():
    running, ann, ben, _ = dealt_room()
    ann.do("pause", paused=True)
    ann.close()
    running.wait(20_000)
    ben.do("remove", member=0)
    assert running.join("Ann", previous=ann.token).ask("pause", paused=False) == NOT_HOST


def test_the_role_passes_on_from_a_host_who_pauses_and_leaves_the_page_open():
    running, ann, ben, _ = dealt_room()
    running.wait(30_000)
    ann.do("pause", paused=True)
    for _ in range(2):
        running.wait(timing.PAUSED_HOST_WAIT - 1)
        ann.do("back")
    assert ben.room["host"] == 0
    running.wait(timing.PAUSED_HOST_WAIT)
    assert ben.room["host"] == 1


def test_time_with_the_server_down_does_not_count_against_a_host_who_paused():
    running, ann, ben, _ = dealt_room()
    ann.do("pause", paused=True)
    running.crash(down_for=3_600_000)
    room = ben.reopen().room
    assert (room["host"], room["host_in"]["left_ms"], room["pause"]["paused"]) == (0, 20_000, True)


def test_a_seat_can_move_to_a_new_phone_during_a_pause():
    running, ann, ben, cy = dealt_room()
    ann.do("pause", paused=True)
    cy.close()
    again = running.join("Cy")
    again.do("ask-place", member=2)
    for phone in ann, ben:
        phone.do("answer-ask", member=3, approve=True)
    running.wait(timing.ANSWER_WAIT - 1)
    assert again.game["hand"] is None
    running.wait(1)
    assert sorted(again.game["hand"]["cards"]) == sorted(HANDS[2].split())


def test_the_host_arranges_the_seats_for_every_later_game():
    running = RunningTable("room", "Ann", "Ben", seats=[{"level": "hard"}])
    ann, ben = running.phones
    first, second, hard = (seat["key"] for seat in ann.room["next_seats"])
    assert ben.ask("arrange", order=[second]) == NOT_HOST
    assert ann.ask("arrange", order=["?"]) == "None of those seats is in the next game"
    ann.do("arrange", order=[second, "gone", hard, hard, first])
    assert [seat["plan"] for seat in ben.room["next_seats"]] == [None, 0, None]
    ann.do("deal", game=0)
    assert names(ben.room["seating"]["seats"]) == ["Ben", "Purple", "Ann"]
    assert sorted(ben.game["hand"]["cards"]) == sorted(HANDS[0].split())
    assert "between games" in ann.ask("arrange", order=[first])
    list(running.play_out())
    assert names(running.join("Cy").room["next_seats"]) == ["Ben", "Purple", "Ann", "Cy"]
    ann.do("arrange", order=[hard])
    assert names(ben.room["next_seats"]) == ["Purple", "Ben", "Ann", "Cy"]


def test_ready_lasts_until_the_deal_and_seats_a_watcher():
    running = RunningTable("room", "Ann", "Ben", "Cy")
    ann, ben, cy = running.phones
    ben.do("sit", sitting=False)
    for phone in ben, cy:
        phone.do("ready", game=0, ready=True)
    cy.do("sit", sitting=False)
    states = [(member["ready"], member["sitting"]) for member in ann.room["members"]]
    assert states == [(False, True), (True, True), (False, False)]
    ann.do("deal", game=0)
    list(running.play_out())
    assert ben.ask("ready", game=0, ready=True) == "That game has already been dealt"
    assert not any(member["ready"] for member in ann.room["members"])


def test_everyone_sees_who_has_hints_and_only_they_get_any():
    _, ann, ben, cy = dealt_room()
    assert ben.ask("allow-hints", member=1, allowed=True) == NOT_HOST
    assert "Name a member" in ann.ask("allow-hints", seat=1, allowed=True)
    ann.do("allow-hints", member=1, allowed=True)
    assert [seat["helped"] for seat in cy.room["seating"]["seats"]] == [False, True, False]
    assert hint(ben)["type"] == hint(ann)["type"] == "reply"
    ann.play("AS", "A")
    assert (hint(ben)["type"], hint(cy)["type"]) == ("advice", "reply")
    ann.do("allow-hints", member=1, allowed=False)
    assert (ben.game["may_hint"], hint(ben)["type"]) == (False, "reply")


def test_a_hint_is_the_same_whatever_the_others_hold():
    def advice(hands, played):
        _, ann, ben, _ = dealt_room(config={"hands": hands})
        ann.do("allow-hints", member=1, allowed=True)
        ann.play(played, "A")
        return hint(ben)

    swapped = [f"{HANDS[2]} KD", HANDS[1], HANDS[0].removesuffix(" KD")]
    assert advice(HANDS, "AS AH") == advice(swapped, "3S 6C") | {"type": "advice"}


def test_on_one_device_a_hint_needs_that_persons_cover_lifted_on_this_page():
    running = RunningTable(seats=[{"name": "Kit"}, {"name": "Mum"}, {"level": "easy"}]).until(
        "turn"
    )
    (phone,) = running.phones
    assert "Name a person" in phone.ask("allow-hints", seat=2, allowed=True)
    phone.do("allow-hints", seat=0, allowed=True)
    assert hint(phone)["type"] == "reply"
    phone.answer("lift")
    assert set(hint(phone)["cards"]) <= set(HANDS[0].split())
    assert hint(phone.reopen())["type"] == "reply"
    phone.play("AS", "A")
    phone.answer("look", seat=1)
    phone.answer("lift")
    assert (phone.game["may_hint"], hint(phone)["type"]) == (False, "reply")
