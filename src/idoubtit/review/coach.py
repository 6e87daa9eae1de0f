"""Advice for one seat, worked out from its view and nothing else."""

from random import Random
from typing import NamedTuple

from idoubtit.bots import create
from idoubtit.bots.bot import thought_of
from idoubtit.engine.actions import Action
from idoubtit.engine.view import View


class Suggestion(NamedTuple):
    action: Action
    reason: str


def suggest(view: View) -> Suggestion:
    """A good move for a seat that may act now, and why."""
    bot = create("expert", Random(0))
    action = bot.act(view)
    thought = thought_of(bot)
    return Suggestion(action, thought.reason if thought else "")
