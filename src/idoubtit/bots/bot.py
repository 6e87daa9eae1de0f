"""What a computer player is: one method, and optionally a reason for its last move."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol, cast

from idoubtit.bots.conduct import Conduct
from idoubtit.engine.actions import Action
from idoubtit.engine.record import ChoiceOdds, Expression, Thought
from idoubtit.engine.view import View
from idoubtit.text import Message, Text


class Bot(Protocol):
    """Plays one seat of one game. It may first be asked in mid-game, or asked twice."""

    def act(self, view: View) -> Action: ...


BotClass = Callable[[Random], Bot]


class Explains:
    """A bot that can give its reasons as messages, which each player reads in their language."""

    reason_text: Text = ""
    choice_odds: ChoiceOdds | None = None
    """The chance that it gave each choice, if it drew its last move by chance."""
    tell: Expression | None = None
    """What its face gave away in its last move. Only a regular's ever does."""

    @property
    def reason(self) -> str:
        """Why the last move was made, in English. Set it to a message or to any sentence."""
        return str(self.reason_text)

    @reason.setter
    def reason(self, text: Text) -> None:
        self.reason_text = text


class BotError(Exception):
    """A bot in another process has failed. The message follows its name: "gave no answer in 1 s".

    `kind` names the cause as a noun, and quotes nothing that could give a card away.
    """

    def __init__(self, kind: str, problem: str) -> None:
        super().__init__(problem)
        self.kind = kind


class BackgroundBot(ABC):
    """A bot that a table does not wait for. `act` is called only once it `has_answer`."""

    thinking = False
    closed = False

    @abstractmethod
    def think(self, view: View, on_done: Callable[[], None]) -> None:
        """Start on a move, and return at once. It is `thinking` until it calls `on_done`."""

    @abstractmethod
    def has_answer(self, view: View) -> bool:
        """Whether it has a move for this view, or has failed."""

    @abstractmethod
    def act(self, view: View) -> Action: ...

    @abstractmethod
    def close(self) -> None:
        """Stop it for good, without waiting. It is then `closed`."""


def remind(bot: Bot, earlier: Sequence[Conduct]) -> None:
    """Give a new bot each seat's tallies from earlier games, if it has the method for them."""
    if recall := getattr(bot, "recall_conduct", None):
        recall([each.copy() for each in earlier])


def thought_of(bot: Bot) -> Thought | None:
    """Why `bot` made its last move, if it keeps a `reason` (and perhaps `odds`) to say so."""
    reason = getattr(bot, "reason_text", None)  # by name, as a bot from a file is wrapped
    if not isinstance(reason, Message):
        reason = getattr(bot, "reason", None)
    if isinstance(reason, Message):
        return Thought(reason, _odds_of(bot))
    if not isinstance(reason, str) or not reason:
        return None
    return Thought(storable(reason), _odds_of(bot))


def tell_of(bot: Bot) -> Expression | None:
    return bot.tell if isinstance(bot, Explains) else None


def _odds_of(bot: Bot) -> ChoiceOdds | None:
    """A bot's `odds`, unless it keeps something else under that name."""
    if hasattr(bot, "reason_text") and (drawn := getattr(bot, "choice_odds", None)):
        return cast(ChoiceOdds, drawn)
    odds = getattr(bot, "odds", None)
    if isinstance(odds, dict) and all(
        type(choice) is str and isinstance(chance, int | float) and 0 <= chance <= 1
        for choice, chance in odds.items()
    ):
        return {storable(choice): float(chance) for choice, chance in odds.items()}
    return None


def storable(text: str) -> str:
    """Text from a bot, without the lone surrogates that JSON and files refuse."""
    return text.encode(errors="replace").decode()
