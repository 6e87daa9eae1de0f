"""A view in plain English, for a reader with no other knowledge of the game: a language model."""

from collections.abc import Sequence
from typing import assert_never

from idoubtit.engine import events
from idoubtit.engine.description import describe
from idoubtit.engine.narration import NOBODY_CALLED, claim_in_english, codes, passed
from idoubtit.engine.rules import MAX_EXTRAS
from idoubtit.engine.snapshot import Snapshot
from idoubtit.text import message


def view_text(view: Snapshot, since: int = 0) -> str:
    """The rules and what has happened, then the table and the moves that this seat may make.

    With `since`, the rules and that many events are left out.
    """
    happened = [_event(event, view) for event in view.events[since:]]
    parts = (
        [] if since else _rules(view),
        ["What has happened:", *happened] if happened else [],
        _table(view),
        _choices(view),
    )
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _rules(view: Snapshot) -> list[str]:
    role = "watching" if view.seat < 0 else f"seat {view.seat}"
    return [
        f"This is a game of Cheat between seats 0 to {view.rules.players - 1}. You are {role}.",
        *map(str, describe(view.rules)),
        "A card is written as its rank and suit: 7H is the 7 of hearts, and TS the 10 of spades.",
        *(["XX is a joker."] if view.rules.jokers else []),
    ]


def _event(event: events.Event, view: Snapshot) -> str:
    def who(seat: int) -> str:
        return "You" if seat == view.seat else f"Seat {seat}"

    match event:
        case events.Dealt():
            dealt = f"You were dealt {codes(event.hand)}. " if event.hand else ""
            rank = f"The rank of this deal is {event.rank.code}. " if event.rank else ""
            return f"{dealt}{rank}{who(event.first)} went first."
        case events.Played(seat, rank, _, cards, face_up=True):
            return f"{who(seat)} led {codes(cards or ())} face up, and named {rank.code}."
        case events.Played():
            really = f", and put down {codes(event.cards)}" if event.cards else ""
            return f"{who(event.seat)} claimed {claim_in_english(event.count, event.rank)}{really}."
        case events.Passed():
            return str(passed(who(event.seat)))
        case events.Stood():
            really = f" It was really {_cards(event.count)}." if view.rules.sneaky else ""
            return f"{NOBODY_CALLED}{really}"
        case events.Called() | events.Believed():
            verb = "called" if isinstance(event, events.Called) else "believed it"
            verdict = "a bluff" if event.bluff else "true"
            shown = f"{who(event.answerer)} {verb}, and it was {verdict}: {codes(event.cards)}."
            if event.taker is None:
                return shown
            if view.lives:
                return f"{shown} {who(event.taker)} lost a life."
            pile = f": {codes(event.pile)}" if event.pile else ""
            return f"{shown} {who(event.taker)} took the pile{pile}."
        case events.Cleared():
            return f"The pile of {_cards(event.count)} left the game."
        case events.Discarded():
            return f"{who(event.seat)} showed {codes(event.cards)}, which left the game."
        case events.WentOut() if view.lives:
            return f"{who(event.seat)} finished in place {event.place}."
        case events.WentOut():
            return f"{who(event.seat)} went out, in place {event.place}."
        case _:
            assert_never(event)


def _table(view: Snapshot) -> list[str]:
    lines = [f"Your hand: {codes(view.hand) or 'no cards'}."] if view.seat >= 0 else []
    counts = (f"seat {seat} has {count}" for seat, count in enumerate(view.counts))
    lines.append(f"Cards: {', '.join(counts)}, and the pile has {view.pile}.")
    if lives := [f"seat {seat} has {left}" for seat, left in enumerate(view.lives)]:
        lines.append(f"Lives: {', '.join(lives)}.")
    if view.rules.passers_out and view.passed:
        lines.append(f"Seats that have passed in this round: {' '.join(map(str, view.passed))}.")
    if gone := [rank.code for rank in view.discarded_ranks]:
        lines.append(f"Ranks that have left the game: {' '.join(gone)}.")
    return lines


def _choices(view: Snapshot) -> list[str]:
    if claim := view.claim:
        said = claim_in_english(claim.count, claim.rank)
        if claim.last:
            said += ", which empties the hand"
        if claim.seat == view.seat:
            return [f"You have claimed {said}. The others are answering."]
        lines = [f"Seat {claim.seat} claims {said}."]
        if view.seat in view.answerers:
            answers = ("call", "accept", "believe") if view.may_believe else ("call", "accept")
            moves = _either([f'{{"action": "{answer}"}}' for answer in answers])
            lines.append(f"Answer with one line of JSON: {moves}.")
        return lines
    if not view.ranks:
        return ["The game is over."]
    if view.turn != view.seat:
        return [f"It is the turn of seat {view.turn}."]
    card, kind = view.hand[0], view.rules.claims
    named = next(rank for rank in view.ranks if card.counts_as(rank) or not view.face_up)
    play = f'{{"action": "play", "cards": ["{card}"], "{kind}": "{named.code}"}}'
    lines = [
        f"It is your turn, and the {kind} must be {_either([rank.code for rank in view.ranks])}.",
        f"Answer with one line of JSON, in this form with cards of your choice: {play}.",
    ]
    if view.face_up:
        lines.append(f"You lead: play exactly one card, face up, and name its true {kind}.")
    elif view.rules.sneaky:
        lines.append(f'Add "count" to claim up to {MAX_EXTRAS} fewer cards than you put down.')
    if view.may_pass:
        lines.append('Or pass: {"action": "pass"}.')
    return lines


def _cards(count: int) -> str:
    return str(message("cards", count=count))


def _either(choices: Sequence[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last
