"""The rules in force, as the paragraphs that tell a player how to play."""

from collections.abc import Iterator

from idoubtit.engine.cards import Rank
from idoubtit.engine.rules import MAX_EXTRAS, Rules
from idoubtit.text import Message, message, sentences


def describe(rules: Rules) -> list[Message]:
    """How to play under these rules, in short paragraphs from the deal to the finish."""
    if rules.lives:
        return _lives(rules)
    return [*_deal(rules), *_turn(rules), *_answering(rules), *_finish(rules)]


def _lives(rules: Rules) -> list[Message]:
    return [
        message("rules-lives-aim", lives=rules.lives),
        message("rules-lives-pack", each=rules.copies, jokers=rules.wild),
        message("rules-lives-turn"),
        message("rules-lives-call"),
        message("rules-lives-safe"),
    ]


def _deal(rules: Rules) -> Iterator[Message]:
    packs, size, suits = rules.packs, rules.pack_size, rules.claims == "suit"
    if rules.hand_size:
        yield message("rules-deal-hands", packs=packs, size=size, hand=rules.hand_size)
    else:
        yield message("rules-deal", packs=packs, size=size, aside=rules.set_aside)
    if rules.jokers:
        yield message("rules-jokers", count=rules.wild, suits=suits)
    if rules.opening == "ace-of-spades":
        # Nobody may know what was set aside, so this cannot say whether the ace was.
        undealt = message("rules-ace-undealt") if rules.undealt >= packs else None
        yield sentences(message("rules-ace-starts", packs=rules.packs), undealt)


def _turn(rules: Rules) -> Iterator[Message]:
    suits = rules.claims == "suit"
    if rules.max_cards:
        yield message("rules-turn", most=rules.max_cards, suits=suits)
    else:
        yield message("rules-turn-no-limit", suits=suits)
    yield _sequence(rules)
    yield _passing(rules)
    if rules.sneaky:
        yield message("rules-sneaky", extras=MAX_EXTRAS)


def _sequence(rules: Rules) -> Message:
    if rules.sequence == "any":
        return message("rules-any-rank")
    if rules.sequence == "same":
        suits = rules.claims == "suit"
        if not rules.open_lead:
            return message("rules-rounds", suits=suits)
        joker = message("rules-open-lead-joker", suits=suits) if rules.jokers else None
        return sentences(message("rules-open-lead", suits=suits), joker)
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
        return message("rules-passers-out" if rules.passers_out else "rules-pass-in-rounds")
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
        outcome = sentences(outcome, message(f"rules-leader-{rules.leader}"))
    return message(f"rules-callers-{rules.callers}"), outcome


def _finish(rules: Rules) -> Iterator[Message]:
    if rules.discard_sets:
        suits, places = rules.claims == "suit", rules.finish == "places"
        yield message("rules-sets", copies=rules.copies, suits=suits, places=places)
    yield message(f"rules-finish-{rules.finish}")
