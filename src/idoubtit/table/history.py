"""The history of claims, written from what a watcher witnesses and so safe to show to anyone."""

from idoubtit.engine.cards import Card
from idoubtit.engine.events import Believed, Called, Cleared, Passed, Played, Stood, WentOut
from idoubtit.engine.view import Claim, View
from idoubtit.table.shown import (
    ClaimLine,
    ClearLine,
    Line,
    OutLine,
    PassLine,
    RevealLine,
    SneakLine,
    TurnedCard,
)


def claim_line(claim: Claim) -> ClaimLine:
    return ClaimLine(claim.seat, claim.rank.code, claim.count, claim.last)


def lines_between(before: View, after: View) -> list[Line]:
    """What happened in the one move between two public views."""
    lines: list[Line] = []
    for event in after.events[len(before.events) :]:
        match event:
            case Played() if after.claim:
                lines.append(claim_line(after.claim))
            case Passed(seat):
                lines.append(PassLine(seat))
            case Stood(seat, count) if before.claim and count > before.claim.count:
                lines.append(SneakLine(seat, count - before.claim.count))
            case Called() | Believed() if before.claim:
                lines.append(_reveal(event, before.claim, before.pile))
            case Cleared(count) if not before.claim:  # after a belief, the reveal has said so
                lines.append(ClearLine(count))
            case WentOut(seat, place):
                lines.append(OutLine(seat, place))
    return lines


def _reveal(event: Called | Believed, claim: Claim, pile_as_claimed: int) -> RevealLine:
    return RevealLine(
        believed=isinstance(event, Believed),
        by=event.believer if isinstance(event, Believed) else event.caller,
        player=event.player,
        rank=claim.rank.code,
        count=claim.count,
        cards=turned_over(event.cards, claim),
        bluff=event.bluff,
        taker=event.taker,
        pile=pile_as_claimed - claim.count + len(event.cards),
    )


def turned_over(cards: tuple[Card, ...], claim: Claim) -> list[TurnedCard]:
    """The cards of a play, true ones first. Any beyond the number claimed are false too."""
    ordered = sorted(cards, key=lambda card: card.rank != claim.rank)
    return [
        TurnedCard(str(card), card.rank != claim.rank or position >= claim.count)
        for position, card in enumerate(ordered)
    ]
