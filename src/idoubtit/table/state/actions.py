"""Converts between the engine's actions and the facts that store them."""

from functools import lru_cache
from typing import assert_never

from idoubtit.engine.actions import Accept, Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import Card, Rank, Suit, parse_claimable
from idoubtit.engine.record import AnswerKind, Thought, answer_kind
from idoubtit.table.state import log

_card, _rank = lru_cache(Card.parse), lru_cache(parse_claimable)
_ANSWERS: dict[AnswerKind, Action] = {
    "call": Call(),
    "believe": Believe(),
    "let-go": Accept(),
    "timed-out": Accept(),
}


def action_of(fact: log.MoveFact) -> Action:
    match fact:
        case log.Answered():
            return _ANSWERS[fact.answer]
        case log.CardsPlayed():
            return Play(tuple(map(_card, fact.cards)), _rank(fact.rank), fact.count)
        case log.TurnPassed():
            return Pass()
        case _:
            assert_never(fact)


def fact_of(seat: int, action: Action, thought: Thought | None) -> log.MoveFact:
    match action:
        case Play(cards, rank, count):
            codes = [str(card) for card in cards]
            claimed = Suit(rank) if isinstance(rank, str) else Rank(rank)
            return log.CardsPlayed(seat, codes, claimed.code, count and int(count), thought)
        case Pass():
            return log.TurnPassed(seat, thought)
        case Call() | Believe() | Accept():
            return log.Answered(seat, answer_kind(action), thought)
        case _:
            assert_never(action)
