"""A level's reason is a message in a record and English in the library. Others' stay text."""

from random import Random

import pytest

from idoubtit import Call, Game, Rules
from idoubtit.bots import LEVELS, create
from idoubtit.bots.bot import thought_of
from idoubtit.bots.master.player import Master
from idoubtit.bots.medium import Medium
from idoubtit.bots.player import Choice
from idoubtit.engine.move_json import dump_move, load_move
from idoubtit.engine.record import Thought
from idoubtit.text import Message, message

GAME = Game(Rules(), seed=1)


def after_a_move(bot):
    bot.act(GAME.view(GAME.turn))
    return bot


@pytest.mark.parametrize("level", LEVELS)
def test_a_levels_reason_is_english_and_its_thought_is_the_message(level):
    assert create(level, Random(0)).reason == ""
    bot = after_a_move(create(level, Random(0)))
    stored = thought_of(bot).reason
    assert isinstance(stored, Message)
    assert bot.reason == str(stored) != stored.id


class Adds(Medium):
    def act(self, view):
        action = super().act(view)
        self.reason = f"Mine. {self.reason}"
        return action


class DeclaresItsOwn(Adds):
    reason = ""


class Chooses(Medium):
    def take_turn(self, view):
        return Choice(super().take_turn(view).action, "Mine.")


class AddsToMaster(Master):
    def act(self, view):
        action = super().act(view)
        self.reason = "Mine. " + self.reason
        return action


@pytest.mark.parametrize("kind", [Adds, DeclaresItsOwn, Chooses, AddsToMaster])
def test_a_subclasss_own_sentence_stays_as_it_is(kind):
    bot = after_a_move(kind(Random(0)))
    assert bot.reason.startswith("Mine.")
    assert thought_of(bot).reason == bot.reason


def test_a_thought_comes_whole_from_another_process():
    thought = thought_of(after_a_move(Master(Random(0))))
    assert thought.odds
    assert load_move(dump_move(Call(), thought)) == (Call(), thought)


def test_a_program_cannot_put_a_message_of_any_size_in_a_record():
    deep = message("reason-whim")
    for _ in range(40):
        deep = message("sentences", parts=[deep])
    assert load_move(dump_move(Call(), Thought(deep, [(deep, 1.0)])))[1] == Thought("sentences")
