"""The rules in force, as the paragraphs that tell a player how to play."""

from collections.abc import Iterator

from idoubtit.engine.cards import Rank
from idoubtit.engine.rules import MAX_EXTRAS, Rules
from idoubtit.text import Message, message, sentences


def describe(rules: Rules) -> list[Message]:
    """How to play under these rules, in short paragraphs from the deal to the finish."""
    return [*_deal(rules), *_turn(rules), *_answering(rules), *_finish(rules)]


def _deal(rules: Rules) -> Iterator[Message]:
    yield message("rules-deal", packs=rules.packs, size=rules.pack_size, aside=rules.set_aside)
    if rules.jokers:
        yield message("rules-jokers", count=rules.wild)
    if rules.opening == "ace-of-spades":
        # Nobody may know what was set aside, so this cannot say whether the ace was.
        undealt = message("rules-ace-undealt") if rules.set_aside >= rules.packs else None
        yield sentences(message("rules-ace-starts", packs=rules.packs), undealt)


def _turn(rules: Rules) -> Iterator[Message]:
    if rules.max_cards:
        yield message("rules-turn", most=rules.max_cards)
    else:
        yield message("rules-turn-no-limit")
    yield _sequence(rules)
    yield _passing(rules)
    if rules.sneaky:
        yield message("rules-sneaky", extras=MAX_EXTRAS)


def _sequence(rules: Rules) -> Message:
    if rules.sequence == "any":
        return message("rules-any-rank")
    if rules.sequence == "same":
        return message("rules-rounds")
    lowest = next(rank for rank in rules.ranks if rank is not Rank.ACE).code
    then = message(f"rules-then-{rules.sequence}", lowest=lowest)
    if rules.opening == "any":
        return sentences(message("rules-first-any"), then)
    if rules.step:
        return message(f"rules-from-aces-{rules.sequence}", lowest=lowest)
    return sentences(message("rules-first-aces"), then)


def _passing(rules: Rules) -> Message:
    if not rules.passing:
        return message("rules-no-passing")
    if rules.sequence == "same":
        return message("rules-pass-in-rounds")
    return sentences(
        message("rules-pass-moves-on" if rules.step else "rules-pass"),
        message("rules-first-cannot-pass") if rules.opening == "any" else None,
        message("rules-all-passed"),
    )


def _answering(rules: Rules) -> tuple[Message, Message]:
    if rules.believe:
        return message("rules-believing"), message("rules-believing-outcome")
    outcome = message("rules-call-outcome")
    if rules.sequence == "same":
        outcome = sentences(outcome, message("rules-call-ends-round"))
    return message(f"rules-callers-{rules.callers}"), outcome


def _finish(rules: Rules) -> Iterator[Message]:
    if rules.discard_sets:
        yield message("rules-sets", copies=rules.copies, places=rules.finish == "places")
    yield message(f"rules-finish-{rules.finish}")
