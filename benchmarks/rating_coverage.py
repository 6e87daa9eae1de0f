"""How often a tournament's 95% intervals hold the true rating, in simulated fields.

python -m benchmarks.rating_coverage
"""

from itertools import islice
from random import Random

from idoubtit.lab.tournament.draw import draw_tables
from idoubtit.lab.tournament.games import Result
from idoubtit.lab.tournament.ranking import Ranking

WIDTHS = 400, 1000, 1500
FIELDS = (4, 3, 1000), (20, 2, 300), (20, 3, 1000), (20, 3, 6000), (20, 6, 1000), (60, 3, 1000)
INTERVALS = 2000


def coverage(width, bots, seats, games, intervals):
    """The true ratings are evenly spaced over `width` points, and decide each game's odds."""
    rng, held = Random(1), []
    true = [1500 + width * (bot / (bots - 1) - 0.5) for bot in range(bots)]
    tables = list(islice(draw_tables(bots, seats, seed=1), games // seats)) * seats
    while len(held) < intervals:
        ranking = Ranking(list(map(str, true)), seats)
        for number, table in enumerate(tables):
            [winner] = rng.choices(table, [10 ** (true[bot] / 400) for bot in table])
            ranking.add(Result(number, table, winner, []))
        held += [row.low <= float(row.name) <= row.high for row in ranking.standings()]
    return sum(held) / len(held)


def main():
    print("| Bots | Seats | Games |", " | ".join(f"{width:,} points" for width in WIDTHS), "|")
    for field in FIELDS:
        shares = (f"{coverage(width, *field, INTERVALS):.1%}" for width in WIDTHS)
        print("|", " | ".join([*(f"{count:,}" for count in field), *shares]), "|")


if __name__ == "__main__":
    main()
