"""Asking for a seat from a new browser: who must agree, and when the seat moves."""

from random import Random

import pytest

from tests.table.running_table import RunningTable, dealt_room

MINUTE = 60_000
PATIENT = {"idle_s": 300}


def names(phone):
    return [member["name"] for member in phone.room["members"]]


def finish_game(running, *phones):
    list(running.play_out(phones))


def asking_for(running, owner):
    asker = running.join("New")
    asker.do("ask-place", member=owner.member.id)
    return asker


def allow(asker, *approvers):
    for approver in approvers:
        approver.do("answer-ask", member=asker.member.id, approve=True)


def test_the_host_alone_cannot_take_the_hand_of_a_player_who_drops_out():
    running, ann, ben, _ = dealt_room(options=PATIENT)
    ben.close()
    spy = asking_for(running, ben)
    allow(spy, ann)
    assert spy.ask("answer-ask", member=3, approve=True)
    assert spy.ask("give-seat", member=3, approve=True)
    assert running.join("Watcher").ask("answer-ask", member=3, approve=True)
    ann.do("remove", member=2)
    running.wait(2 * MINUTE)
    assert (spy.game["hand"], ben.reopen().game["hand"]["seat"]) == (None, 1)


def test_a_seat_moves_after_a_minute_with_two_approvals_and_everyone_is_told():
    running, ann, ben, cy = dealt_room(options=PATIENT)
    hand = ben.game["hand"]
    ben.close()
    new = asking_for(running, ben)
    assert cy.room["requests"][0]["approvers"] == [0, 2]
    allow(new, ann, cy)
    running.wait(MINUTE - 1)
    assert new.game["hand"] is None
    running.wait(1)
    assert (new.game["hand"], names(cy)) == (hand, ["Ann", "Ben", "Cy"])
    assert [member["moves"] for member in cy.inbox.room["members"]] == [0, 1, 0]
    goodbye = ben.reopen().inbox.writes[-1][-1]
    assert goodbye["reason"] == "Your seat has moved to another browser. Ann and Cy allowed it."


@pytest.mark.parametrize("connected", [False, True], ids=["away", "under a stand-in"])
def test_with_no_second_player_the_seat_moves_at_the_next_deal(connected):
    running, ann, ben = dealt_room("Ann", "Ben", config={"first": 1, "hands": None})
    if not connected:
        ben.close()
    new = asking_for(running, ben)
    assert new.room["requests"][0]["at_next_deal"]
    allow(new, ann)
    for _ in running.play_out([ann]):
        assert new.game["hand"] is None
    assert [seat["member"] for seat in ann.room["next_seats"]] == [0, 1, None]
    running.wait(MINUTE)
    assert (new.room["you"], new.room["requests"][0]["at_next_deal"]) == (2, True)
    running.crash()
    ann, new = ann.reopen(), new.reopen()
    ann.do("deal", game=1)
    running.wait(0)
    assert (new.game["hand"]["seat"], ben.member, names(ann)) == (1, None, ["Ann", "Ben"])
    assert not new.room["members"][1]["covered"]


def test_a_guest_alone_cannot_take_the_hand_of_a_host_who_drops_out():
    running, ann, ben = dealt_room("Ann", "Ben", options=PATIENT | {"away_s": 120})
    ann.close()
    allow(spy := asking_for(running, ann), ben)
    running.wait(MINUTE)
    assert (spy.game["hand"], spy.room["requests"][0]["at_next_deal"]) == (None, True)


def test_a_request_whose_second_approver_is_removed_says_that_it_waits_for_the_deal():
    running, ann, ben, _ = dealt_room()
    ben.close()
    allow(new := asking_for(running, ben), ann)
    assert not new.room["requests"][0]["at_next_deal"]
    ann.do("remove", member=2)
    (request,) = new.inbox.room["requests"]
    assert (request["at_next_deal"], request["approvers"]) == (True, [])
    finish_game(running, ann)
    ann.do("deal", game=1)
    running.wait(0)
    assert new.game["hand"]["seat"] == 1


def test_an_owner_who_comes_back_just_before_the_deal_has_time_to_refuse():
    running, ann, ben = dealt_room("Ann", "Ben")
    ben.close()
    allow(new := asking_for(running, ben), ann)
    finish_game(running, ann)
    ben = ben.reopen()
    ann.do("deal", game=1)
    assert (ben.game["hand"]["seat"], new.game["hand"]) == (1, None)


def test_a_lone_host_who_paused_and_lost_their_browser_gets_the_room_back():
    running, ann = dealt_room("Ann")
    ann.do("pause", paused=True)
    ann.close()
    new = asking_for(running, ann)
    running.wait(MINUTE)
    assert (new.game["paused"], new.game["hand"], new.room["pause"]) == (False, None, None)
    finish_game(running, new)
    running.wait(0)
    new.do("deal", game=1)


def test_a_seat_that_is_being_played_moves_only_with_its_browsers_consent():
    running, ann, ben, cy = dealt_room(options=PATIENT)
    allow(new := asking_for(running, ben), ann, cy)
    running.wait(2 * MINUTE)
    assert new.game["hand"] is None
    ben.do("give-seat", member=3, approve=True)
    assert (new.game["hand"]["seat"], ben.member) == (1, None)


def test_a_short_drop_does_not_end_the_owners_minute():
    running, ann, ben, cy = dealt_room(options=PATIENT)
    allow(new := asking_for(running, ben), ann, cy)
    running.wait(2 * MINUTE)
    ben.close()
    running.wait(MINUTE - 1)
    ben.reopen().do("give-seat", member=3, approve=False)
    running.wait(MINUTE)
    assert (new.game["hand"], ann.room["requests"]) == (None, [])


def test_a_browser_left_open_and_unattended_does_not_keep_the_seat_for_ever():
    running, ann, ben, cy = dealt_room(config={"first": 1})
    allow(new := asking_for(running, ben), ann, cy)
    running.wait(MINUTE)
    assert (new.room["you"], ben.member) == (1, None)


@pytest.mark.parametrize("who", range(4), ids=["host", "owner", "player", "asker"])
def test_anyone_concerned_can_end_a_request(who):
    running, *phones = dealt_room()
    phones.append(asking_for(running, phones[1]))
    phones[who].do("answer-ask", member=3, approve=False)
    assert phones[0].room["requests"] == []
    assert phones[0].ask("answer-ask", member=3, approve=True) == "Nobody is asking for that now"


def test_a_player_cannot_ask_for_a_second_hand():
    _, ann, ben, _ = dealt_room()
    ben.close()
    assert "has cards" in ann.ask("ask-place", member=1)


def test_between_games_the_host_gives_back_at_once_a_seat_whose_browser_has_gone():
    running = RunningTable("room", "Ann", "Ben")
    ann, ben = running.phones
    ben.close()
    allow(new := asking_for(running, ben), ann)
    running.wait(0)
    assert (new.room["you"], names(ann)) == (1, ["Ann", "Ben"])


@pytest.mark.parametrize("drops", [False, True])
def test_between_games_a_connected_owner_has_a_minute_to_refuse(drops):
    running = RunningTable("room", "Ann", "Ben")
    ann, ben = running.phones
    allow(new := asking_for(running, ben), ann)
    running.wait(1)
    if drops:
        ben.close()
    running.wait(MINUTE - 2)
    assert new.room["you"] == 2
    running.wait(1)
    assert new.room["you"] == 1


def test_dealing_while_a_request_waits_gives_one_seat():
    running = RunningTable("room", "Ann", "Ben", "Cy")
    new = asking_for(running, running.phones[1])
    running.phones[0].do("deal", game=0)
    assert [seat["member"] for seat in new.room["seating"]["seats"]] == [0, 1, 2]


def test_a_host_who_changes_browser_is_host_again_as_soon_as_a_guest_agrees():
    running = RunningTable("room", "Ann", "Ben")
    ann, ben = running.phones
    ann.close()
    allow(new := asking_for(running, ann), ben)
    running.wait(0)
    new.do("deal", game=0)


def test_a_host_with_no_guests_to_agree_is_host_again_after_a_minute():
    running = RunningTable("room", "Ann")
    running.phones[0].close()
    new = asking_for(running, running.phones[0])
    running.wait(MINUTE)
    new.do("deal", game=0)


def test_a_removed_guest_who_comes_back_cannot_become_the_host():
    running = RunningTable("room", "Ann", "Pest")
    ann = running.phones[0]
    ann.do("remove", member=1)
    ann.close()
    accomplice, pest = running.join("Other"), asking_for(running, ann)
    assert accomplice.ask("answer-ask", member=pest.member.id, approve=True)
    running.wait(20 * MINUTE)
    assert (pest.room["host"], pest.room["you"]) == (0, 3)


@pytest.mark.parametrize("seed", range(40))
def test_one_person_with_many_browsers_never_gets_cards_that_were_dealt_to_another(seed):
    """The others come, go and fall idle, but agree to nothing."""
    rng = Random(seed)
    people = "ABCD"[: rng.randint(2, 4)]
    running = RunningTable(
        "room", *people, config={"seed": seed, "hands": None}, options={"idle_s": 15}
    )
    host, others = running.phones[0], running.phones.copy()
    mine = [others.pop(rng.randrange(len(others)))]
    if mine == [host] and rng.random() < 0.3:  # hosts from one browser, and plays from another
        host.do("sit", sitting=False)
        mine.append(running.join("Player"))
    host.do("deal", game=0)
    own_seats = {seat for phone in mine for seat in phone.room["seating"]["mine"]}

    def pick(phones):
        index = rng.choice([n for n, phone in enumerate(phones) if phone.member])
        if phones[index].inbox.closed:
            phones[index] = phones[index].reopen()
        return phones[index]

    for _ in range(60):
        if not (running.table.playing and any(p.member for p in others)):
            break
        victim = rng.choice([phone for phone in others if phone.member])
        if rng.random() < 0.2 or not any(phone.member for phone in mine):
            mine.append(running.join("New", previous=rng.choice(mine).token))
        phone = pick(mine)
        phone.ask("ask-place", member=victim.member.id)
        for request in phone.room["requests"]:
            for kind in "answer-ask", "give-seat":
                pick(mine).ask(kind, member=request["asker"], approve=True)
        rng.choices(
            [
                victim.close,
                lambda: pick(others),
                lambda: pick(mine).close(),
                lambda: pick(mine).ask("back"),
                lambda: pick(mine).ask("pause", paused=rng.random() < 0.6),
                lambda: pick(mine).ask(
                    "remove", member=rng.choice(list(running.table.roster.members))
                ),
                lambda: pick(mine).ask("leave"),
            ],
            weights=[6, 2, 2, 2, 4, 1, 1],
        )[0]()
        running.wait(rng.choice([0, 1000, 21_000, MINUTE]))

    updates = (m for phone in mine for write in phone.inbox.writes for m in write if m.get("game"))
    games = [update["game"] for update in updates if not update["game"]["places"]]  # not yet won
    assert {game["hand"]["seat"] for game in games if game["hand"]} == own_seats


def offered(phone):
    return phone.inbox.room["could_be"], phone.inbox.room["namesakes"]


def test_a_newcomer_is_offered_the_seats_of_those_who_came_earlier():
    running = RunningTable("room", "Ann", "Ben", "ben")
    assert list(map(offered, running.phones)) == [([], []), ([0], []), ([0, 1], [1])]


def test_someone_who_has_played_is_offered_only_a_namesakes_seat_and_only_between_games():
    running, _, ben, twin = dealt_room("Ann", "Ben", "ben")
    assert offered(twin) == ([], [])
    finish_game(running)
    assert [offered(ben), offered(twin)] == [([], []), ([1], [1])]


def test_the_table_is_full_only_for_someone_who_is_here_and_wants_a_seat():
    running = RunningTable("room", *"ABCDEFGHIJKLMN")
    host, *_, watcher, asker, gone = running.phones
    watcher.do("sit", sitting=False)
    asker.do("ask-place", member=1)
    gone.close()
    assert [member["name"] for member in host.inbox.room["members"] if member["table_full"]] == [
        "K"
    ]
