"""The regulars at a table: their names, and who is shown a tell."""

import itertools

import pytest

from idoubtit.bots.regulars.habits import Tell
from tests.table.running_table import RunningTable


def seats(*levels):
    return [{"level": level} for level in levels]


def names(phone):
    return [seat["name"] for seat in phone.room["next_seats"]][1:]


def test_a_regular_goes_by_its_own_name_unless_it_is_given_another():
    plans = [{}, *seats("quill", "quill"), {"level": "nettle", "name": "Gran"}]
    running = RunningTable(seats=plans, rules={"players": 4})
    assert names(running.phones[0]) == ["Quill", "Quill 2", "Gran"]


def test_a_name_comes_and_goes_with_the_regular():
    running = RunningTable("room", "Ann", seats=seats("easy", "easy"))
    (host,) = running.phones
    for game, (level, expected) in enumerate(
        [
            ("easy", ["Purple", "Green"]),
            ("quill", ["Quill", "Quill 2"]),
            ("hard", ["Purple", "Green"]),
        ]
    ):
        setup = host.room["setup"]
        host.do("setup", setup=setup | {"seats": [s | {"level": level} for s in setup["seats"]]})
        assert names(host) == expected
        host.do("deal", game=game)
        list(running.play_out())


def test_a_tell_is_shown_while_its_claim_is_open_and_survives_a_restart():
    running = RunningTable(seats=[{}, *seats("thimble", "easy")], config={"hands": None})
    (phone,) = running.phones
    game = next(phone.game for _ in running.play_out() if phone.game["tell"])
    assert (game["tell"], game["claim"]["seat"]) == ("glance", 1)
    running.crash()
    phone = phone.reopen()
    assert (phone.game["play"], phone.game["tell"]) == (game["play"], "glance")
    shown = {phone.game["play"]}
    for _ in running.play_out([phone]):
        if (game := phone.game)["tell"]:
            assert game["claim"]["seat"] == 1
            shown.add(game["play"])
    turns = running.table.match.record().turns
    assert shown == {number for number, turn in enumerate(turns, 1) if turn.tell}


@pytest.mark.parametrize("kind", ["room", "local"])
def test_nothing_that_a_room_is_sent_depends_on_a_tell(kind, monkeypatch):
    """The same game is played with a tell in every play and in none. Only a room sees no change."""

    def sent(chance):
        monkeypatch.setattr(Tell, "chance", lambda *_: chance)
        plans = [{}] * (kind == "local") + seats("thimble", "clover")
        running = RunningTable(kind, "Ann", seats=plans)
        (phone,) = running.phones
        if kind == "room":
            phone.do("deal", game=0)
        list(itertools.islice(running.play_out(), 12))
        updates = [each for write in phone.inbox.writes for each in write if "game" in each]
        return updates, running.table.match.record()

    (always, record), (never, plain_record) = sent(1), sent(0)
    assert (always == never, record == plain_record) == (kind == "room",) * 2
