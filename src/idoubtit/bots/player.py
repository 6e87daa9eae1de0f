"""What the rule-based levels share: a memory kept up to date, and a reason for every move."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, NamedTuple

from idoubtit.bots.memory import HandMemory
from idoubtit.engine.actions import Action
from idoubtit.engine.view import Claim, View


class Choice(NamedTuple):
    action: Action
    reason: str


class Player(ABC):
    remembers: ClassVar[type[HandMemory]] = HandMemory
    memory: HandMemory

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.reason = ""
        """Why the last move was made, in a sentence for the review."""

    def act(self, view: View) -> Action:
        if not hasattr(self, "memory"):
            self.memory = self.remembers(view)
        self.memory.update(view)
        action, self.reason = self.answer(view, view.claim) if view.claim else self.take_turn(view)
        return action

    @abstractmethod
    def take_turn(self, view: View) -> Choice:
        """Play or pass."""

    @abstractmethod
    def answer(self, view: View, claim: Claim) -> Choice:
        """Call, believe or accept a rival's claim."""

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability
