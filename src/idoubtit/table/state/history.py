"""The history of claims, written from what a watcher witnesses and so safe to show to anyone."""

from collections.abc import Sequence
from typing import assert_never

from msgspec import Struct

from idoubtit.engine.events import (
    Believed,
    Called,
    Cleared,
    Dealt,
    Discarded,
    Event,
    Passed,
    Played,
    Stood,
    WentOut,
)
from idoubtit.engine.face_up import SetLine, TurnedCard, set_line, turned_over
from idoubtit.engine.view import Claim, View


class DealLine(Struct, tag="new-deal"):
    """In a game with lives, deal `number` begins: all claim `rank`, and `first` leads."""

    number: int
    rank: str
    first: int


class LeadLine(Struct, tag="lead"):
    """`seat` led `card` face up, and named `rank` for the round."""

    seat: int
    rank: str
    card: str


class ClaimLine(Struct, tag="claim"):
    """`last` marks a play that emptied the hand."""

    seat: int
    rank: str
    count: int
    last: bool


class PassLine(Struct, tag="pass"):
    seat: int


class SneakLine(Struct, tag="sneak"):
    """A claim stood, and the counts now show that `extras` more cards went down with it."""

    seat: int
    extras: int


class RevealLine(Struct, tag="reveal"):
    """Seat `by` called or believed the claim of `player`, and its cards were turned over.

    `taker` took the `pile`, which counts those cards; with no taker it left the game.
    `forfeit` is the table's line for a taker at that moment, if it had one. With lives, the taker
    takes no cards and has `lives_left`; the last seat with cards calls `unasked`.
    """

    believed: bool
    by: int
    player: int
    rank: str
    count: int
    cards: list[TurnedCard]
    bluff: bool
    taker: int | None
    pile: int
    forfeit: str = ""
    lives_left: int | None = None
    unasked: bool = False


class ClearLine(Struct, tag="clear"):
    """Everyone still in the game has passed, and the pile left the game unseen."""

    pile: int


class OutLine(Struct, tag="out"):
    """`outright` marks the winner of a game that is not played for places."""

    seat: int
    place: int
    outright: bool


Line = (
    DealLine
    | LeadLine
    | ClaimLine
    | PassLine
    | SneakLine
    | RevealLine
    | ClearLine
    | SetLine
    | OutLine
)
"""One thing that everyone saw happen."""


def claim_line(claim: Claim) -> ClaimLine:
    return ClaimLine(claim.seat, claim.rank.code, claim.count, claim.last)


def lines_at_deal(view: View) -> list[Line]:
    """What happened before the first turn."""
    return lines_between(view._replace(events=()), view)


def lines_between(before: View, after: View) -> list[Line]:
    """What happened in the one move between two public views."""
    events = _events_between(before, after)
    return [line for event in events if (line := _line(event, before, after))]


def _events_between(before: View, after: View) -> Sequence[Event]:
    return after.events[len(before.events) :]


def _line(event: Event, before: View, after: View) -> Line | None:
    match event:
        case Played(seat, rank, _, (card,), face_up=True):
            return LeadLine(seat, rank.code, str(card))
        case Played():
            return claim_line(_claim_made(before, after))
        case Stood(seat, count):
            assert before.claim
            extras = count - before.claim.count
            return SneakLine(seat, extras) if extras else None
        case Called() | Believed():
            return _reveal(event, before, after)
        case Passed(seat):
            return PassLine(seat)
        case Cleared(count):
            believed = any(isinstance(each, Believed) for each in _events_between(before, after))
            return None if believed else ClearLine(count)  # its reveal has said so already
        case Discarded():
            return set_line(event)
        case WentOut(seat, place):
            outright = after.rules.finish == "first"
            return None if outright and place > 1 else OutLine(seat, place, outright)
        case Dealt(first=first, rank=rank, lives=lives):
            lost = after.rules.lives * len(lives) - sum(lives)
            return DealLine(lost + 1, rank.code, first) if rank else None
        case _:
            assert_never(event)


def _claim_made(before: View, after: View) -> Claim:
    """The claim of the play between two views. One that was called unasked is open in neither."""
    played = _events_between(before, after)[0]
    assert isinstance(played, Played)
    return after.claim or Claim(played.seat, played.rank, played.count, last=True)


def _reveal(event: Called | Believed, before: View, after: View) -> RevealLine:
    claim = before.claim or _claim_made(before, after)
    earlier_cards = before.pile - claim.count if before.claim else before.pile
    return RevealLine(
        believed=isinstance(event, Believed),
        by=event.answerer,
        player=event.player,
        rank=claim.rank.code,
        count=claim.count,
        cards=turned_over(event.cards, claim),
        bluff=event.bluff,
        taker=event.taker,
        pile=earlier_cards + len(event.cards),
        lives_left=after.lives[event.taker] if after.lives and event.taker is not None else None,
        unasked=not before.claim,
    )
