"""The review of a record: its parts put together, and the limit on its length."""

from collections.abc import Sequence

from idoubtit.engine.record import DEFAULT_CALL_WORD, BadRecord, Record
from idoubtit.engine.truth import true_as
from idoubtit.review.computers import computer_decisions
from idoubtit.review.figures import figures_of
from idoubtit.review.finishes import missed_finishes
from idoubtit.review.given_deals import deal_after
from idoubtit.review.moments import moments_of
from idoubtit.review.names import LONGEST_NAME, Names, names_of
from idoubtit.review.notes import notes_of
from idoubtit.review.noticed import noticed_in
from idoubtit.review.steps import chapters_of, steps_of
from idoubtit.review.structs import Figures, Review
from idoubtit.review.turns import Layout, Turn, turns_of
from idoubtit.text import Message, message
from idoubtit.text.cleaning import cleaned, plain

MAX_TURNS = 2_000


def review(record: Record, *, visitor: bool = False) -> Review:
    """All that a finished game shows. `BadRecord` says why a record cannot be reviewed.

    A `visitor` did not play, so the seat that the record calls "you" goes by its colour.
    """
    end, names = _end_of(record), names_of(record, visitor)
    start, turns = record.start(), turns_of(record, names)
    rules = start.rules
    decisions = computer_decisions(turns, names, record.computers)
    call_word = cleaned(record.call_word, LONGEST_NAME) or DEFAULT_CALL_WORD
    return Review(
        rules=rules,
        ranks=[rank.code for rank in rules.ranks],
        true_as=true_as(rules),
        result=_result(turns, end, names),
        seats=_seats(turns, end, names, _levels(record)),
        moments=moments_of(turns) if turns else [],
        notes=notes_of(turns, names),
        steps=steps_of(start, turns, names, decisions, call_word),
        you=names.you,
        noticed=noticed_in(record, turns, names),
        set_aside=[str(card) for card in start.set_aside] if rules.undealt else [],
        deal=deal_after(record, 0),
        finishes=missed_finishes(record, turns, names),
        chapters=chapters_of(start, turns),
    )


def figures(record: Record) -> list[Figures]:
    """The seats' figures alone, which take a small part of the time."""
    end, names = _end_of(record), names_of(record)
    return _seats(turns_of(record, names), end, names, _levels(record))


def _end_of(record: Record) -> Layout:
    length = len(record.turns)
    if length > MAX_TURNS:
        raise BadRecord(message("record-too-long", count=length, most=MAX_TURNS))
    if not (game := record.replay()).over:
        raise BadRecord(message("record-unfinished", count=length))
    return Layout.of(game)


def _levels(record: Record) -> list[str | None]:
    given = record.computers or [None] * len(record.hands)
    return [None if level is None else plain(level[:LONGEST_NAME]) for level in given]


def _seats(
    turns: Sequence[Turn], end: Layout, names: Names, levels: Sequence[str | None]
) -> list[Figures]:
    return [
        figures_of(turns, end, seat, name, levels[seat]) for seat, name in enumerate(names.by_seat)
    ]


def _result(turns: Sequence[Turn], end: Layout, names: Names) -> Message:
    winner, *others = (names[seat] for seat in end.places)
    if others:
        return message("result-ahead-of", player=winner, others=others)
    if turns:
        return message("result-in-turns", player=winner, turns=len(turns))
    return message("result-at-deal", player=winner)
