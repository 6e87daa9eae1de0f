"""How long the table keeps people waiting, the length of a reveal, and cutting it short."""

import pytest

from benchmarks.game_length import PLAYERS, Player
from idoubtit import Accept, Call, Play, Rules
from idoubtit.bots import LEVELS, Level
from tests.table.running_table import RunningTable, dealt_room

LONG_HANDS = [
    "AS AH AC AD 4S 4H 4C 4D 7S 7H",
    "2S 2H 2C 2D 5S 5H 5C 5D 8S 8H",
    "3S 3H 3C 3D 6S 6H 6C 6D 9S 9H",
]


class Steady:
    """Plays its first card, and always gives one answer."""

    def __init__(self, answer):
        self.answer = answer

    def act(self, view):
        return self.answer if view.claim else Play(view.hand[:1], view.ranks[0])


def table_of(answer, kind="local", *names, hands=LONG_HANDS, people=1, **setup):
    levels = LEVELS | {"own": Level("Own", "", lambda rng: Steady(answer))}
    seats = [{}] * (people if kind == "local" else 0) + [{"level": "own"}] * (3 - people)
    running = RunningTable(
        kind, *names, seats=seats, config={"levels": levels, "hands": hands}, **setup
    )
    if kind == "room":
        running.phones[0].do("deal", game=0)
    return running.until("turn"), running.phones[0]


def length_of_phase(running):
    start, phase = running.now, running.table.match.phase
    while running.table.match.phase == phase:
        running.step()
    return running.now - start


@pytest.mark.parametrize("players", [3, 4])
def test_a_player_who_answers_at_once_waits_at_most_a_second_for_a_play(players):
    games = [Player(Rules(players=players), s).play_game(PLAYERS["At once"]) for s in range(4)]
    assert sum(game["waited"] for game in games) <= 1000 * sum(game["plays"] for game in games)


def test_computers_have_thought_while_the_person_did():
    running, you = table_of(Accept())
    you.play("AS", "A")
    running.until("turn").until("window").wait(1500)
    you.answer("let-go")
    assert length_of_phase(running) == 0
    assert length_of_phase(running) <= 350


def test_the_next_play_is_slower_after_a_bar_that_ran_out():
    running, you = table_of(Accept())
    you.play("AS", "A")
    running.until("turn").until("window").wait(4000)
    you.answer("let-go", timed_out=True)
    assert length_of_phase(running) >= 600


@pytest.mark.parametrize("pace", ["brisk", "normal", "relaxed"])
def test_a_claim_that_only_a_computer_may_answer_stays_to_be_read(pace):
    running, you = table_of(Accept(), rules={"callers": "next"}, options={"pace": pace})
    you.play("AS", "A")
    running.until("turn").until("window")
    assert you.game["to_act"] == []
    assert length_of_phase(running) >= 1000


@pytest.mark.parametrize("onlooker", [{"name": "Ben"}, {"screen": True}])
def test_a_claim_stays_for_whoever_is_only_watching(onlooker):
    running, ann = table_of(Accept(), "room", "Ann")
    running.join(**onlooker)
    ann.play("AS", "A")
    assert length_of_phase(running) >= 1000


def test_prompt_answers_and_plays_tell_nothing_of_the_cards_or_the_answer():
    def moments(answer, card, hands=LONG_HANDS):
        running, you = table_of(answer, hands=hands)
        you.play(card, "A")
        running.step()
        first_answer = running.now
        return first_answer, running.until("turn").until("window").now

    swapped = [LONG_HANDS[0], LONG_HANDS[2], LONG_HANDS[1]]
    assert moments(Accept(), "AS") == moments(Accept(), "7S", swapped)
    assert moments(Call(), "AS") == moments(Call(), "7S", swapped)
    assert moments(Call(), "7S")[0] == moments(Accept(), "AS")[0]


def reveal_after(*plays, hands=LONG_HANDS):
    """What is shown when the last of these plays is called."""
    running, *phones = dealt_room(config={"hands": hands})
    for turn, cards in enumerate(plays):
        running.until("turn")
        phones[turn % 3].play(cards, "A234"[turn])
    phones[len(plays) % 3].answer("call")
    game = phones[0].game
    return game["timer"]["total_ms"], game["high_stakes"]


def test_a_reveal_lasts_longer_the_more_is_at_stake():
    twelve = "AS AH AC AD", "2S 2H 2C 2D", "3S 3H 3C 3D"
    assert reveal_after("AS") == reveal_after("7S") == (1985, None)
    assert reveal_after(*twelve) == (2915, None)
    assert reveal_after(*twelve, "4S") == (4500, "big-pile")
    assert reveal_after("AS", hands=["AS", "2S", "3S"]) == (4500, "last-play")


def test_one_person_alone_can_cut_an_interlude_short():
    running, you = table_of(Call())
    assert not you.game["may_move_on"]
    you.play("7S", "A")
    running.until("reveal")
    assert you.game["may_move_on"]
    you.do("pause", paused=True)
    assert you.ask("move-on", play=2, phase="reveal") == "The game is paused"
    you.do("pause", paused=False)
    you.do("move-on", play=2, phase="reveal")
    assert you.game["phase"] == "turn"


def test_a_late_or_second_tap_cuts_nothing_else_short():
    hands = ["AS AH AC AD 7S", "2S 8S", "3S 9S"]
    running = RunningTable(rules={"discard_sets": True}, config={"hands": hands})
    (you,) = running.phones
    for _ in range(2):
        you.do("move-on", play=1, phase="dealing")
        assert you.game["phase"] == "discard"


@pytest.mark.parametrize("company", ["shared device", "watcher", "big screen", "guided game"])
def test_nobody_cuts_short_what_others_are_watching(company):
    if company == "shared device":
        running = RunningTable(seats=[{}, {}])
    elif company == "guided game":
        running = RunningTable("lesson")
    else:
        running = RunningTable("room", "Ann", seats=[{"level": "easy"}] * 2)
        running.phones[0].do("deal", game=0)
        running.join("Ben", screen=company == "big screen")
    you = running.phones[0]
    assert (you.game["phase"], you.game["may_move_on"]) == ("dealing", False)
    assert "playing alone" in you.ask("move-on", play=1, phase="dealing")


@pytest.mark.parametrize(
    ("card", "answer", "stood"), [("KD", "let-go", 1), ("AS", "let-go", 0), ("KD", "call", 0)]
)
def test_only_its_player_is_told_that_a_bluff_stood(card, answer, stood):
    _, *phones = dealt_room()
    ann, ben, cy = phones
    ann.play(card, "A")
    ben.answer("let-go")
    assert ann.game["hand"]["bluffs_stood"] == 0
    cy.answer(answer)
    assert [phone.game["hand"]["bluffs_stood"] for phone in phones] == [stood, 0, 0]


def test_a_shared_device_is_never_told_that_a_bluff_stood():
    running, phone = table_of(Accept(), people=2)
    phone.answer("lift")
    phone.play("7S", "A")
    running.until("turn")
    phone.answer("lift")
    phone.play("2S", "2")
    phone.answer("look", seat=0)
    phone.answer("lift")
    assert (phone.game["hand"]["seat"], phone.game["hand"]["bluffs_stood"]) == (0, 0)
