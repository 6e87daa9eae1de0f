"""The solver's model of a deal against the engine, and the exact best reply to Master."""

import sys
from collections import Counter
from functools import cache
from itertools import product
from math import comb, prod
from random import Random

import pytest
from typer.testing import CliRunner

from idoubtit import Accept, Call, Game, Rank, Rules
from idoubtit.bots.lives.deal import CALL, Hand, Position, Situation
from idoubtit.bots.lives.solution import Solution, shipped
from idoubtit.bots.lives.typical import typical
from idoubtit.bots.master import lives_search
from idoubtit.cli import app
from idoubtit.engine.deal import Deal
from idoubtit.lab.solver.tree import Tree

tree_for = cache(Tree)
FOUR = pytest.param(4, marks=pytest.mark.slow)


def test_the_exact_best_reply_wins_at_most_50_5_per_cent_of_deals_at_two_seats():
    assert 0.5 <= tree_for(2).best_share(shipped().odds) <= 0.505


@pytest.mark.parametrize("seats", [3, FOUR])
def test_the_exact_best_reply_survives_within_two_points_of_a_fair_share(seats):
    fair = 1 - 1 / seats
    assert fair <= tree_for(seats).best_share(shipped().odds) <= fair + 0.02


def test_the_best_reply_finds_a_flaw_in_a_single_decision():
    def leads_badly(position, hand):
        is_flawed = not position.claims and hand.true == 2
        return (typical if is_flawed else shipped().odds)(position, hand)

    assert tree_for(2).best_share(leads_badly) > 0.505


def arbitrary(seed):
    """A strategy with one move for each decision. It seldom calls, so that deals run long."""

    def strategy(position, hand):
        moves = position.moves(hand)
        weights = [0.1 if move == CALL else 1 for move in moves]
        return {Random(f"{seed}{position}{hand}").choices(moves, weights)[0]: 1.0}

    return strategy


def every_deal(rules):
    """Hands with each possible number of true cards, and the chance of being dealt so many."""
    true = [card for card in rules.cards if card.counts_as(Rank.KING)]
    false = [card for card in rules.cards if not card.counts_as(Rank.KING)]
    for counts in product(range(6), repeat=rules.players):
        if 0 <= (undealt := len(true) - sum(counts)) <= rules.undealt:
            ways = prod(comb(5, count) for count in counts) * comb(rules.undealt, undealt)
            pools = [*true], [*false]
            hands = [[pools[card >= count].pop() for card in range(5)] for count in counts]
            yield Deal(hands, Rank.KING), ways / comb(len(rules.cards), len(true))


def loss_in_the_engine(seats, own, rivals):
    rules, loss, endings = Rules(players=seats, lives=2), 0, Counter()
    for (deal, chance), first in product(every_deal(rules), range(seats)):
        game = Game(rules, seed=0, deals=[deal], first=first)
        while game.deals_begun == 1:
            (seat,) = game.waiting
            now = Situation.of(game.view(seat))
            assert now.seats[now.position.turn] == seat
            (move,) = (rivals if seat else own)(now.position, now.hand)
            if game.claim:
                game.apply(seat, Call() if move == CALL else Accept())
            else:
                game.apply(seat, now.play(move))
        endings["asked" if move == CALL else "unasked"] += 1
        loss += chance / seats * (game.lives[0] == 1)
    return loss, endings


@pytest.mark.parametrize("seats", [2, pytest.param(3, marks=pytest.mark.slow)])
def test_the_tree_gives_the_losses_that_the_engine_does(seats):
    tree, own, rivals = tree_for(seats), arbitrary(1), arbitrary(2)
    played, endings = loss_in_the_engine(seats, own, rivals)
    assert endings.keys() == {"asked", "unasked"}
    losses = tree.losses(tree.flow(tree.chances(rivals)), tree.chances(own))
    assert losses.deal == pytest.approx(played)


def test_the_best_reply_does_as_well_in_the_engine_as_in_the_tree():
    tree, rivals = tree_for(2), arbitrary(3)
    loss, _ = loss_in_the_engine(2, tree.reply_to(rivals), rivals)
    assert tree.best_share(rivals) == pytest.approx(1 - loss)


def test_master_s_search_finds_the_exact_best_reply_if_it_leaves_nothing_out(monkeypatch):
    monkeypatch.setattr(lives_search, "_TOO_RARE", 0)
    tree, rules, start = tree_for(2), Rules(players=2, lives=1), Position.start((5, 5))
    losses = tree.losses(tree.flow(tree.chances(typical)))
    for true in range(6):
        dealt = comb(8, true) * comb(12, 5 - true) / comb(20, 5)
        risks = lives_search.risks(rules, start, Hand(true, 5 - true), (((typical, 1),),) * 2)
        exact = losses.choices[tree.decision_of == true] / dealt
        assert [*risks.values()] == pytest.approx([*exact])


def test_the_command_writes_a_solution_as_good_as_the_shipped_one(tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["idoubtit.cli.solve"], "SOLVED_SEATS", [2])
    result = CliRunner().invoke(app, ["solve", str(tmp_path / "new.bin")])
    assert "2 seats: the best reply survives 50." in result.output
    solution = Solution.from_bytes((tmp_path / "new.bin").read_bytes())
    assert tree_for(2).best_share(solution.odds) <= 0.505


def test_the_command_refuses_a_missing_folder_before_it_starts(tmp_path):
    result = CliRunner().invoke(app, ["solve", str(tmp_path / "missing" / "new.bin")])
    assert result.exit_code
    assert "a folder that exists" in result.output
    assert "seats" not in result.output
