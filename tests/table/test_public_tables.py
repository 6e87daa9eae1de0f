"""Play now, on the real runtime with a memory store and a clock that the tests move."""

import asyncio
from random import Random
from types import SimpleNamespace
from typing import get_args

import msgspec
import pytest

from idoubtit.runtime import admission
from idoubtit.runtime.decoding import decode
from idoubtit.runtime.memory_store import MemoryStore
from idoubtit.runtime.messages import ClientMessage
from idoubtit.runtime.play_now import SeatFinder, SeatWanted
from idoubtit.runtime.registry import TableRegistry
from idoubtit.table.commands import Command, Refusal
from idoubtit.table.decide import public_tables
from idoubtit.table.state import log
from tests.devices import choose
from tests.manual_clock import ManualClock, finish
from tests.seating import rigged_config
from tests.table.running_table import NO_LIMITS, Phone

SHORT_HANDS = ["AS 5S", "2S 6S", "3S 7S", "4S 8S"]
TYPED = "call me on 555 0100"


def wanted(browser, game="classic"):
    return SeatWanted(str(browser).zfill(32), game)


class Site:
    def __init__(self, hands=SHORT_HANDS, **config):
        self.store, self.clock = MemoryStore(), ManualClock()
        config = rigged_config(hands=hands, **config)
        self.registry = TableRegistry(self.store, self.clock, config, NO_LIMITS)
        self.finder = SeatFinder(self.registry)

    def ticket(self, browser, game="classic"):
        return finish(self.finder.seat(wanted(browser, game), lambda: None))

    def arrive(self, browser, game="classic"):
        ticket = self.ticket(browser, game)
        return Phone(SiteTable(self, ticket.code), ticket.token)

    def play_out(self, *phones):
        """These people play until their game is over. Any others do nothing."""
        while not (phones[0].game and phones[0].game["phase"] == "over"):
            if mover := next((p for p in phones if p.game and p.game["to_act"]), None):
                command = choose(mover.game)
                mover.do(command.pop("type"), **command)
            else:
                assert self.clock.run_next()


class SiteTable:
    """What a `Phone` needs to know of the table that it is at."""

    def __init__(self, site, code):
        self.registry, self.clock, self.code = site.registry, site.clock, code

    table = property(lambda self: self.registry.loaded[self.code].table)
    now = property(lambda self: self.clock.now())


def seats(phone):
    return phone.room["seating"]["seats"]


def goodbye(phone):
    return phone.inbox.writes[-1][-1]["reason"]


@pytest.fixture
def site():
    return Site()


def test_four_people_are_dealt_in_at_once_and_a_fifth_waits_elsewhere(site):
    *four, fifth = map(site.arrive, range(5))
    assert [phone.room["seating"]["mine"] for phone in four] == [[0], [1], [2], [3]]
    assert len({seat["name"] for seat in seats(four[0])}) == 4
    assert (fifth.game, len(fifth.room["members"])) == (None, 1)


@pytest.mark.parametrize("game", ["classic", "lives"])
def test_arrivals_do_not_put_off_the_deal_and_computers_are_called_so(game):
    site = Site(hands=None)
    first = site.arrive(1, game)
    site.clock.advance(19_000)
    site.arrive(2, game)
    assert first.game is None
    site.clock.advance(1000)
    assert [seat["name"] for seat in seats(first) if seat["level"]] == ["Computer 1", "Computer 2"]
    assert bool(first.game["lives"]) == (game == "lives")
    assert not first.room["seating"]["hints"]


def test_a_leavers_stand_in_is_called_a_computer(site):
    leaver, stayer, *_ = map(site.arrive, range(4))
    name = seats(stayer)[0]["name"]
    leaver.do("leave")
    assert seats(stayer)[0]["name"] == f"Computer for {name}"


def test_a_browser_has_one_seat_and_gives_it_up_for_another_game(site):
    phone = site.arrive(1)
    assert site.ticket(1).token == phone.token
    site.clock.advance(25_000)
    assert site.ticket(1).token == phone.token
    assert site.ticket(1, "lives").code != phone.running.code
    assert goodbye(phone) == "You left the table."


def test_a_table_with_nobody_there_stops_and_is_not_offered_later(site):
    playing = site.arrive(1)
    site.clock.advance(21_000)
    waiting = site.arrive(2)
    for phone in playing, waiting:
        phone.close()
    stored = sum(map(len, site.store.logs.values()))
    site.clock.advance(180_000)
    assert sum(map(len, site.store.logs.values())) == stored
    assert site.ticket(1).code not in (playing.running.code, waiting.running.code)


def test_those_who_stay_are_dealt_again_and_a_newcomer_takes_a_computers_seat(site):
    first = site.arrive(1)
    site.play_out(first)
    newcomer = site.arrive(2)
    assert newcomer.room["seating"]["mine"] == []
    assert newcomer.room["could_be"] == []
    site.clock.advance(newcomer.room["deal_in"]["left_ms"])
    assert first.game["number"] == 2
    assert [seat["level"] for seat in seats(newcomer)] == [None, None, "medium", "medium"]


def finish_apart(site):
    """Two people, each at a table of their own, whose games have just ended."""
    phones = []
    for browser in 1, 2:
        phones.append(site.arrive(browser))
        site.clock.advance(20_000)
        phones[-1].close()  # which stops that table's clock
    assert site.ticket(1).code != site.ticket(2).code
    for phone in phones:
        back = Phone(phone.running, phone.token)
        site.play_out(back)
        back.close()
    return [Phone(phone.running, phone.token) for phone in phones]


def test_someone_alone_after_a_game_moves_to_a_table_where_another_waits(site):
    mover, stayer = finish_apart(site)
    moved = site.arrive(1)
    assert "a table with other people" in goodbye(mover)
    assert site.ticket(2).token == stayer.token
    site.clock.advance(16_000)
    assert moved.running.code == stayer.running.code
    assert [seat["level"] for seat in seats(moved)] == [None, None, "medium", "medium"]


def test_nobody_is_moved_to_a_table_whose_person_has_gone(site):
    lone, gone = finish_apart(site)
    gone.close()
    assert site.ticket(1).token == lone.token


def test_the_idle_and_the_absent_are_dropped_and_told_why_and_can_come_back(site):
    idle, absent, active, waking = map(site.arrive, range(4))
    absent.close()
    site.play_out(active)
    waking.do("back")
    site.clock.advance(16_000)
    assert [seat["member"] for seat in seats(active)] == [2, 3, None, None]
    assert "did not move in time" in goodbye(idle)
    assert "You were away" in goodbye(Phone(absent.running, absent.token))
    again = site.arrive(0)
    site.clock.advance(20_000)
    assert again.game["hand"]


def test_an_idle_player_makes_way_for_a_newcomer(site):
    idle, *others = map(site.arrive, range(4))
    site.play_out(*others)
    assert site.arrive(4).running.code == idle.running.code
    assert idle.inbox.closed
    assert len(others[0].room["members"]) == 4


def test_a_table_with_a_long_log_closes_at_its_next_deal(site, monkeypatch):
    phone = site.arrive(1)
    site.play_out(phone)
    monkeypatch.setattr(public_tables, "_LONGEST_LOG", phone.running.table.length)
    site.clock.advance(16_000)
    assert "has closed" in goodbye(phone)
    assert site.ticket(1).code != phone.running.code


def test_nobody_waits_over_twenty_seconds_whoever_comes_and_goes():
    site, rng, waiting, seated = Site(hands=None), Random(1), {}, []
    for second in range(400):
        if rng.random() < 0.2:
            waiting[site.arrive(second, rng.choice(["classic", "lives"]))] = second
        if seated and rng.random() < 0.1:
            seated.pop(rng.randrange(len(seated))).close()
        site.clock.advance(1000)
        for phone, since in list(waiting.items()):
            if phone.inbox.game and phone.inbox.game["hand"]:
                seated.append(phone)
                del waiting[phone]
            else:
                assert second + 1 - since < 20
        for phone in seated:
            if not phone.inbox.closed and phone.inbox.game["to_act"]:
                command = choose(phone.inbox.game)
                phone.ask(command.pop("type"), **command)
    assert any(phone.inbox.game["number"] > 1 for phone in seated)


@pytest.mark.parametrize("kind", get_args(Command), ids=lambda kind: kind.__name__)
def test_every_command_is_refused_but_moves_reactions_and_leaving(site, kind):
    allowed = {"play", "pass", "call", "believe", "let-go", "react", "back", "skip", "leave"}
    phone = site.arrive(1)
    command = kind(**dict.fromkeys(kind.__struct_fields__, 0))
    sent = SimpleNamespace(id="1", command=command)
    finish(site.registry.loaded[phone.running.code].execute(phone.session.connection, sent))
    refusals = [each.get("refusal") or "" for each in phone.inbox.writes[-1]]
    is_refused = any("public table" in refusal for refusal in refusals)
    assert is_refused == (kind.__struct_config__.tag not in allowed)


def test_no_typed_text_reaches_anyone_or_the_record(site):
    tags = {kind.__struct_config__.tag for kind in get_args(ClientMessage)}
    assert tags == {"hello", "visibility", "ping", "command", "hint", "key"}  # try any new one too
    sender, *others = phones = [*map(site.arrive, range(4))]
    site.clock.advance(2000)
    play = sender.game["play"]
    for command in (
        {"type": "play", "play": play, "cards": [TYPED], "rank": "A"},
        {"type": "play", "play": play, "cards": ["AS"], "rank": TYPED},
        {"type": "react", "reaction": TYPED},
        {"type": "options", "options": {"forfeit": TYPED}},
    ):
        assert sender.ask(command.pop("type"), **command)
    assert sender.send({"type": "key", "id": TYPED})[-1]["refusal"]
    assert sender.send({"type": "hint", "id": TYPED, "play": play})[-1]["refusal"]
    sender.send({"type": "command", "id": TYPED, "command": {"type": "react", "reaction": "laugh"}})
    site.play_out(*phones)
    record = finish(site.store.record(sender.game["review"]))
    assert others[0].room["reactions"]
    assert TYPED not in repr([other.inbox.writes for other in others]) + record


def test_a_public_table_cannot_be_opened_found_or_entered_in_any_other_way(site):
    assert finish(admission.find_room(site.registry, site.ticket(1).code)) is None
    with pytest.raises(Refusal, match="kind"):
        decode(b'{"kind": "public"}', admission.NewTable)
    with pytest.raises(Refusal, match="name"):
        decode(msgspec.json.encode({"browser": "b" * 32, "name": TYPED}), SeatWanted)


def test_it_can_be_turned_off():
    with pytest.raises(Refusal, match="strangers"):
        Site(public_games=()).ticket(1)


class RacingStore(MemoryStore):
    """Lets other tasks run at random before each use, as a database's delays would."""

    def __init__(self, rng):
        super().__init__()
        for name in "create", "append", "entries", "add_to_list", "end_of_list":
            setattr(self, name, self._delayed(getattr(self, name), rng))

    @staticmethod
    def _delayed(method, rng):
        async def delayed(*arguments):
            for _ in range(rng.choice([0, 1, 2, 20])):
                await asyncio.sleep(0)
            return await method(*arguments)

        return delayed


@pytest.mark.parametrize("seed", range(10))
def test_racing_processes_seat_nobody_twice_and_fill_each_table(seed):
    rng = Random(seed)
    store, clock = RacingStore(rng), ManualClock()
    finders = [SeatFinder(TableRegistry(store, clock)) for _ in range(3)]

    async def crowd():
        asking = [(finder, n) for finder in finders for n in rng.sample(range(10), 10)]
        seating = (finder.seat(wanted(n), lambda: None) for finder, n in asking)
        tickets = await asyncio.gather(*seating)
        return {(n, ticket.token) for (_, n), ticket in zip(asking, tickets, strict=True)}

    assert len(asyncio.run(crowd())) == 10
    facts = ([f for body in each for f in log.decode(body).facts] for each in store.logs.values())
    joined = [sum(isinstance(fact, log.Joined) for fact in each) for each in facts]
    assert sorted(filter(None, joined)) == [2, 4, 4]
