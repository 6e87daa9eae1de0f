"""A person is a member, never a name or a connection: seats, the host's role, scores and names."""

import pytest

from idoubtit.runtime.codes import hashed
from idoubtit.table.commands import Refusal
from idoubtit.table.state.scores import MOST_SCORES
from tests.table.running_table import RunningTable, dealt_room

TOKEN = "chosen by the client, at random, 0123456789"


def names(phone):
    return [member["name"] for member in phone.room["members"]]


def wins(phone):
    return {member["name"]: member["wins"] for member in phone.room["members"]}


def scores(phone):
    return {score["name"]: score["wins"] for score in phone.room["scores"]}


def seats(shown):
    return [(seat["name"], seat["level"], seat["wins"]) for seat in shown]


def set_seats(host, plans):
    host.do("setup", setup=host.room["setup"] | {"seats": plans})


def play_a_game(running, host):
    host.do("deal", game=host.room["games"])
    for _ in running.play_out([phone for phone in running.phones if phone.member]):
        pass


def won_by_seat(seat):
    hands = ["3S 4S", "5S 6S", "7S 8S"]
    hands[seat] = "AS"
    return {"hands": hands, "first": seat}


def test_a_watcher_does_not_inherit_the_role():
    running, ann, ben = dealt_room("Ann", "Ben")
    watcher = running.join("Watcher")
    ann.close()
    ben.close()
    running.wait(25_000)
    assert watcher.room["host"] == 0
    ann.reopen().do("leave")
    assert watcher.room["host"] == 1


def test_a_locked_room_lets_in_only_its_members():
    running = RunningTable("room", "Ann", "Ben", "Pest")
    ann, ben, pest = running.phones
    assert ben.ask("lock", locked=True) == "Only the host can do that"
    ann.do("remove", member=2)
    ann.do("lock", locked=True)
    with pytest.raises(Refusal, match="locked"):
        running.join("Pest", previous=pest.token)
    assert running.join(key=ben.reopen().private_key()).room["locked"]
    ann.do("lock", locked=False)
    assert names(running.join("Cy")) == ["Ann", "Ben", "Cy"]


def test_a_score_stays_with_its_member_and_not_with_their_name():
    running = RunningTable("room", "Ann", "Ben", "Cy", config=won_by_seat(1))
    ann, ben, _ = running.phones
    play_a_game(running, ann)
    ben.do("leave")
    running.phones.append(running.join("Ben"))
    assert wins(ann)["Ben"] == 0
    assert [seat["wins"] for seat in ann.room["next_seats"]] == [0, 0, 0]
    assert scores(ann) == {"Ben (left)": 1, "Ann": 0, "Cy": 0}
    assert seats(ann.room["seating"]["seats"])[1] == ("Ben (left)", None, 1)
    running.join("Ben", previous=ben.token)
    assert wins(ann) == {"Ann": 0, "Cy": 0, "Ben": 0, "Ben 2": 1}


def test_a_computer_player_keeps_its_name_and_wins_when_guests_change():
    running = RunningTable("room", "Ann", seats=[{"level": "easy"}] * 2, config=won_by_seat(1))
    ann = running.phones[0]
    play_a_game(running, ann)
    running.join("Purple")
    shown = [(seat["name"], seat["wins"]) for seat in ann.room["next_seats"]]
    assert shown == [("Ann", 0), ("Purple 2", 0), ("Purple", 1), ("Green", 0)]


def room_where_green_has_won():
    config = {"hands": ["3S 4S", "5S 6S", "AS", "7S 8S"], "first": 2}
    running = RunningTable("room", "Ann", seats=[{"level": "easy"}] * 3, config=config)
    play_a_game(running, running.phones[0])
    return running, running.phones[0]


def test_the_computer_player_that_is_removed_is_the_one_that_goes():
    running, ann = room_where_green_has_won()
    set_seats(ann, ann.room["setup"]["seats"][1:])
    assert seats(ann.room["next_seats"])[1:] == [("Green", "easy", 1), ("Blue", "easy", 0)]
    set_seats(ann, [ann.room["setup"]["seats"][1], {"level": "hard"}])
    before = ann.room["next_seats"]
    running.crash()
    assert ann.reopen().room["next_seats"] == before
    assert seats(before)[1:] == [("Blue", "easy", 0), ("Red", "hard", 0)]


def test_before_any_game_too_the_others_keep_their_names():
    (ann,) = RunningTable("room", "Ann", seats=[{"level": "easy"}] * 3).phones
    set_seats(ann, ann.room["setup"]["seats"][1:])
    assert [seat["name"] for seat in ann.room["next_seats"]] == ["Ann", "Green", "Blue"]


@pytest.mark.parametrize("with_ids", [True, False])
def test_a_change_of_level_moves_no_name_and_no_win(with_ids):
    _, ann = room_where_green_has_won()
    plans = ann.room["setup"]["seats"] if with_ids else [{"level": "easy"}] * 3
    set_seats(ann, [plans[0] | {"level": "hard"}, *plans[1:]])
    expected = [("Purple", "hard", 0), ("Green", "easy", 1), ("Blue", "easy", 0)]
    assert seats(ann.room["next_seats"])[1:] == expected


def test_an_id_that_is_repeated_or_made_up_is_a_new_player():
    _, ann = room_where_green_has_won()
    plans = ann.room["setup"]["seats"]
    set_seats(ann, [*plans, plans[1], {"level": "easy", "id": 999}])
    assert [seat["wins"] for seat in ann.room["next_seats"]] == [0, 0, 1, 0, 0, 0]
    assert len({seat["key"] for seat in ann.room["next_seats"]}) == 6


def test_the_order_of_the_seats_holds_when_a_computer_player_is_removed():
    _, ann = room_where_green_has_won()
    person, purple, green, blue = (seat["key"] for seat in ann.room["next_seats"])
    ann.do("arrange", order=[purple, blue, person, green])
    set_seats(ann, ann.room["setup"]["seats"][1:])
    assert [seat["name"] for seat in ann.room["next_seats"]] == ["Blue", "Ann", "Green"]


def test_a_record_names_the_stand_in_of_someone_whose_name_has_a_joined_emoji():
    running, _, ben, _ = dealt_room("Ann", "Ben 👩\u200d🚀", "Cy")
    ben.do("leave")
    assert running.table.match.record().name(1) == "Ben 👩\u200d🚀’s stand-in"


def test_what_a_stand_in_wins_for_a_removed_guest_is_not_theirs():
    running, ann, ben, _ = dealt_room(config=won_by_seat(1))
    ann.do("remove", member=1)
    running.join("Ben", previous=ben.token)
    list(running.play_out([phone for phone in running.phones if phone.member]))
    assert seats(ann.inbox.room["seating"]["seats"])[1] == ("Ben’s stand-in", "medium", 1)
    assert scores(ann) == {"Ben’s stand-in": 1, "Ann": 0, "Ben": 0, "Cy": 0}
    assert running.table.match.record().name(1) == "Ben’s stand-in"


@pytest.mark.parametrize(("card", "name"), [("AS", "Ben"), ("KS", "Ben’s stand-in")])
def test_a_guest_removed_after_their_last_card_is_replaced_only_if_it_comes_back(card, name):
    _, ann, ben, _ = dealt_room(config={"hands": ["3S 4S", card, "5S 6S"], "first": 1})
    ben.play(card, "A")
    ann.do("remove", member=1)
    ann.answer("call")
    assert ann.inbox.room["seating"]["seats"][1]["name"] == name
    assert scores(ann)["Ben"] == (name == "Ben")


def test_the_scores_do_not_grow_with_every_guest_who_has_passed_through():
    running = RunningTable("room", "Ann", config=won_by_seat(0))
    ann = running.phones[0]
    for number in range(MOST_SCORES // 2 + 5):
        guests = [running.join(f"{letter}{number}") for letter in "BC"]
        running.phones = [ann, *guests]
        play_a_game(running, ann)
        for guest in guests:
            guest.do("leave")
            guest.close()
    assert (len(running.table.scores), len(ann.room["scores"])) == (MOST_SCORES, 3 + 10)
    assert wins(ann) == {"Ann": ann.room["games"]}


def test_a_join_or_a_private_link_whose_answer_was_lost_can_be_repeated():
    running = RunningTable("room", "Ann")
    _, ben = (running.join("Ben", token=TOKEN) for _ in range(2))
    key = ben.private_key()
    _, moved = (running.join(key=key, token=TOKEN.upper()) for _ in range(2))
    assert (moved.room["you"], names(moved)) == (1, ["Ann", "Ben"])


def test_a_revoked_token_never_works_again():
    running = RunningTable("room", "Ann")
    running.join("Ben", token=TOKEN).do("leave")
    assert running.join("Ben", token=TOKEN).token != TOKEN
    assert running.table.roster.holder(hashed(TOKEN)) is None


def test_a_private_link_opened_in_a_browser_that_had_joined_leaves_no_ghost():
    running, ann, ben, cy = dealt_room()
    key, second = ben.private_key(), running.join("Ben")
    with pytest.raises(Refusal, match="holds Cy's cards"):
        running.join(key=key, previous=cy.token)
    assert running.join(key=key, previous=second.token).game["hand"]["seat"] == 1
    assert names(ann) == ["Ann", "Ben", "Cy"]
