"""What holds at every table, under any rules."""

import json
import re
from dataclasses import asdict, replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.playing import any_rules, rules_of_one_deal
from tests.table.running_table import RunningTable, dealt_room

seeds = st.integers(0, 2**32)


def cards_in(shown):
    return set(re.findall(r'"([A2-9TJQK][CDHS]|XX)"', json.dumps(shown)))


@settings(max_examples=25)
@given(any_rules(), seeds)
def test_a_screen_holds_only_its_own_hand_and_cards_that_were_shown(rules, seed):
    running, *phones = dealt_room(
        "Ann", "Ben", rules=asdict(rules), config={"seed": seed, "hands": None}
    )
    watcher, game = running.join("Watcher"), running.table.match.game
    big_screen = running.join(screen=True)
    for _ in islice(running.play_out(), 50):
        match = running.table.match
        shown = [cards for e in game.public_view().events if (cards := getattr(e, "cards", None))]
        if match.must_call is not None:
            shown.pop()
        turned = {str(card) for cards in shown for card in cards}
        assert cards_in(watcher.shown) == cards_in(big_screen.shown) == turned
        for seat, phone in enumerate(phones):
            held = own = game.hands[seat]
            if match.deal:  # a seat is also reminded of what it has played in the deal on show
                dealt = game.deals[match.deal.number - 1].hands[seat]
                held, own = match.shown_to(seat).hand, dealt if match.lives_at_deal[seat] else ()
            assert turned | {*map(str, held)} <= cards_in(phone.shown) <= turned | {*map(str, own)}


@settings(max_examples=25)
@given(rules_of_one_deal(), seeds, st.integers(1, 2))
def test_nobody_else_can_tell_a_sneaky_play_from_an_honest_one(rules, seed, extras):
    whole_hands = {"set_aside": 0, "hand_size": None, "discard_sets": False, "open_lead": False}
    rules = asdict(replace(rules, sneaky=True, players=min(rules.players, 6), **whole_hands))

    def seen_by_others(put_down):
        running, *phones = dealt_room(*"ABCDEFGH"[: rules["players"]], rules=rules, config=config)
        phones += [running.join("Watcher"), running.join(screen=True)]
        player = phones.pop(phones[0].game["turn"])
        cards = player.game["hand"]["cards"][:put_down]
        player.play(" ".join(cards), player.game["ranks"][0], count=1)
        running.wait(1000)
        return [phone.shown for phone in phones]

    config = {"seed": seed, "hands": None}
    assert seen_by_others(1) == seen_by_others(1 + extras)


@settings(max_examples=25)
@given(any_rules(), seeds, st.integers(1, 120))
def test_a_table_is_its_log(rules, seed, moves):
    running = RunningTable(
        rules=asdict(rules), seats=[{}, {}], config={"seed": seed, "hands": None}
    )
    for _ in islice(running.play_out(), moves):
        pass
    before, record = running.phones[0].reopen().shown, running.table.match.record()
    running.crash()
    assert running.phones[0].reopen().shown == before
    assert running.table.match.record() == record
    assert record.replay().hands == running.table.match.game.hands


@pytest.mark.slow
@settings(max_examples=20)
@given(seeds)
def test_no_order_of_commands_breaks_a_room(seed):
    rng = Random(seed)
    running = RunningTable("room", "Ann", "Ben", "Cy", options={"idle_s": 15, "away_s": 5})
    phones = running.phones
    for _ in range(150):
        if not any(phone.member for phone in phones) or rng.random() < 0.05:
            phones.append(running.join("New", screen=rng.random() < 0.3))
        phone = rng.choice([phone for phone in phones if phone.member])
        if phone.inbox.closed:
            phones.append(phone := phone.reopen())
        game = phone.game or {"play": 0, "hand": None, "ranks": []}
        number, play = rng.randrange(-1, 6), game["play"] - rng.randrange(2)
        cards, rank = game["hand"]["cards"][:2] if game["hand"] else [], [*game["ranks"], "?"][0]
        kind, fields = rng.choice(
            [
                ("deal", {"game": phone.room["games"]}),
                ("play", {"play": play, "cards": cards, "rank": rank}),
                (rng.choice(["call", "believe", "let-go", "pass", "lift"]), {"play": play}),
                (rng.choice(["call", "look"]), {"play": play, "seat": number}),
                (rng.choice(["ask-place", "ask-place", "remove"]), {"member": number}),
                (rng.choice(["answer-ask", "give-seat"]), {"member": number, "approve": True}),
                ("pause", {"paused": rng.random() < 0.4}),
                ("ready", {"game": phone.room["games"], "ready": True}),
                ("arrange", {"order": [rng.choice(phone.room["next_seats"])["key"]]}),
                ("allow-hints", {"member": number, "allowed": rng.random() < 0.7}),
                ("sit", {"sitting": rng.random() < 0.8}),
                (rng.choice(["back", "back", "skip", "put-away", "leave"]), {}),
            ]
        )
        phone.ask(kind, **fields)
        if rng.random() < 0.15:
            phone.close()
        running.wait(rng.choice([0, 500, 6000]))
        roster = running.table.roster
        assert roster.host in roster.members or not roster.members
        assert roster.host not in roster.big_screens
