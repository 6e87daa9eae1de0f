"""Master in Lives, where it needs no network.

It draws each move by the odds of the solution. At a table of three or four it leaves them against
a rival who seems to play some other way, for the best reply to that way.
"""

from random import Random

from idoubtit.bots.lives.deal import CALL, Move, Situation, plays_from
from idoubtit.bots.lives.inference import Mixture, bluff_chance
from idoubtit.bots.lives.reasons import reason_for_play
from idoubtit.bots.lives.solution import call_odds, solved_odds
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


def policy(view: View) -> list[tuple[Action, float]]:
    """Each action that it might take, with its probability, likeliest first."""
    now = Situation.of(view)
    chances = now.actions(solved_odds(now) or typical(now.position, now.hand))
    if use := _use_of_habits(now):
        chances = {action: chance * (1 - use) for action, chance in chances.items()}
        safest = _safest(now)
        chances[safest] = chances.get(safest, 0) + use
    return sorted((each for each in chances.items() if each[1]), key=lambda each: -each[1])


def draw(view: View, rng: Random) -> tuple[Action, Thought]:
    actions, chances = zip(*policy(view), strict=True)
    action = rng.choices(actions, chances)[0]
    odds = [(_name(each), round(chance, 4)) for each, chance in zip(actions, chances, strict=True)]
    return action, Thought(_reason(Situation.of(view), action), [*odds])


def _use_of_habits(now: Situation) -> float:
    """From 0 to 1, by the rival in this deal who has shown them most clearly."""
    view = now.view
    if view.rules.players < _READS_FROM_SEATS or not now.position.evenly_dealt:
        return 0
    solved = min(styles_of(view, seat)[0][1] for seat in now.seats if seat != view.seat)
    return min(max((1 - solved - _SUSPECTS) / (_IS_SURE - _SUSPECTS), 0), 1)


def _safest(now: Situation) -> Action:
    risk = risks(now.view.rules, now.position, now.hand, _styles(now))
    if now.view.claim:
        return Call() if risk[CALL] == min(risk.values()) else Accept()
    return now.play(min(plays_from(now.hand), key=risk.__getitem__))


def _styles(now: Situation) -> tuple[Mixture, ...]:
    return tuple(styles_of(now.view, seat) for seat in now.seats)


def _reason(now: Situation, action: Action) -> Message:
    if isinstance(action, Play):
        return reason_for_play(now, Move(len(action.true_cards), len(action.false_cards)))
    answer = "calls" if isinstance(action, Call) else "lets-go"
    if _use_of_habits(now):
        return message(f"reason-habits-{answer}", times=round(10 * bluff_chance(now, _styles(now))))
    return message(f"reason-solved-{answer}", times=round(10 * call_odds(now.view)))


def _name(action: Action) -> Message:
    if not isinstance(action, Play):
        return message("odds-let-go" if isinstance(action, Accept) else "odds-call")
    return play_name(action.rank, len(action.true_cards), len(action.false_cards))
