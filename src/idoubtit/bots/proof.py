"""A proof that a claim is false: found in a seat's memory as data, and told as a message."""

from enum import Enum, auto
from typing import Any, NamedTuple, assert_never

from idoubtit.bots.hand_memory import HandMemory
from idoubtit.engine.cards import Rank
from idoubtit.engine.view import Claim
from idoubtit.text import Message, message


class Grounds(Enum):
    """The least that a seat needs to know to disprove a claim."""

    PACK = auto()
    """More cards were claimed than exist."""
    SETS = auto()
    """A full set was claimed, under rules that would have discarded it."""
    HAND = auto()
    """Its own hand."""
    PILE = auto()
    """Its hand and the cards it put in the pile."""
    TRACKED = auto()
    """Also the cards it followed to other locations."""


class Count(NamedTuple):
    """So many cards that are true as a claim: `plain` ones of its rank, and `jokers`."""

    plain: int = 0
    jokers: int = 0


class Proof(NamedTuple):
    """Why `claim` is false."""

    grounds: Grounds
    claim: Claim
    copies: Count
    held: Count
    elsewhere: Count = Count()
    """Those that `grounds` puts neither in the seat's own hand nor in the claimant's."""


def find_proof(memory: HandMemory, claim: Claim) -> Proof | None:
    """The simplest proof that a rival's open claim is false, if `memory` has any."""
    rules, rank = memory.view.rules, claim.rank
    most = memory.most_true(claim.seat, rank)
    if claim.count <= min(most, rules.largest_true_claim):
        return None
    copies = Count(memory.copies(rank), rules.wild)
    held = Count(memory.held(rank), memory.held(Rank.JOKER))
    buried = Count(memory.buried(rank), memory.buried(Rank.JOKER))
    if claim.count > sum(copies):
        return Proof(Grounds.PACK, claim, copies, held)
    if claim.count > rules.largest_true_claim:
        return Proof(Grounds.SETS, claim, copies, held)
    if claim.count > sum(copies) - sum(held):
        return Proof(Grounds.HAND, claim, copies, held)
    if claim.count > sum(copies) - sum(held) - sum(buried):
        return Proof(Grounds.PILE, claim, copies, held, buried)
    plain = memory.at_most(claim.seat, rank)
    elsewhere = Count(copies.plain - held.plain - plain, rules.wild - held.jokers - (most - plain))
    return Proof(Grounds.TRACKED, claim, copies, held, elsewhere)


def proof_reason(proof: Proof) -> Message:
    """As a computer player gives it: "Holds three 7s, so two more cannot be true"."""
    if proof.grounds is Grounds.TRACKED:  # it does not tell its own hand from the other places
        tracked = Count(*map(sum, zip(proof.held, proof.elsewhere, strict=True)))
        return message("reason-proof-tracked", **_arguments(proof, tracked))
    kind, arguments = _told(proof)
    return message(f"reason-proof-{kind}", **arguments)


def proof_for_hint(proof: Proof) -> Message:
    """To the player, as they choose: "You hold three 7s, so two more cannot be true"."""
    kind, arguments = _told(proof)
    return message(f"hint-proof-{kind}", **arguments)


def proof_for_note(proof: Proof) -> Message:
    """To the player, afterwards: "You held three 7s, so two more could not be true"."""
    kind, arguments = _told(proof)
    return message(f"note-proof-{kind}", **arguments)


def _told(proof: Proof) -> tuple[str, dict[str, Any]]:
    """The end of the id of the sentence that fits, and its arguments."""
    kind = proof.grounds.name.lower()
    match proof.grounds:
        case Grounds.PACK | Grounds.SETS:
            return kind, _arguments(proof, proof.copies)
        case Grounds.HAND:
            return kind, _arguments(proof, proof.held)
        case Grounds.PILE | Grounds.TRACKED if not any(proof.held):
            return kind, _arguments(proof, proof.elsewhere)
        case Grounds.PILE | Grounds.TRACKED:
            others, other_jokers = proof.elsewhere
            more = {"others": others, "other_jokers": other_jokers}
            wild = bool(proof.held.jokers or other_jokers)
            return f"hand-{kind}", _arguments(proof, proof.held) | more | {"wild": wild}
        case _:
            assert_never(proof.grounds)


def _arguments(proof: Proof, cards: Count) -> dict[str, Any]:
    rank, claimed = proof.claim.rank.code, proof.claim.count
    return {"rank": rank, "count": cards.plain, "jokers": cards.jokers, "claimed": claimed}
