"""Cheat, the bluffing card game. The names here are all that a bot or a referee needs."""

from idoubtit.engine.actions import Accept, Action, Believe, Call, IllegalMove, Pass, Play
from idoubtit.engine.cards import JOKER, Card, Rank, Suit
from idoubtit.engine.events import (
    Believed,
    Called,
    Cleared,
    Dealt,
    Discarded,
    Event,
    Passed,
    Played,
    Stood,
    WentOut,
)
from idoubtit.engine.game import Game
from idoubtit.engine.move_json import parse_action
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import Claim, View

__all__ = [
    "JOKER",
    "Accept",
    "Action",
    "Believe",
    "Believed",
    "Call",
    "Called",
    "Card",
    "Claim",
    "Cleared",
    "Dealt",
    "Discarded",
    "Event",
    "Game",
    "IllegalMove",
    "Pass",
    "Passed",
    "Play",
    "Played",
    "Rank",
    "Rules",
    "Stood",
    "Suit",
    "View",
    "WentOut",
    "parse_action",
]
