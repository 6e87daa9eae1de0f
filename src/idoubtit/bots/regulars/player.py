"""A regular at the table: its level chooses each move, and its habit may then overrule that."""

from random import Random
from typing import cast

from idoubtit.bots import LEVELS
from idoubtit.bots.bot import Explains
from idoubtit.bots.cues import Occasion
from idoubtit.bots.hand import bluff_limit, make_play, spare_cards
from idoubtit.bots.player import Choice, Player
from idoubtit.bots.regulars import Regular
from idoubtit.bots.regulars.habits import HABITS, CuedHabit, Tell
from idoubtit.engine.actions import Accept, Action, Call, Play
from idoubtit.engine.view import View
from idoubtit.text import message

_PADS_FROM = 6
"""A smaller hand needs each of its cards to last until its finish."""


class RegularPlayer(Explains):
    def __init__(self, regular: Regular, rng: Random) -> None:
        self._level = cast(Player, LEVELS[regular.level].make(rng))
        self._habit = HABITS[regular.key]

    def act(self, view: View) -> Action:
        """A long game is left to the level, which brings it to an end."""
        level, habit = self._level, self._habit
        action = level.act(view)
        self.reason, self.tell = level.reason_text, None
        if isinstance(habit, Tell):
            if isinstance(action, Play):
                self.tell = habit.face(level.chance(habit.chance(action.bluff)))
        elif level.memory.turns <= level.patience(view.rules) and (
            choice := _by_habit(habit, view, action)
        ):
            action, self.reason = choice
        return action


def _by_habit(habit: CuedHabit, view: View, meant: Action) -> Choice | None:
    """What the habit puts in place of the move that the level `meant` to make, if anything."""
    if view.claim:
        if not habit.applies(view, Occasion.of_claim(view.seat, view, view.claim)):
            return None
        if habit.does == "calls":
            return None if meant == Call() else Choice(Call(), message("reason-habit-calls"))
        return Choice(Accept(), message("reason-habit-trusts")) if meant == Call() else None
    if not isinstance(meant, Play) or meant.bluff:
        return None
    if habit.applies(view, Occasion.of_play(view.seat, view, meant)):
        return _made_false(view, meant)
    return None


def _made_false(view: View, play: Play) -> Choice | None:
    """A false card takes a true one's place, or from a large hand goes beside a lone one."""
    spare = spare_cards(view, play.rank)
    if not spare:
        return None
    pads = len(play.cards) == 1 < bluff_limit(view) and len(view.hand) >= _PADS_FROM
    true = play.cards if pads else play.cards[:-1]
    reason = message("reason-habit-lies", rank=play.rank.code)
    return Choice(make_play(view, play.rank, true, spare[:1]), reason)
