"""Prints whole games in one language, for reading a translation as a player would meet it.

    python -m scripts.transcript de > games.txt

For several presets it gives the rules, a hint at each of one seat's decisions, and every sentence
of the review. One is left out once it has come up a few times with other counts and ranks.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

import msgspec

from idoubtit.bots import LEVELS
from idoubtit.engine.description import describe
from idoubtit.engine.rules import Rules
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.panel import PANEL
from idoubtit.review.coach import suggest
from idoubtit.review.report import review
from idoubtit.text import Message
from idoubtit.text.catalogue import LANGUAGES, catalogue
from idoubtit.text.names import COLOURS

PRESETS = ("classic", "lives", "menteur", "russian", "indian-bluff", "sneaky", "fujian", "jokers")
RIVALS = (("easy", "master"), ("hard", "expert"), ("medium", "expert"))
MOST_REPEATS = 4


def messages_in(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from messages_in(msgspec.structs.astuple(value))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from messages_in(each)


def game(rules: Rules, rivals: tuple[str, ...], seed: int) -> Iterator[Message]:
    yield from describe(rules)
    played = BotGame(rules, [PANEL["casual"], *(LEVELS[level].make for level in rivals)], seed)
    for move in played.moves():
        if move.view.seat == 0:
            yield from messages_in(suggest(move.view))
    record = played.record(COLOURS[: rules.players])
    record.computers, record.you = [None, *rivals], Random(seed).choice([0, None])
    if played.game.over:
        yield from messages_in(review(record))


def kind(said: Message) -> str:
    parts = said.args.get("parts")
    return " ".join(map(kind, messages_in(parts))) if parts else said.id


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    say = catalogue(parser.parse_args().language).say
    printed: set[str] = set()
    repeats: Counter[str] = Counter()
    for preset in PRESETS:
        for seed, rivals in enumerate(RIVALS):
            print(f"\n# {preset}, game {seed + 1}")
            for said in game(Rules.preset(preset), rivals, seed):
                if (words := say(said)) not in printed and repeats[kind(said)] < MOST_REPEATS:
                    printed.add(words)
                    repeats[kind(said)] += 1
                    print(f"{words}  [{kind(said)}]")


if __name__ == "__main__":
    main()
