from itertools import combinations, cycle, islice

import pytest

from benchmarks.rating_coverage import coverage
from idoubtit.lab.tournament.games import Forfeit, Result
from idoubtit.lab.tournament.ranking import Ranking
from idoubtit.lab.tournament.ratings import rate


def test_400_points_are_ten_wins_to_one():
    first, second = rate(2, {(0, 1): 1000, (1, 0): 100}, seats=2, averaged=[0, 1])
    assert (first.rating, second.rating) == pytest.approx((1700, 1300), abs=0.2)


@pytest.mark.parametrize("width", [400, 1000, 1500])
@pytest.mark.parametrize("seats", [3, 6])
def test_about_95_percent_of_intervals_hold_the_true_rating(width, seats):
    assert 0.93 <= coverage(width, bots=20, seats=seats, games=1000, intervals=600) <= 0.99


@pytest.mark.parametrize("games", [40, 4000])
def test_a_bot_that_always_forfeits_moves_no_other_rating(games):
    ranking = Ranking("abc", 3)
    for number, winner in enumerate(islice(cycle([0, 0, 0, 1]), games)):
        ranking.add(Result(number, (0, 1, 2), winner, [Forfeit(2, "failed")]))
    a, b, c = ranking.standings()
    assert (a.rating, b.rating) == pytest.approx((1595.4, 1404.6), abs=2)
    assert (c.name, c.rating < b.low) == ("c", True)


@pytest.mark.parametrize(("bots", "times"), [(2, 0), (2, 10**6), (5, 10**5), (200, 50)])
def test_ratings_are_found_when_the_better_bot_always_wins(bots, times):
    rows = rate(bots, dict.fromkeys(combinations(range(bots), 2), times), 2, range(bots))
    assert all(row.low < row.rating < row.high for row in rows)
    assert rows == sorted(rows, reverse=True)


def test_the_order_of_results_changes_nothing_and_a_forfeit_is_worse_than_a_loss():
    results = [Result(n, (0, 1, 2), 0, [Forfeit(1, f"failed {n}")]) for n in range(5)]
    rankings = Ranking("abc", 3), Ranking("abc", 3)
    for ranking, order in zip(rankings, (results, results[::-1]), strict=True):
        for result in order:
            ranking.add(result)
        assert [row.name for row in ranking.standings()] == ["a", "c", "b"]
        assert ranking.forfeiters[0].problem == "failed 0"
    assert rankings[0].standings() == rankings[1].standings()
