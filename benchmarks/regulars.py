"""What it is worth to know each regular's habit.

    python -m benchmarks.regulars [KEY ...] [--table NAME] [--games 1000] [--seed 2026]

A scripted player plays every deal twice: once as the level that the regular otherwise plays as, and
once as the same level with what the review says of the habit. A third seat goes to that level too,
and the seats rotate, except at `--table tour`, which seats each regular as the tour does. The
habits and the script were chosen on seed 1.
"""

import argparse
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

from idoubtit.bots import LEVELS, REGULARS
from idoubtit.bots.bot import BotClass, tell_of
from idoubtit.bots.cues import Occasion
from idoubtit.bots.doubt import doubt
from idoubtit.bots.hand import bluff_limit, make_play, spare_cards, true_cards
from idoubtit.bots.player import Player
from idoubtit.bots.regulars.habits import HABITS, Habit, Tell
from idoubtit.engine.actions import Accept, Action, Call, Play
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.lab.bot_game import BotGame
from idoubtit.table.tour import PLAYER_SEAT, TOUR

TABLES = {
    "duel": Rules(2, hand_size=13),
    "lives": Rules.preset("lives", players=2),
    "rounds": Rules.preset("mentiroso", players=2, hand_size=12),
    "classic": Rules(),
}
MET_AT = dict.fromkeys(REGULARS, "duel")
MET_AT |= dict.fromkeys(["turnip", "tumble", "juniper"], "lives")
MET_AT |= dict.fromkeys(["barnacle", "nettle"], "rounds")


class Reader:
    """Plays as `level`, but for what it knows of the regular in `seat`, whose face it watches."""

    def __init__(self, level: Player, habit: Habit, seat: int, face: Callable) -> None:
        self._level, self._habit, self._seat, self._face = level, habit, seat, face

    def act(self, view: View) -> Action:
        meant = self._level.act(view)
        if view.claim:
            return self._answer(view, meant) if view.claim.seat == self._seat else meant
        answers = self._seat in view.rules.answerers(view.seat, view.in_play)
        if isinstance(self._habit, Tell) or not isinstance(meant, Play) or not answers:
            return meant
        if len(meant.cards) == len(view.hand):
            return meant
        if self._habit.does == "trusts":
            return next(self._cued(view, _padded(view, meant)), meant)
        return self._bait(view, meant) if self._habit.does == "calls" else meant

    def _answer(self, view: View, meant: Action) -> Action:
        habit, claim = self._habit, view.claim
        if not isinstance(habit, Tell):
            is_lie = habit.applies(view, Occasion.of_claim(self._seat, view, claim))
            return Call() if is_lie else meant
        if habit.shows_bluff(self._face()):
            return Call()
        must_call = claim.last or doubt(self._level.memory, claim).disproof
        return Accept() if meant == Call() and not must_call else meant

    def _bait(self, view: View, meant: Play) -> Play:
        """A true play that will be called, or else no bluff that will be.

        Only in a round, where the rank comes again, is it worth holding true cards back for that.
        """
        true = true_cards(view, meant.rank)
        sizes = range(len(true), 0, -1)[: None if view.rules.sequence == "same" else 1]
        honest = (Play(true[:size], meant.rank) for size in sizes)
        if bait := next(self._cued(view, honest), None):
            return bait
        if meant.bluff and self._sets_off(view, meant):
            return Play(true or meant.cards[:1], meant.rank)
        return meant

    def _cued(self, view: View, plays: Iterator[Play]) -> Iterator[Play]:
        return (play for play in plays if self._sets_off(view, play))

    def _sets_off(self, view: View, play: Play) -> bool:
        return self._habit.applies(view, Occasion.of_play(self._seat, view, play))


def _padded(view: View, play: Play) -> Iterator[Play]:
    """Plays with more false cards than `play`, the most first. Each leaves a way to finish truly.

    In a round that means keeping the true cards. Where the ranks are fixed, it means a card for
    each turn until a rank that it holds is due.
    """
    spare = spare_cards(view, play.rank)
    true = [] if view.rules.sequence == "same" else play.true_cards
    held = {card.rank for card in spare}
    coming = view.coming_ranks(len(view.rules.ranks))[1:]
    keeps = next((turns for turns, rank in enumerate(coming, 1) if rank in held), 0)
    most = min(bluff_limit(view) - len(true), len(spare) - keeps)
    for false in range(most, len(play.false_cards), -1):
        yield make_play(view, play.rank, true, spare[:false])


def seating(key: str, table: str, number: int) -> tuple[Rules, list[str], int]:
    """The rules, who plays in each seat, and the player's seat.

    Away from the tour, the regular sits after the player in even games, and before in odd ones.
    """
    level = REGULARS[key].level
    if table == "tour":
        return TOUR[key].rules, [level, *TOUR[key].against], PLAYER_SEAT
    rules = TABLES[table]
    seats, mine = [level] * rules.players, number // 2 % rules.players
    seats[(mine + (-1) ** number) % rules.players] = key
    return rules, seats, mine


def wins(key: str, table: str, seed: int, number: int, knows: bool) -> bool:
    rules, names, mine = seating(key, table, number)
    seats: list[BotClass] = [(LEVELS | REGULARS)[name].make for name in names]
    level, theirs = seats[mine], names.index(key)

    def reader(rng: Random) -> Reader:
        return Reader(level(rng), HABITS[key], theirs, lambda: tell_of(game.bots[theirs]))

    seats[mine] = reader if knows else level
    game = BotGame(rules, seats, f"{seed} {number}")
    return game.play().places[:1] == (mine,)


def row(key: str, table: str, games: int, seed: int) -> str:
    without, knowing = (
        [wins(key, table, seed, number, knows) for number in range(games)]
        for knows in (False, True)
    )
    gains = [100 * (after - before) for before, after in zip(without, knowing, strict=True)]
    margin = 1.96 * stdev(gains) / sqrt(games)
    shares = f"{fmean(without):.0%} | {fmean(knowing):.0%} | {fmean(gains):.0f} ± {margin:.0f}"
    return f"| {REGULARS[key].title} | `{table}` | {shares} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("keys", nargs="*", metavar="KEY")
    parser.add_argument("--table", choices=[*TABLES, "tour"], help="in place of each regular's own")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if unknown := set(options.keys) - set(REGULARS):
        parser.error(f"there is no regular {unknown.pop()}: choose from {', '.join(REGULARS)}")
    print("| Regular | Table | Without | Knowing | Gain |\n" + "| --- " * 5 + "|")
    for key in options.keys or REGULARS:
        print(row(key, options.table or MET_AT[key], options.games, options.seed), flush=True)
