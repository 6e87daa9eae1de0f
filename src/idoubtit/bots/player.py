"""What the rule-based levels share: a memory kept up to date, and a reason for every move."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, NamedTuple

from idoubtit.bots.bot import Explains
from idoubtit.bots.hand_memory import HandMemory
from idoubtit.bots.impatience import LETS_GO_REASON, impatience_after, lets_go, patience_for
from idoubtit.engine.actions import Accept, Action
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import Claim, View
from idoubtit.text import Text


class Choice(NamedTuple):
    action: Action
    reason: Text


class Player(Explains, ABC):
    """A level says what it `remembers`, how it takes a turn and how it answers a claim."""

    remembers: ClassVar[type[HandMemory]] = HandMemory
    memory: HandMemory

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def act(self, view: View) -> Action:
        """Choose a move. A view from earlier in the game is judged by what was known then."""
        self.memory = self.remembers.at(view, getattr(self, "memory", None))
        impatience = impatience_after(self.memory.turns, self.patience(view.rules))
        if view.may_pass and impatience and self.chance(impatience):
            view = view._replace(may_pass=False)
            self.memory.update(view)
        if not view.claim:
            action, self.reason = self.take_turn(view)
        elif lets_go(view.claim, impatience):
            action, self.reason = Accept(), LETS_GO_REASON
        else:
            action, self.reason = self.answer(view, view.claim)
        return action

    @abstractmethod
    def take_turn(self, view: View) -> Choice:
        """Play or pass."""

    @abstractmethod
    def answer(self, view: View, claim: Claim) -> Choice:
        """Call, believe or accept a rival's claim."""

    def patience(self, rules: Rules) -> int:
        """The turns after which it starts to pass and call less, so that the game ends."""
        return patience_for(rules)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability
