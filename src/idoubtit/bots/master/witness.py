"""Feeds the engine's events to a `Memory`, and turns its counts of cards back into real ones."""

from collections.abc import Iterable

from idoubtit.bots.master.memory import (
    RANKS,
    Cards,
    Memory,
    no_cards,
    note_call,
    note_claim,
    note_deal,
    note_own_cards,
    note_stood,
)
from idoubtit.engine.cards import Card, Rank
from idoubtit.engine.events import Called, Dealt, Event, Played, Stood
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View


class Witness:
    """Reads each event once. An earlier view, or another seat's or game's, starts it afresh."""

    def __init__(self) -> None:
        self._memory = Memory()
        self._read = 0
        self._dealt: Event | None = None

    def recall(self, view: View) -> Memory:
        events, read = view.events, self._read
        if events[0] is not self._dealt or read > len(events):
            self._memory, read = Memory(), 0
        for event in events[read:]:
            _note(self._memory, event, view)
        self._read, self._dealt = len(events), events[0]
        return self._memory


def _note(memory: Memory, event: Event, view: View) -> None:
    rules = view.rules
    match event:
        case Dealt(hand, counts, first):
            note_deal(memory, view.seat, counted(hand, rules), list(counts), first)
        case Played(count=count, cards=cards):
            note_claim(memory, count)
            if cards:
                note_own_cards(memory, counted(cards, rules))
        case Stood():
            note_stood(memory)
        case Called(caller=caller, cards=cards, pile=pile):
            note_call(memory, caller, counted(cards, rules), counted(pile or (), rules))


def _number(rank: Rank, rules: Rules) -> int:
    """How many turns after aces `rank` falls due."""
    return (rank - Rank.ACE if rules.sequence == "up" else Rank.ACE - rank) % RANKS


def counted(cards: Iterable[Card], rules: Rules) -> Cards:
    counts = no_cards()
    for card in cards:
        counts[_number(card.rank, rules)] += 1
    return counts


def from_hand(counts: Cards, view: View) -> tuple[Card, ...]:
    """Cards of the view's hand that make up `counts`."""
    wanted, cards = list(counts), []
    for card in view.hand:
        number = _number(card.rank, view.rules)
        if wanted[number]:
            wanted[number] -= 1
            cards.append(card)
    return tuple(cards)
