"""Master in Lives, where it needs no network: it draws each move by the odds of the solution."""

from random import Random

from idoubtit.bots.lives.deal import CALL, Move, Odds, Situation
from idoubtit.bots.lives.reasons import reason_for_play
from idoubtit.bots.lives.solution import call_odds, shipped
from idoubtit.bots.lives.typical import typical
from idoubtit.bots.master.reasons import play_name
from idoubtit.engine.actions import Accept, Action, Call, Play
from idoubtit.engine.record import Thought
from idoubtit.engine.view import View
from idoubtit.text import Message, message


def policy(view: View) -> list[tuple[Action, float]]:
    """Each action that it might take, with its probability, likeliest first."""
    now = Situation.of(view)
    actions = now.actions(_odds(now))
    return sorted((each for each in actions.items() if each[1]), key=lambda each: -each[1])


def draw(view: View, rng: Random) -> tuple[Action, Thought]:
    actions, chances = zip(*policy(view), strict=True)
    action = rng.choices(actions, chances)[0]
    odds = [(_name(each), round(chance, 4)) for each, chance in zip(actions, chances, strict=True)]
    return action, Thought(_reason(view, action), [*odds])


def _odds(now: Situation) -> Odds:
    odds = shipped().odds(now.position, now.hand)
    if now.view.claim or odds.keys() != {CALL}:
        return odds
    # Someone else let go a claim that it always calls, such as the person who asks for a hint.
    return typical(now.position, now.hand)


def _reason(view: View, action: Action) -> Message:
    if isinstance(action, Play):
        move = Move(len(action.true_cards), len(action.false_cards))
        return reason_for_play(Situation.of(view), move)
    answer = "calls" if isinstance(action, Call) else "lets-go"
    return message(f"reason-solved-{answer}", times=round(10 * call_odds(view)))


def _name(action: Action) -> Message:
    if not isinstance(action, Play):
        return message("odds-let-go" if isinstance(action, Accept) else "odds-call")
    return play_name(action.rank, len(action.true_cards), len(action.false_cards))
