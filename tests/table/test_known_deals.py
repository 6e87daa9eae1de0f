"""The deal of a date, and a review's deal played again."""

from datetime import date, timedelta
from itertools import chain

import msgspec
import pytest

from idoubtit import Rules
from idoubtit.bots import LEVELS, Level
from idoubtit.bots.easy import Easy
from idoubtit.review.given_deals import deal_after
from idoubtit.review.names import names_of
from idoubtit.review.report import review
from idoubtit.review.turns import turns_of
from idoubtit.runtime import admission
from idoubtit.table.commands import Refusal
from idoubtit.table.known_deals import daily_cards
from tests.manual_clock import finish
from tests.review.games import played
from tests.table.running_table import HANDS, RunningTable
from tests.table.test_record import stored_record

DAILY = {"type": "daily", "day": "2026-12-25"}
GIVEN = {"type": "given", "hands": [hand.split() for hand in HANDS], "first": 1}
UNRIGGED = {"seed": None, "hands": None}


def dealt(**asked):
    return RunningTable(config=UNRIGGED, **asked).table.match.dealt


def position(running):
    game = running.table.match.game
    return game.hands, game.discarded, game.turn, game.view(0).ranks, [*game.view(0).events]


def test_a_date_gives_these_cards_and_opponents_whatever_else_is_asked():
    plain, fussy = dealt(deal=DAILY), dealt(deal=DAILY, rules={"players": 6, "packs": 2})
    assert (plain.hands, plain.first, plain.seats) == (fussy.hands, fussy.first, fussy.seats)
    assert [seat.level for seat in fussy.seats] == [None, "hard", "expert"]
    assert (fussy.rules, fussy.known, fussy.day) == (Rules(), True, "2026-12-25")
    assert (" ".join(plain.hands[0]), plain.first) == (
        "AC AS 2H 3S 4D 4S 5S 6D 6S 7H 7S 8S 9S QH QS KC KH",
        1,
    )


def test_each_day_deals_the_whole_pack_anew():
    deals = [daily_cards(date(2027, 1, 1) + timedelta(days)) for days in range(60)]
    for deal in deals:
        assert sorted(chain(*deal.hands)) == sorted(map(str, Rules().cards))
        assert len(deal.hands[deal.first]) == max(map(len, deal.hands))
    assert len({frozenset(deal.hands[0]) for deal in deals}) == len(deals)
    assert {deal.first for deal in deals} == {0, 1, 2, 3}


@pytest.mark.parametrize("deal", [DAILY, GIVEN])
def test_a_computer_players_randomness_owes_nothing_to_the_deal(deal):
    states = []

    def make(rng):
        states.append(rng.getstate())
        return Easy(rng)

    levels = {key: Level(key, "", make) for key in LEVELS}
    for _ in range(2):
        running = RunningTable(deal=deal, config=UNRIGGED | {"levels": levels})
        next(_ for _ in running.play_out() if len(running.table.bots) == 2)
    assert len(set(states)) == 4


@pytest.mark.parametrize("deal", [DAILY, GIVEN])
@pytest.mark.parametrize(
    ("kind", "seats"),
    [("room", []), ("room", [{"level": "easy"}] * 2), ("local", [{}, {}]), ("lesson", [])],
)
def test_only_one_person_against_the_computer_has_a_known_deal(deal, kind, seats):
    with pytest.raises(Refusal, match="one person against the computer"):
        RunningTable(kind, "Ann", seats=seats, deal=deal)


def test_nor_has_a_room_that_a_big_screen_opens():
    asked = msgspec.convert({"kind": "room", "screen": True, "deal": DAILY}, admission.NewTable)
    with pytest.raises(Refusal, match="one person against the computer"):
        finish(admission.open_table(RunningTable().registry, asked))


def test_a_known_deal_survives_a_restart_and_the_next_game_is_shuffled():
    running = RunningTable(deal=GIVEN, config={"hands": None})
    running.crash()
    phone = running.phones[0] = running.phones[0].reopen()
    assert phone.room["seating"]["known_deal"]
    list(running.play_out())
    phone.do("setup", setup={"seats": [{}, {}]})
    phone.do("deal", game=1)
    assert not phone.room["seating"]["known_deal"]
    assert sum(phone.game["counts"]) == 52


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hands": [["AS"], ["2S"]]}, "2 hands for 3 players"),
        ({"hands": [["AS"], ["AS"], ["2S"]]}, "AS is dealt 2 times"),
        ({"hands": [["AS"], [], ["2S"]]}, "seat 1 is dealt no cards"),
        ({"hands": [["AS"], ["1Z"], ["2S"]]}, "1Z"),
        ({"first": 3}, "first must be a seat"),
    ],
)
def test_a_faulty_deal_is_told_its_fault(changes, cause):
    with pytest.raises(Refusal, match=cause):
        RunningTable(deal=GIVEN | changes)


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"jokers": 2, "set_aside": 12, "players": 2, "opening": "any"},
        {"opening": "ace-of-spades", "pack_size": 32, "callers": "next"},
        {"discard_sets": True, "players": 2},
        msgspec.to_builtins(Rules.preset("russian")),
    ],
)
def test_a_reviews_deal_starts_the_same_game(rules):
    first = RunningTable(rules=rules, config={"hands": None})
    start = position(first)
    list(first.play_out())
    deal = msgspec.to_builtins(review(stored_record(first)).deal)
    again = RunningTable(rules=rules, deal=deal, config=UNRIGGED)
    assert position(again) == start


@pytest.mark.parametrize("preset", ["classic", "bluff", "sneaky", "russian", "menteur", "lives"])
def test_a_table_opens_in_mid_game_and_is_played_on_after_a_restart(preset):
    rules = Rules.preset(preset)
    record = played(rules, [None, "hard", "expert"], seed=1)
    turn = turns_of(record, names_of(record))[12]
    deal = msgspec.to_builtins(deal_after(record, 12))
    seats = [{"level": "hard"}] * 3
    seats[turn.seat] = {}
    running = RunningTable(rules=msgspec.to_builtins(rules), seats=seats, deal=deal)
    running.crash()
    phone = running.phones[0] = running.phones[0].reopen()
    assert (phone.game["phase"], phone.room["seating"]["known_deal"]) == ("turn", True)
    game = running.table.match.game
    assert (game.view(turn.seat), game.hands) == (turn.decisions[0].view, turn.before.hands)
    list(running.play_out())
    again = msgspec.to_builtins(deal_after(stored_record(running), 12))
    # With lives, a record has only the deals that were reached, which may be more or fewer.
    reached = min(len(each.get("later_deals", ())) for each in (deal, again))
    for each in deal, again:
        each["later_deals"] = each.get("later_deals", [])[:reached]
    assert again == deal
    assert review(stored_record(running)).steps[-1].turn == game.turns


ACE = {"seat": 1, "cards": ["2S"], "rank": "A"}


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        ([ACE, ACE], "turn 2"),
        ([ACE | {"cards": ["3S"]}], "turn 1.*3S is not in the hand"),
        ([ACE | {"caller": 7}], "turn 1"),
        ([{"seat": 1}], "turn 1.*pass"),
        ([ACE | {"cards": ["2S", "2H"]}], "finish the game"),
    ],
)
def test_faulty_turns_are_told_their_fault(turns, cause):
    with pytest.raises(Refusal, match=cause):
        RunningTable(deal=GIVEN | {"hands": [["AS"], ["2S", "2H"], ["3S"]], "turns": turns})


def test_a_table_takes_only_so_many_turns():
    with pytest.raises(msgspec.ValidationError, match="length <= 500"):
        RunningTable(deal=GIVEN | {"turns": [ACE] * 501})


def test_a_game_with_lives_is_dealt_again_with_its_later_deals():
    record = played(Rules.preset("lives"), [None, "hard", "hard"], seed=1)
    deal = msgspec.to_builtins(review(record).deal)
    game, first = RunningTable(rules={"lives": 3}, deal=deal).table.match.game, record.replay()
    assert game.deals[: first.deals_begun] == first.deals[: first.deals_begun]
