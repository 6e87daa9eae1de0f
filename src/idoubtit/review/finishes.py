"""The finish that a person missed: a line of their own turns that ends in a true last play.

`lines_from` is given one seat's memory, so a line owes nothing to hidden cards. Which line is shown
depends on what the table saw afterwards: it must have ended in time, and not have been tried.
"""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from idoubtit.bots.doubt import exposure
from idoubtit.bots.hand import make_play
from idoubtit.bots.memory import Memory
from idoubtit.bots.planner import Plan, plan_finish
from idoubtit.engine.actions import Pass, Play
from idoubtit.engine.cards import JOKER, Card
from idoubtit.engine.face_up import turned_over
from idoubtit.engine.narration import claim_label
from idoubtit.engine.record import Record
from idoubtit.engine.view import Claim, View
from idoubtit.review.coach import Coach, is_same_move
from idoubtit.review.given_deals import deal_after
from idoubtit.review.names import Names
from idoubtit.review.structs import MissedFinish, PlannedTurn
from idoubtit.review.turns import Turn
from idoubtit.text import Message, message, sentences

_LARGEST_HAND = 10
_MOST_TURNS = 6
"""A person cannot be expected to plan for more cards, or for more of their own turns."""
_LAST_TURNS = 12
"""Only so many of a seat's last turns are searched."""
_HASTES = (1, 3)
"""The planner's usual line, and the one that it takes when a rival is nearly out."""
_LEAST_CHANCE = 0.3


class Line(NamedTuple):
    """A move for each of a seat's next turns, and the `chance` that no bluff in them is caught."""

    moves: tuple[Play | Pass, ...]
    chance: float

    @property
    def bluffs(self) -> int:
        return sum(map(_is_bluff, self.moves))


class _Candidate(NamedTuple):
    line: Line
    turns: Sequence[Turn]
    """Those that the seat really had, from the start of the line to the end of the game."""


def lines_from(memory: Memory) -> Iterator[Line]:
    """The lines that the seat on turn could have found, and that had a fair chance."""
    rules = memory.view.rules
    if len(memory.view.hand) > _LARGEST_HAND or rules.lives:
        return
    knows_its_claims = rules.step or rules.sequence == "any"
    most_turns = _MOST_TURNS if knows_its_claims else 1
    for haste in _HASTES:
        if (plan := plan_finish(memory, haste)) and len(plan.steps) <= most_turns:
            moves = _moves_of(plan, memory.view)
            bluffs = (move for move in moves if isinstance(move, Play) and move.bluff)
            chance = prod(1 - _chance_of_catch(memory, bluff) for bluff in bluffs)
            if chance >= _LEAST_CHANCE:
                yield Line(moves, chance)


def _moves_of(plan: Plan, view: View) -> tuple[Play | Pass, ...]:
    """Each step is given its true cards, and then the bluffs share what is left."""
    left = [card for card in view.hand if card != JOKER]

    def take(cards: list[Card]) -> list[Card]:
        for card in cards:
            left.remove(card)
        return cards

    true = [
        take([card for card in left if card.counts_as(step.rank)][: step.true - step.jokers])
        + [JOKER] * step.jokers
        for step in plan.steps
    ]
    return tuple(
        make_play(view, step.rank, cards, take(left[: step.false]))
        if cards or step.false
        else Pass()
        for step, cards in zip(plan.steps, true, strict=True)
    )


def _chance_of_catch(memory: Memory, bluff: Play) -> float:
    by_size = exposure(memory, bluff.rank)
    return by_size[min(bluff.claimed, len(by_size) - 1)]


def _is_bluff(move: Play | Pass) -> bool:
    return isinstance(move, Play) and move.bluff


def missed_finishes(record: Record, turns: Sequence[Turn], names: Names) -> list[MissedFinish]:
    """At most one for each person: the likeliest to have worked, and of those the shortest."""
    found = []
    for seat in range(len(record.hands)):
        own = [turn for turn in turns if turn.seat == seat][-_LAST_TURNS:]
        ranked = sorted(_candidates(own), key=lambda each: (-each.line.chance, len(each.turns)))
        if best := next((each for each in ranked if not _followed_hint(each.turns[0])), None):
            found.append(_shown(best, record, turns[-1].after.places, names))
    return found


def _candidates(own: Sequence[Turn]) -> Iterator[_Candidate]:
    memory = None
    for start, turn in enumerate(own):
        decision = turn.decisions[0]
        if decision.by_computer:
            continue
        memory = Memory.at(decision.view, memory)
        for line in lines_from(memory):
            untried = not is_same_move(line.moves[0], decision.action, turn.view.rules)
            if untried and _is_better(line, own[start:]) and _was_open(line, own[start:]):
                yield _Candidate(line, own[start:])


def _is_better(line: Line, real: Sequence[Turn]) -> bool:
    """A seat that did go out is shown only a line with no more bluffs, and quicker or truer."""
    last = real[-1]
    if last.seat not in last.after.places:
        return len(line.moves) <= len(real)
    no_riskier = line.bluffs <= sum(turn.bluff for turn in real)
    return no_riskier and len(line.moves) < len(real) + last.bluff


def _was_open(line: Line, real: Sequence[Turn]) -> bool:
    """Whether its claims did fall to the seat, and none of its bluffs is known to fail.

    One is, if the seat made the same claims up to that one, and was called.
    """
    same_so_far = True
    for move, turn in zip(line.moves, real, strict=False):
        view = turn.view
        if not (move.rank in view.ranks if isinstance(move, Play) else view.may_pass):
            return False
        same_so_far &= _as_heard(move) == _as_heard(turn.play or Pass())
        if same_so_far and _is_bluff(move) and turn.caller is not None:
            return False
    return True


def _as_heard(move: Play | Pass) -> object:
    return (move.rank, move.claimed) if isinstance(move, Play) else move


def _followed_hint(turn: Turn) -> bool:
    return is_same_move(Coach(turn.view).hint(), turn.play or Pass(), turn.view.rules)


def _shown(found: _Candidate, record: Record, places: Sequence[int], names: Names) -> MissedFinish:
    line, real = found
    first, seat = real[0], real[0].seat
    count, ends = len(line.moves), real[len(line.moves) - 1].number
    kind = "lost" if seat not in places else "quicker" if count < len(real) else "true"
    outcome: Message
    if kind != "lost":
        outcome = message(f"findings-finish-{kind}", turn=ends, real=real[-1].number)
    elif first.view.rules.finish == "first":
        outcome = message("findings-finish-ahead", turn=ends, player=names[places[0]])
    else:
        outcome = message("findings-finish-not-last", turn=ends)
    needs = message("findings-finish-needs", count=line.bluffs) if count > 1 else None
    return MissedFinish(
        step=first.step - 1,
        seat=seat,
        title=message(f"findings-finish-title-{kind}"),
        text=sentences(outcome, needs),
        line=[_planned(move, turn) for move, turn in zip(line.moves, real, strict=False)],
        deal=deal_after(record, first.number - 1),
    )


def _planned(move: Play | Pass, turn: Turn) -> PlannedTurn:
    if isinstance(move, Pass):
        return PlannedTurn(turn.number, "pass", message("step-says-pass"), [])
    cards = turned_over(tuple(move.cards), Claim(turn.seat, move.rank, move.claimed))
    said = claim_label(move.claimed, move.rank)
    return PlannedTurn(turn.number, "bluff" if move.bluff else "true", said, cards)
