"""Master in Lives, where it needs no network.

It draws each move by the odds of the solution. At a table of three or four it leaves them against
a rival who seems to play some other way, for the best reply to that way.
"""

from collections.abc import Sequence
from random import Random

from idoubtit.bots.lives.deal import CALL, Move, Situation, plays_from
from idoubtit.bots.lives.inference import Mixture, bluff_chance
from idoubtit.bots.lives.reasons import reason_for_play
from idoubtit.bots.lives.solution import call_odds, solved, solved_odds
from idoubtit.bots.lives.typical import typical
from idoubtit.bots.master.lives_reading import styles_of
from idoubtit.bots.master.lives_search import risks
from idoubtit.bots.master.reasons import play_name
from idoubtit.engine.actions import Accept, Action, Call, Play
from idoubtit.engine.record import Thought
from idoubtit.engine.view import View
from idoubtit.text import Message, message

_READS_FROM_SEATS = 3
_SUSPECTS, _IS_SURE = 0.45, 0.7
"""Between these chances that a rival has everyday habits, it goes from ignoring to using them."""


class Decision:
    """How Master weighs its next action in `view`."""

    def __init__(self, view: View) -> None:
        self._now = now = Situation.of(view)
        reads = view.rules.players >= _READS_FROM_SEATS and now.position.evenly_dealt
        self._styles = tuple(styles_of(view, seat) for seat in now.seats) if reads else ()
        self._use_of_habits = _use_of_habits(self._styles, now.position.turn)

    def policy(self) -> list[tuple[Action, float]]:
        """Each action that it might take, with its probability, likeliest first."""
        now = self._now
        chances = now.actions(solved_odds(now) or typical(now.position, now.hand))
        if use := self._use_of_habits:
            chances = {action: chance * (1 - use) for action, chance in chances.items()}
            safest = self._safest()
            chances[safest] = chances.get(safest, 0) + use
        return sorted((each for each in chances.items() if each[1]), key=lambda each: -each[1])

    def draw(self, rng: Random) -> tuple[Action, Thought]:
        policy = dict(self.policy())
        action = rng.choices([*policy], [*policy.values()])[0]
        odds = [(_name(each), round(chance, 4)) for each, chance in policy.items()]
        return action, Thought(self._reason(action), [*odds])

    def _safest(self) -> Action:
        now = self._now
        risk = risks(now.view.rules, now.position, now.hand, self._styles)
        if now.view.claim:
            return Call() if risk[CALL] == min(risk.values()) else Accept()
        return now.play(min(plays_from(now.hand), key=risk.__getitem__))

    def _reason(self, action: Action) -> Message:
        now = self._now
        if isinstance(action, Play):
            return reason_for_play(now, Move(len(action.true_cards), len(action.false_cards)))
        answer = "calls" if isinstance(action, Call) else "lets-go"
        if self._use_of_habits:
            bluff = bluff_chance(now, self._styles)
            return message(f"reason-habits-{answer}", times=round(10 * bluff))
        return message(f"reason-solved-{answer}", times=round(10 * call_odds(now.view)))


def _use_of_habits(styles: Sequence[Mixture], own_seat: int) -> float:
    """From 0 to 1, by the rival in this deal who has shown them most clearly."""
    rivals = (dict(mixture) for seat, mixture in enumerate(styles) if seat != own_seat)
    has_habits = 1 - min((rival[solved] for rival in rivals), default=1)
    return min(max((has_habits - _SUSPECTS) / (_IS_SURE - _SUSPECTS), 0), 1)


def _name(action: Action) -> Message:
    if not isinstance(action, Play):
        return message("odds-let-go" if isinstance(action, Accept) else "odds-call")
    return play_name(action.rank, len(action.true_cards), len(action.false_cards))
