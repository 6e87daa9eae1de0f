"""Games between the levels under random legal rules: does each end, and can it be reviewed?

    python -m benchmarks.endings [--first 0] [--games 20000]

A game depends only on its number, so a run can be made in pieces, and one game can be replayed.
"""

from contextlib import suppress
from random import Random
from statistics import median

import typer

from idoubtit import Rules
from idoubtit.bots import LEVELS
from idoubtit.engine.rule_fields import RULE_FIELDS
from idoubtit.engine.rules import Clash
from idoubtit.lab.bot_game import BotGame
from idoubtit.review.report import review

LIMITS = (1, 2, 3, 4, 8, 16, None)


def random_rules(rng: Random) -> Rules:
    """Any seats and sequence. Each other rule is left alone half the time, or else drawn."""
    values = {
        field.name: [choice.value for choice in field.choices]
        or range(field.numbers.low, field.numbers.high + 1)
        for field in RULE_FIELDS
    } | {"max_cards": LIMITS}
    while True:
        changed = [name for name in values if name in ("players", "sequence") or rng.random() < 0.5]
        with suppress(Clash):
            return Rules(**{name: rng.choice(values[name]) for name in changed})


def numbered_game(number: int) -> tuple[BotGame, list[str]]:
    """A game and its seats' levels, which are all the same if its number is even."""
    rng = Random(number)
    rules = random_rules(rng)
    levels = rng.choices(list(LEVELS), k=rules.players)
    if number % 2 == 0:
        levels = levels[:1] * rules.players
    return BotGame(rules, [LEVELS[level].make for level in levels], number), levels


def main(first: int = 0, games: int = 20_000) -> None:
    """Play and review each game. It stops at the first that is unfinished or has no review."""
    turns = {}
    for number in range(first, first + games):
        bot_game, levels = numbered_game(number)
        try:
            turns[number] = bot_game.play().turns
            review(bot_game.record(levels))  # which refuses an unfinished game
        except Exception as error:
            error.add_note(f"In game {number}: {levels}, {bot_game.game.rules}")
            raise
    longest = max(turns, key=turns.get)
    bot_game, levels = numbered_game(longest)
    print(f"Games {first} to {first + games - 1} all ended, and were reviewed.")
    print(f"Turns: median {median(turns.values()):.0f}, longest {turns[longest]}.")
    print(f"The longest is game {longest}: {levels}, {bot_game.game.rules}")


if __name__ == "__main__":
    typer.run(main)
