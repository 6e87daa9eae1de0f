"""The process of a bot that is written in Python: `python -m` this, with a file and a class.

It speaks the lines that any program does, with two additions. It answers every line, so that
loading and making a bot are timed apart from its moves, and it reports a failure as a `Report`.
"""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any, BinaryIO, get_args

import msgspec

from idoubtit.bots.bot import Bot, BotClass, remind, storable, thought_of
from idoubtit.bots.conduct import Conduct
from idoubtit.engine.actions import Action, IllegalMove, Play
from idoubtit.engine.events import Event
from idoubtit.engine.legality import check_play
from idoubtit.engine.move_json import MAX_REASON, dump_move
from idoubtit.engine.view import view_from
from idoubtit.lab.bot_files import BotFile, NoSuchBot, bot_file, describe_error
from idoubtit.lab.isolation.report import Report


def main(file: str, name: str | None = None) -> None:
    questions, answers = _private_pipes()
    lines = map(msgspec.json.decode, questions)
    for answer in _answers(lines, file, name):
        sys.stderr.flush()
        answers.write(answer + b"\n")
        answers.flush()


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Take over standard input and output, so that the bot's own use of them does no harm."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def _answers(lines: Iterator[dict[str, Any]], file: str, name: str | None) -> Iterator[bytes]:
    """The first line is `load`. The file's scope is never left, as its threads may need it."""
    next(lines, None)
    random.seed(0)
    with ExitStack() as stack:
        try:
            stack.enter_context((loaded := bot_file(file)).scope)
            if name is None:
                yield _list_bots(loaded)
                return
            make = loaded.bot(name)
        except ValueError as error:
            yield _failure("an error while loading", str(error), isinstance(error, NoSuchBot))
            return
        yield msgspec.json.encode(Report())
        yield from _play(lines, make)


def _list_bots(file: BotFile) -> bytes:
    classes = file.classes()
    inherited = {base for each in classes.values() for base in each.__mro__[1:]}
    bases = [name for name, each in classes.items() if each in inherited]
    return msgspec.json.encode(Report(bots=list(classes), bases=bases))


def _play(lines: Iterator[dict[str, Any]], make: BotClass) -> Iterator[bytes]:
    bot: Bot
    events: list[Event] = []
    for line in lines:
        try:
            if line["type"] == "start":
                random.seed(line["seed"])  # for a bot that draws from the module, not from `rng`
                version, state, gauss = line["rng"]
                (rng := random.Random()).setstate((version, tuple(state), gauss))
                bot, events = make(rng), []
                remind(bot, [Conduct(**each) for each in line["earlier"]])
                answer = msgspec.json.encode(Report())
            else:
                answer = _move(bot, line["view"], events)
        except BaseException as error:
            answer = _failure(type(error).__name__, f"raised {describe_error(error)}")
        yield answer


def _move(bot: Bot, plain: dict[str, Any], events: list[Event]) -> bytes:
    """Only a move that JSON can hold is sent on. The game judges the rest of it."""
    view = view_from(plain, events)
    action = bot.act(view)
    try:
        if type(action) not in get_args(Action):
            raise IllegalMove(f"{action!r:.40} is not a Play, Pass, Call, Accept or Believe")
        if isinstance(action, Play):
            if view.claim:
                raise IllegalMove("The open claim must be answered first")
            check_play(action, view.hand, view.ranks, view.rules)
    except (ValueError, TypeError) as error:
        return _failure(type(error).__name__, f"made an illegal move, {action!r:.200}: {error}")
    return dump_move(action, thought_of(bot))


def _failure(kind: str, problem: str, missing: bool = False) -> bytes:
    return msgspec.json.encode(Report(storable(kind), storable(problem[:MAX_REASON]), missing))


if __name__ == "__main__":
    main(*sys.argv[1:])
