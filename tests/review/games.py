"""Games for the review's tests: scripted move by move, or played out by computer players."""

from idoubtit import Rules
from idoubtit.bots import LEVELS
from idoubtit.engine.record import FORMAT, VERSION, Record, Turn
from idoubtit.lab.bot_game import BotGame
from idoubtit.review import report
from idoubtit.review.coach import suggest
from idoubtit.review.text import in_english
from tests.playing import random_action


def review(record, **options):
    """As an English-speaking player reads it."""
    return in_english(report.review(record, **options))


def hint(view):
    """The move that the coach suggests, and its reason in English."""
    suggestion = suggest(view)
    return suggestion._replace(reason=str(suggestion.reason))


def scripted(hands, *turns, rules=None, **fields):
    """A record of `turns`, each a `Turn`, with seat 0 first."""
    return Record(
        format=FORMAT,
        version=VERSION,
        rules=Rules(players=len(hands), **rules or {}),
        hands=[hand.split() for hand in hands],
        first=0,
        turns=list(turns),
        **fields,
    )


def play(seat, cards, rank, **fields):
    return Turn(seat, cards.split(), rank, **fields)


def short_game(**fields):
    """Seven turns with one of everything. Seat 0 wins."""
    return scripted(
        ["AS 4C 7D", "3C 3D 3H 5S 9C 9D", "2C 2D 6H 8S KD"],
        play(0, "AS", "A"),
        play(1, "9C 9D", "2"),  # a bluff that passes
        play(2, "8S KD", "3", caller=1),  # a bluff that is caught: seat 1 holds three 3s
        play(0, "4C", "4"),
        play(1, "5S", "5", caller=2),  # a wrong call
        play(2, "6H", "6"),
        play(0, "7D", "7", caller=1),
        **fields,
    )


class Careless:
    """Plays as Easy does, but one move in three at random, as no level would."""

    def __init__(self, rng):
        self.rng, self.easy = rng, LEVELS["easy"].make(rng)

    def act(self, view):
        return random_action(view, self.rng) if self.rng.random() < 1 / 3 else self.easy.act(view)


def played(rules, levels, seed):
    """A finished game. A level of None is a careless person."""
    bot_game = BotGame(rules, [LEVELS[level].make if level else Careless for level in levels], seed)
    assert bot_game.play().over
    record = bot_game.record([level or "Ann" for level in levels])
    record.computers = list(levels)
    return record
