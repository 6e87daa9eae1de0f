"""An evening with a big screen, shared between two processes on PostgreSQL that are both killed."""

from tests.devices import Device, play_on, web
from tests.server.conftest import HANDS
from tests.serving import Server


def test_an_evening_is_the_same_from_either_process_and_outlives_both(tmp_path, postgres):
    options = {"database": postgres.new_database(), "tempo": 0, "hands": HANDS}
    with Server(tmp_path, **options) as one, Server(tmp_path, **options) as two:
        setup = {"options": {"window_s": None, "away_s": 120}}
        body = {"kind": "room", "screen": True, "setup": setup}
        screen = Device(one, **web.post(f"{one.url}/api/tables", json=body).json()).connect()
        ann = Device.joining(two, screen.code, name="Ann")
        ben = Device.joining(one, screen.code, name="Ben")
        everyone = [screen, ann, ben]

        def restart():
            for server in one, two:
                server.restart()
            for device in everyone:
                device.close()
                device.connect()

        ann.until(lambda device: len(device.room["members"]) == 2)
        ann.do("arrange", order=[seat["key"] for seat in reversed(ann.room["next_seats"])])
        ann.do("allow-hints", member=ben.room["you"], allowed=True)
        ben.do("ready", game=0, ready=True)
        restart()
        assert [member["ready"] for member in screen.room["members"]] == [False, True]

        ann.do("deal", game=0)
        ann.do("pause", paused=True)
        screen.until(lambda device: device.room["pause"])
        restart()
        seats = [(seat["name"], seat["helped"]) for seat in screen.room["seating"]["seats"]]
        assert seats == [("Orange", False), ("Ben", True), ("Ann", False)]
        assert (screen.room["pause"], screen.game["paused"]) == (
            {"paused": True, "name": "Ann", "member": 1},
            True,
        )

        ann.do("pause", paused=False)
        ben.until(lambda device: device.game["may_hint"])
        ben.send({"type": "hint", "id": "h", "play": ben.game["play"]})
        assert ben.expect("advice")["reason"]
        play_on([ann, ben])
        screen.until(lambda device: device.game["review"] == ann.game["review"])
        ann.do("remove", member=screen.room["you"])
        assert screen.expect("goodbye")["final"]
