"""The coach: its hints, its notes, and that neither can lean on a card the player never saw."""

from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from idoubtit import Accept, Call, Game, Pass, Play, Rank, Rules
from idoubtit.bots.expert import Expert
from idoubtit.bots.master.player import Master
from idoubtit.engine.record import Answer, Record
from idoubtit.engine.rules import PRESETS
from idoubtit.review import notes
from idoubtit.review.coach import Coach, likeliest_first
from idoubtit.review.position import open_claim_proof
from idoubtit.review.remarks import Topic
from tests.playing import any_rules, cards, random_action, random_moves
from tests.review.games import hint, play, played, review, scripted

# Master was not trained for these, so the advice does not change when its weights do.
PASSING, PLACES = {"passing": True}, {"finish": "places"}


def position(hands, *turns, rules=None):
    """The view of seat 0, or of whoever is on turn, after these turns."""
    game = scripted(hands, *turns, rules=rules).replay()
    return game.view(0 if 0 in game.waiting else game.turn)


def verdict(view, action):
    return notes.judge(Coach(view), action)


def claiming(codes, rank, count=None):
    return Play(tuple(cards(codes)), Rank.parse(rank), count)


def test_a_hint_calls_what_the_hand_disproves():
    view = position(
        ["AS 2C 2D 2H", "9C 9D KC", "5C 5D"], play(0, "AS", "A"), play(1, "9C 9D", "2", open=True)
    )
    assert hint(view) == (Call(), "Call it. You hold three 2s, so two more cannot be true.")


def test_a_hint_remembers_the_pile():
    view = position(
        ["2C 2D 2H KS", "9C 9D KC", "5C 5D"],
        play(0, "2C 2D", "A"),
        play(1, "9C 9D", "2", open=True),
    )
    reason = "Call it. You hold one 2 and have put two in the pile, so two more cannot be true."
    assert hint(view).reason == reason


def test_a_hint_goes_out_when_it_can():
    action, reason = hint(position(["AS AH", "9C", "5C"]))
    assert sorted(action.cards) == cards("AH AS")
    assert reason.startswith("Play two aces truly. That empties your hand")


def test_the_coach_is_master_where_master_applies_and_expert_elsewhere():
    for rules in Rules(), Rules(players=7), Rules.preset("sneaky"):
        game = Game(rules, seed=3)
        for _ in random_moves(game, Random(3), most=40):
            view = game.view(game.waiting[0])
            coach = Coach(view)
            if open_claim_proof(coach.memory):
                assert coach.policy() == [(Call(), 1)]
            elif rules == Rules():
                assert coach.policy() == Master(Random()).policy(view)
            else:
                assert coach.policy() == [(Expert(Random(0)).act(view), 1)]


@pytest.mark.parametrize(("odds", "hinted"), [(0.05, Accept()), (0.01, Call())])
def test_a_hint_lets_a_claim_go_unless_that_is_hopeless(monkeypatch, odds, hinted):
    hands = ["AS 2C 5D 9H 9S TC JC QC", "2D 9C KC", "5C 5H"]
    view = position(hands, play(0, "AS", "A"), play(1, "2D", "2", open=True))
    monkeypatch.setattr(Coach, "policy", lambda self: [(Call(), 1 - odds), (Accept(), odds)])
    assert hint(view).action == hinted


def test_a_hint_holds_back_no_true_card(monkeypatch):
    both, one, none = (claiming(cards, "A") for cards in ("AS AH", "AS", "5D"))
    monkeypatch.setattr(Coach, "policy", lambda self: [(none, 0.6), (one, 0.39), (both, 0.01)])
    assert hint(position(["AS AH 5D 9H", "2D 9C KC", "5C 5H"])).action == both


def test_a_bluff_spread_over_many_cards_can_still_be_the_likeliest_move():
    policy = [(claiming("AS", "A"), 0.4), (claiming("5C", "A"), 0.25), (claiming("9C", "A"), 0.35)]
    assert likeliest_first(policy)[0] == claiming("9C", "A")


@settings(max_examples=25)
@given(any_rules() | st.builds(Rules, players=st.integers(3, 6)), st.integers(0, 999))
def test_under_any_rules_a_hint_is_legal_and_repeatable_and_any_move_can_be_judged(rules, seed):
    game, rng = Game(rules, seed=seed), Random(seed)
    for _ in random_moves(game, rng, most=120):
        if not game.over and rng.random() < 0.1:
            view = game.view(rng.choice(game.waiting))
            action, reason = given = hint(view)
            game.check(view.seat, action)
            assert given == hint(view)
            assert reason.endswith(".")
            assert "%" not in reason
            followed = verdict(view, action)
            assert not followed or followed.better is None
            if (other := verdict(view, random_action(view, rng))) and other.better:
                assert other.better == action


BIG = "3C 3D 6C 6D 8C 8D TC TD JC JD"
OPENING = play(0, "QC QD QH", "A"), play(1, "3C 3D 6C 6D", "2")


@pytest.mark.parametrize(
    ("view", "action", "why", "better"),
    [
        (
            position(["QC QD QH 3H KS", BIG, "5C"], *OPENING, play(2, "5C", "3", open=True)),
            Accept(),
            "If it stood the game was over, so a call had nothing to lose.",
            Call(),
        ),
        (
            position(
                ["AS 2C 2D 2H", "9C 9D KC", "5C"],
                play(0, "AS", "A"),
                play(1, "9C 9D", "2", open=True),
            ),
            Accept(),
            "You held three 2s, so two more could not be true. "
            "A call would have handed them three cards.",
            Call(),
        ),
        (
            position(
                ["QC QD QH KS KH", "3C 3D 6C 6D JS", "3H 2C 2D 2H 5C 5D 7C 7D 9C 9D 9H TC TD"],
                *OPENING,
                play(2, "3H", "3", open=True),
                rules=PASSING,
            ),
            Call(),
            "Nothing you had seen ruled out one 3, so the call staked eight cards on a hunch.",
            Accept(),
        ),
        (
            position(["4C 9D", BIG, "5C 5D"], rules=PLACES),
            claiming("4C", "A"),
            "That 4 was the card for your true finish: 4s were due from you on your next turn.",
            claiming("9D", "A"),
        ),
        (
            position(["4C 9D", BIG, "5C 5D"], rules=PLACES),
            claiming("4C 9D", "A"),
            "A last play is nearly always called, so it needs to be true.",
            claiming("9D", "A"),
        ),
        (
            position(["AC AD", BIG, "5C 5D"], rules=PASSING),
            Pass(),
            "Your whole hand was two aces, a true last play.",
            claiming("AC AD", "A"),
        ),
        (
            position(["AC AD AH AS 4C", BIG, "5C 5D"], rules=PASSING),
            claiming("AC", "A"),
            "You could have shed four aces on this turn.",
            claiming("AC AD AH AS", "A"),
        ),
    ],
)
def test_the_coach_says_what_was_better_and_why(view, action, why, better):
    found = verdict(view, action)
    assert (str(found.remark.why), found.better) == (why, better)


def test_the_bluff_that_the_guided_game_teaches_is_praised():
    opening = play(0, "AS AH", "A"), play(1, "2D", "2"), play(2, "TC QH", "3", caller=0)
    view = position(["AS AH 3C 3D 3H 7S", "2D 5C 8H 9S", "4S 6H TC QH"], *opening)
    remark, better = verdict(view, claiming("3C 3D 3H", "4"))
    assert (str(remark.why), better) == ("That left you just one 7, due on your next turn.", None)


def test_each_topic_has_a_title_of_its_own():
    titles = {str(topic.title) for topic in Topic}
    assert len(titles) == len(Topic)
    assert not any(title.startswith("note-") for title in titles)


def test_padding_on_a_small_pile_is_not_worth_a_note():
    assert (
        verdict(position(["AC AD 5H 6H 7H 8H 9H KH", BIG, "5C"]), claiming("AC AD 8H", "A")) is None
    )


def test_a_forced_last_bluff_is_no_mistake():
    assert verdict(position(["9D", BIG, "5C 5D"]), claiming("9D", "A")) is None


@pytest.mark.parametrize(
    ("answers", "caller", "did"),
    [
        ([], None, "Purple claimed two 2s, and you let it go."),
        ([Answer(0, "timed-out")], None, "Purple claimed two 2s, and you let the bar run out."),
        ([Answer(0, "let-go")], 2, "Purple claimed two 2s, and you let it go."),
        ([Answer(0, "too-late")], None, None),
        ([Answer(0, "too-late")], 2, None),
        ([], 2, None),
    ],
)
def test_a_seat_that_was_beaten_to_the_call_made_no_decision(answers, caller, did):
    record = scripted(
        ["AS 2C 2D 2H", "9C 9D KC", "3C"],
        play(0, "AS", "A"),
        play(1, "9C 9D", "2", answers=answers, caller=caller),
        play(2, "3C", "3", caller=0),
    )
    noted = [note.did for note in review(record).notes if note.seat == 0]
    assert noted == ([did] if did else [])


@pytest.mark.parametrize("preset", PRESETS)
def test_a_careless_person_gets_a_few_different_notes_and_a_computer_none(preset):
    games = (played(Rules.preset(preset), [None, "medium", "easy"], seed) for seed in range(4, 9))
    noted = (review(game).notes for game in games)
    found = next(each for each in noted if any(note.better for note in each))
    assert 1 <= sum(note.better is not None for note in found) <= notes.MOST_CORRECTIONS
    assert len({note.title for note in found}) == len(found) <= notes.MOST_CORRECTIONS + 1
    assert {note.seat for note in found} == {0}


def game_with_few_calls(rules, rng):
    game = Game(rules, seed=rng.getrandbits(32))
    while not game.over:
        view = game.view(rng.choice(game.waiting))
        quiet = view.claim and rng.random() < 0.97
        game.apply(view.seat, Accept() if quiet else random_action(view, rng))
    return game


def seen_by_seat_0(game):
    dealt, *events = game.view(0).events
    shown = [getattr(event, part, None) or () for event in events for part in ("cards", "pile")]
    return {str(card) for group in (dealt.hand, *shown) for card in group}


def redeal_each_deal(record, rng):
    """With lives, seat 0 sees only its own hand and the play that ends the deal."""
    turns = iter(record.turns)
    for deal in record, *record.later_deals:
        plays = [next(turns)]
        while plays[-1].caller is None:
            plays.append(next(turns))
        rivals = [turn for turn in plays if turn.seat]
        seen = deal.hands[0] + (plays[-1].cards if plays[-1].seat else [])
        unseen = [*(Counter(map(str, record.rules.cards)) - Counter(seen)).elements()]
        rng.shuffle(unseen)
        for turn in rivals:
            if turn.caller is None:
                turn.cards = [unseen.pop() for _ in turn.cards]
        for seat, hand in enumerate(deal.hands[1:], 1):
            put_down = [card for turn in rivals if turn.seat == seat for card in turn.cards]
            hand[:] = put_down + [unseen.pop() for _ in hand[len(put_down) :]]


def with_unseen_cards_shuffled(record, rng):
    """The same game as far as seat 0 could ever tell."""
    other = msgspec.json.decode(msgspec.json.encode(record), type=Record)
    if record.rules.lives:
        redeal_each_deal(other, rng)
        return other
    unseen = sorted({*map(str, record.rules.cards)} - seen_by_seat_0(record.replay()) - {"XX"})
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    for codes in (*other.hands, *(turn.cards for turn in other.turns)):
        codes[:] = [swap.get(code, code) for code in codes]
    return other


def hints_for_seat_0(record):
    game = record.start()
    return [hint(game.view(0)) for _, seat, _ in record.moves(game) if seat == 0]


@pytest.mark.parametrize("preset", PRESETS)
def test_advice_is_the_same_however_the_unseen_cards_lie(preset):
    rng = Random(preset)
    while True:
        record = Record.of(game_with_few_calls(Rules.preset(preset, players=4), rng))
        records = record, with_unseen_cards_shuffled(record, rng)
        one, other = map(review, records)
        # Only a pair in which hindsight would have something new to say puts the coach to the test.
        differs = [s.mark for s in one.steps] != [s.mark for s in other.steps]
        if differs and any(note.seat == 0 for note in one.notes):
            break

    coached = [[note for note in each.notes if note.seat == 0] for each in (one, other)]
    assert coached[0] == coached[1]
    assert hints_for_seat_0(records[0]) == hints_for_seat_0(records[1])
    for each in records:
        each.computers = ["expert", None, None, None]
    knew = [[step.minds for step in review(each).steps] for each in records]
    assert knew[0] == knew[1]


@pytest.mark.parametrize(
    ("hand", "move", "promised"),
    [
        ("AS 9D JC 4C 4H", "AS 9D JC", True),
        ("AS 9D JC 4C 4H", "AS 9D", False),  # the jack would spoil it
        ("AS 9D 7C 7H", "AS", True),
        ("AS 9D 7C 7H", "AS 9D", False),  # a 7 would have to go as a 4
    ],
)
def test_a_hint_promises_only_a_finish_that_its_move_leaves(monkeypatch, hand, move, promised):
    view = position([hand, "2C 2D 6C 6D KC", "3C 3D 8C 8D KD"])
    monkeypatch.setattr(Coach, "hint", lambda coach: claiming(move, "A"))
    assert ("true finish" in hint(view).reason) == promised


def test_a_correction_never_holds_true_cards_back(monkeypatch):
    view = position(["AS AH AD 5C 6C 9D 9H KD", "2C 2D", "3C 3D"])
    one, three = claiming("AS", "A"), claiming("AD AH AS", "A")
    monkeypatch.setattr(Coach, "policy", lambda coach: [(one, 0.9), (three, 0.1)])
    assert verdict(view, claiming("5C 6C", "A")).better == three


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("AS 2C 5D 9H", "You hold one 2 yourself"),
        ("AS 5D 9H 9S", None),  # 2s are nine of its turns away
    ],
)
def test_a_hint_calls_without_proof_only_for_a_reason_that_it_names(monkeypatch, hand, reason):
    hands = [hand, "2D 9C KC KD KH QD", "5C 5H"]
    view = position(hands, play(0, "AS", "A"), play(1, "2D", "2", open=True))
    monkeypatch.setattr(Coach, "policy", lambda self: [(Call(), 0.999), (Accept(), 0.001)])
    assert hint(view).reason.startswith(f"Call it. {reason}" if reason else "Let it go.")
