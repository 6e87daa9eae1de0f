"""The levels in Lives. The solution's best reply is tested with the solver, in tests/lab."""

import pkgutil
from collections import Counter
from itertools import accumulate, pairwise, product
from math import comb
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from idoubtit import Accept, Call, Card, Dealt, Game, Play, Rank, Rules
from idoubtit.bots import LEVELS, create
from idoubtit.bots.expert import Expert
from idoubtit.bots.impatience import LETS_GO_REASON, patience_for
from idoubtit.bots.lives.deal import CALL, Hand, Move, Position, Situation, plays_from
from idoubtit.bots.lives.solution import FILE, TYPICAL_SHARE, Solution, call_odds, shipped
from idoubtit.bots.lives.typical import typical
from idoubtit.bots.master import plays_as
from idoubtit.bots.master.lives_reading import styles_of
from idoubtit.bots.master.player import Master
from idoubtit.bots.medium import Medium
from idoubtit.engine.deal import Deal
from idoubtit.lab.arena import Arena
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.panel import TUNING
from idoubtit.text import Message

NO_KINGS, TWO_KINGS, FOUR_KINGS = "QC QD QH QS AC", "KC KD AD AH AS", "KH KS XX XX QH"


def table(*hands):
    """A game in which every deal is of these hands, with kings as its rank."""
    deal = Deal([[*map(Card.parse, hand.split())] for hand in hands], Rank.KING)
    return Game(Rules(players=len(hands), lives=5), seed=0, deals=[deal] * 9, first=0)


def play(game, true, false):
    if game.claim:
        game.apply(game.waiting[0], Accept())
    game.apply(game.turn, Situation.of(game.view(game.turn)).play(Move(true, false)))


def calls(level, game):
    view = game.view(game.waiting[0])
    return fmean(create(level, Random(seed)).act(view) == Call() for seed in range(100))


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 10])
def test_every_level_plays_a_whole_game_and_gives_its_reasons_as_messages(seats):
    for level in LEVELS.values():
        bot_game = BotGame(
            Rules(players=seats, lives=2 if seats < 5 else 1), [level.make] * seats, seats
        )
        for _, _, thought in bot_game.moves():
            assert isinstance(thought.reason, Message)
            assert str(thought.reason).endswith(".")
        assert len(bot_game.game.places) == seats


@pytest.mark.parametrize("level", [*LEVELS])
def test_given_hands_of_other_sizes_are_played_too(level):
    for game in table("KC QC", "AD"), table("KC QC", "KD AD AH AS XX QD QH", "QS KS AC"):
        bot = create(level, Random(0))
        while game.deals_begun < 6 and not game.over:
            view = game.view(game.waiting[0])
            assert not view.claim or 0 < call_odds(view) < 1
            game.apply(view.seat, bot.act(view))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_level_mostly_keeps_a_true_card_for_its_finish(level):
    game = table(NO_KINGS, TWO_KINGS)
    for move in (0, 1), (1, 0), (0, 1):
        play(game, *move)
    game.apply(1, Accept())
    assert fmean(create(level, Random(n)).act(game.view(1)).bluff for n in range(40)) > 0.7


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_level_always_calls_a_last_play(level):
    game = table(NO_KINGS, FOUR_KINGS, TWO_KINGS)
    for move in (0, 3), (1, 1), (1, 0), (0, 2):
        play(game, *move)
    assert calls(level, game) == 1


def test_hard_counts_the_true_cards_that_it_has_played_and_medium_forgets_them():
    game = table(FOUR_KINGS, NO_KINGS)
    play(game, 3, 0)
    play(game, 0, 3)
    assert calls("hard", game) == 1
    assert calls("medium", game) < 0.25


def after_deals(game, deals, answer):
    """Deals in which everyone plays one false card in turn, until `answer` says to call."""
    while game.deals_begun <= deals:
        if game.claim and answer(game.claim):
            game.apply(game.waiting[0], Call())
        else:
            play(game, 0, 1)
    return game


def test_no_level_goes_easy_because_a_game_is_long():
    bot_game = BotGame(Rules(players=4, lives=5), [Expert] * 4, 0)
    assert all(thought.reason != LETS_GO_REASON for _, _, thought in bot_game.moves())
    assert bot_game.game.turns > patience_for(Rules(players=4)) + 10


def test_expert_bluffs_less_once_its_claims_keep_being_called():
    def false_cards(called):
        game = table("KC KD KS QH QS", "KH AS AC AD AH QC")  # uneven, so it has no solved odds
        after_deals(game, 4, lambda claim: claim.seat == called and game.view(0).pile > 3 * called)
        while game.turn or game.claim:
            game.apply(0, Accept()) if game.claim else play(game, 0, 1)
        view = game.view(0)
        return fmean(len(Expert(Random(n)).act(view).false_cards) for n in range(20))

    assert false_cards(called=0) < false_cards(called=1)


@pytest.mark.parametrize(("seats", "leaves"), [(2, False), (3, True)])
def test_master_leaves_the_solution_for_a_rival_s_habits_only_from_three_seats(seats, leaves):
    makers = [TUNING["trusting"], *[Master] * (seats - 1)]
    bot_game, left_in = BotGame(Rules(players=seats, lives=5), makers, 0), set()
    for view, _, _ in bot_game.moves():
        if view.seat and view.claim:
            now = Situation.of(view)
            solved = shipped().odds(now.position, now.hand).get(CALL, 0)
            if dict(Master(Random(0)).policy(view)).get(Call(), 0) != pytest.approx(solved):
                left_in.add(sum(isinstance(event, Dealt) for event in view.events))
    assert bool(left_in) == leaves
    assert 1 not in left_in


def test_master_seldom_finds_habits_in_play_that_follows_the_solution():
    def solved_chance(make, seed):
        view = BotGame(Rules(players=3, lives=3), [make, Medium, Medium], seed).play().public_view()
        return styles_of(view, 0)[0][1]

    def solver(rng):
        def act(view):
            now = Situation.of(view)
            odds = now.actions(shipped().odds(now.position, now.hand))
            return rng.choices([*odds], [*odds.values()])[0]

        return SimpleNamespace(act=act)

    assert fmean(solved_chance(solver, seed) for seed in range(15)) > 0.8
    assert fmean(solved_chance(Expert, seed) for seed in range(15)) < 0.4
    assert fmean(solved_chance(TUNING["casual"], seed) for seed in range(15)) < 0.2


def test_expert_trusts_an_early_lone_card_at_three_seats_but_not_a_pair():
    for size, doubts in (1, False), (2, True):
        game = table(TWO_KINGS, NO_KINGS, FOUR_KINGS)
        play(game, size, 0)
        assert (calls("expert", game) > 0.3) == doubts


def test_master_draws_its_moves_by_its_policy():
    view = table(TWO_KINGS, NO_KINGS).view(0)
    master = Master(Random(0))
    policy = dict(master.policy(view))
    drawn = Counter(master.act(view) for _ in range(1000))
    assert len(policy) > 1
    assert {action: drawn[action] / 1000 for action in policy} == pytest.approx(policy, abs=0.05)
    assert [*master.odds.values()] == pytest.approx([*policy.values()], abs=1e-4)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_master_and_the_odds_of_a_call_have_an_answer_after_any_play(seats):
    master, rng = Master(Random(0)), Random(seats)
    game = Game(Rules(players=seats, lives=5 if seats < 5 else 1), seed=seats)
    while not game.over:
        view = game.view(game.waiting[0])
        policy = master.policy(view)
        assert sum(chance for _, chance in policy) == pytest.approx(1)
        for action, _ in policy:
            game.check(view.seat, action)
        if view.claim:
            assert 0 < call_odds(view) < 1
            game.apply(view.seat, Accept())
        else:
            cards = rng.sample(view.hand, min(rng.choice([1, 1, 2, 3]), len(view.hand)))
            game.apply(view.seat, Play(cards, view.ranks[0]))


def test_the_odds_of_a_call_are_those_found_by_trying_every_deal_and_line_of_play():
    game = table(NO_KINGS, TWO_KINGS, FOUR_KINGS)
    moves = (0, 1), (1, 0), (1, 0), (0, 2)
    for move in moves:
        play(game, *move)

    def lines(strategy, true, positions):
        """The chance of one seat's plays, by whether the last of them is a lie."""
        chances = Counter()
        plays = [[m for m in plays_from(Hand(3, 3)) if m.size == size] for _, size in positions]
        for line in product(*plays):
            hand, chance = Hand(true, 5 - true), 1
            for (position, _), move in zip(positions, line, strict=True):
                chance *= chance and strategy(position, hand).get(move, 0)
                hand = hand.after(move)
            chances[bool(move.false)] += chance
        return chances

    def mixed(true, positions, lie):
        solved, other = (lines(each, true, positions)[lie] for each in (shipped().odds, typical))
        return comb(5, true) * (solved * (1 - TYPICAL_SHARE) + other * TYPICAL_SHARE)

    sizes = [sum(move) for move in moves]
    turns = [
        *zip(
            accumulate(sizes, Position.after, initial=Position.start((5, 5, 5))),
            sizes,
            strict=False,
        )
    ]
    truth, lie = (
        sum(
            mixed(claimant, turns[::3], is_lie)
            * (mixed(third, turns[2:3], False) + mixed(third, turns[2:3], True))
            * comb(5, 6 - claimant - third)
            for claimant, third in product(range(6), repeat=2)
            if claimant + third <= 6
        )
        for is_lie in (False, True)
    )
    assert call_odds(game.view(1)) == pytest.approx(lie / (lie + truth))


def test_the_odds_of_a_call_are_only_for_the_seat_that_may_make_it():
    game = table(NO_KINGS, FOUR_KINGS, TWO_KINGS)
    play(game, 0, 1)
    with pytest.raises(ValueError, match="a seat that may call"):
        call_odds(game.view(2))


def test_master_plays_as_expert_from_five_seats():
    seats = [n for n in range(2, 11) if not plays_as("master", Rules(players=n, lives=3))]
    assert seats == [2, 3, 4]
    master, expert = (
        BotGame(Rules(players=5, lives=1), [level] * 5, 0).play() for level in (Master, Expert)
    )
    assert master.moves == expert.moves


def test_the_solution_is_small_and_one_of_another_version_is_refused():
    assert len(pkgutil.get_data("idoubtit.bots.lives", FILE)) < 300_000
    with pytest.raises(ValueError, match="version 2"):
        Solution.from_bytes(Solution(2, {}).to_bytes())


def share(one, rest, games):
    return Arena((one, rest, rest), Rules(lives=3), seed=1).standings(games, 1).scores[0].share


@pytest.mark.slow
@pytest.mark.parametrize(("below", "level"), [*pairwise(LEVELS)])
def test_each_level_beats_two_of_the_one_below(below, level):
    assert share(level, below, 100) >= 0.38


@pytest.mark.slow
@pytest.mark.parametrize("level", ["expert", "master"])
def test_no_simple_habit_wins_a_fair_share(level):
    for habit in "honest", "never-call", "call-all":
        assert share(habit, level, 45 if level == "expert" else 21) < 1 / 3
