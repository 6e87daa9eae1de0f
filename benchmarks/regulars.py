"""What it is worth to know each regular's habit.

    python -m benchmarks.regulars [KEY ...] [--games 1000] [--seed 2026] [--preset P] [--seats N]

A scripted player plays every deal twice: once as a level, and once as the same level with what the
review says of the habit. It is the regular's own level, but never weaker than Medium. Any further
seats go to that level too, and the seats rotate. Without `--preset` and `--seats`, each regular is
met at its table in `TABLES`.
"""

import argparse
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

from idoubtit.bots import LEVELS, REGULARS
from idoubtit.bots.bot import tell_of
from idoubtit.bots.doubt import doubt
from idoubtit.bots.hand import bluff_limit, make_play, spare_cards, true_cards
from idoubtit.bots.regulars.cues import Occasion
from idoubtit.bots.regulars.habits import HABITS, Tell
from idoubtit.engine.actions import Accept, Action, Call, Play
from idoubtit.engine.rules import PRESETS, Rules
from idoubtit.engine.view import View
from idoubtit.lab.bot_game import BotGame

TABLES = dict.fromkeys(REGULARS, ("classic", 2))


class Reader:
    """Plays as `level`, but for what it knows of the regular in `seat`, whose face it watches."""

    def __init__(self, level: str, key: str, seat: int, face: Callable, rng: Random) -> None:
        self._level, self._habit = LEVELS[level].make(rng), HABITS[key]
        self._seat, self._face = seat, face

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
        """A true play that will be called, or else no bluff that will be."""
        true = true_cards(view, meant.rank)
        honest = (Play(true[:size], meant.rank) for size in range(len(true), 0, -1))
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
    """`play` with more false cards, the most first."""
    spare = spare_cards(view, play.rank)
    for card in play.false_cards:
        spare.remove(card)
    for more in range(min(bluff_limit(view) - len(play.cards), len(spare)), 0, -1):
        yield make_play(view, play.rank, play.true_cards, play.false_cards + spare[:more])


def level_against(key: str) -> str:
    return "medium" if REGULARS[key].level == "easy" else REGULARS[key].level


def wins(key: str, rules: Rules, seed: int, number: int, knows: bool) -> bool:
    """The regular sits after the player in even games, and before in odd ones."""
    level, regular = level_against(key), REGULARS[key]
    mine = number // 2 % rules.players
    theirs = (mine + (-1) ** number) % rules.players

    def player(rng: Random):
        if knows:
            return Reader(level, key, theirs, lambda: tell_of(table.bots[theirs]), rng)
        return LEVELS[level].make(rng)

    seats = [LEVELS[regular.level].make] * rules.players
    seats[mine], seats[theirs] = player, regular.make
    table = BotGame(rules, seats, f"{seed} {number}")
    return table.play().places[:1] == (mine,)


def row(key: str, preset: str, seats: int, games: int, seed: int) -> str:
    rules = Rules.preset(preset, players=seats)
    without, knowing = (
        [wins(key, rules, seed, number, knows) for number in range(games)]
        for knows in (False, True)
    )
    gains = [100 * (after - before) for before, after in zip(without, knowing, strict=True)]
    margin = 1.96 * stdev(gains) / sqrt(games)
    shares = f"{fmean(without):.0%} | {fmean(knowing):.0%} | {fmean(gains):.0f} ± {margin:.0f}"
    return f"| {REGULARS[key].title} | `{preset}`, {seats} | {shares} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("keys", nargs="*", choices=REGULARS, metavar="KEY")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--preset", choices=PRESETS)
    parser.add_argument("--seats", type=int)
    options = parser.parse_args()
    print("| Regular | Rules, seats | Without | Knowing | Gain |\n" + "| --- " * 5 + "|")
    for key in options.keys or REGULARS:
        preset, seats = TABLES[key]
        table = options.preset or preset, options.seats or seats
        print(row(key, *table, options.games, options.seed), flush=True)
