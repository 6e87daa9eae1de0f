"""A proof is found as data, and has a sentence as a reason, a hint and a note."""

import pytest

from idoubtit import Claim, Rank
from idoubtit.bots.hand_memory import HandMemory
from idoubtit.bots.memory import Memory
from idoubtit.bots.pile_memory import PileMemory
from idoubtit.bots.proof import (
    Count,
    Grounds,
    Proof,
    find_proof,
    proof_for_hint,
    proof_for_note,
    proof_reason,
)
from tests.bots.scenes import claim, scene, turn


@pytest.mark.parametrize(
    ("remembers", "played", "grounds"),
    [
        (Memory, "5C", None),
        (Memory, "5C 6C", Grounds.TRACKED),
        (PileMemory, "5C 6C", None),
        (PileMemory, "5C 6C 7C", Grounds.PILE),
        (HandMemory, "5C 6C 7C", None),
        (Memory, "5C 6C 7C 8C", Grounds.HAND),
        (Memory, "5C 6C 7C 8C 9C", Grounds.PACK),
    ],
)
def test_the_simplest_grounds_that_a_memory_has_are_given(remembers, played, grounds):
    """Of the four 3s, seat 1 holds one, put one in the pile and saw seat 0 take one."""
    game = scene("3C ...", "3D 3H ...", "3S 5C 6C 7C 8C 9C ...", max_cards=None)
    turn(game, "3C", caller=2)
    turn(game, "3D")
    claim(game, played)
    proof = find_proof(remembers.at(game.view(1)), game.claim)
    assert (proof and proof.grounds) == grounds


@pytest.mark.parametrize(
    ("grounds", "held", "elsewhere", "tell", "known"),
    [
        (Grounds.HAND, 3, 0, proof_reason, "Holds three 7s"),
        (Grounds.PILE, 1, 2, proof_reason, "Holds one 7 and put two in the pile"),
        (Grounds.PILE, 0, 3, proof_for_hint, "You have put three 7s in the pile"),
        (Grounds.TRACKED, 1, 2, proof_reason, "Has tracked three 7s to other places"),
        (Grounds.TRACKED, 1, 2, proof_for_hint, "You hold one 7 and have seen two go elsewhere"),
        (Grounds.TRACKED, 0, 3, proof_for_note, "You had seen three 7s go elsewhere"),
    ],
)
def test_a_proof_names_the_cards_that_it_rests_on(grounds, held, elsewhere, tell, known):
    proof = Proof(grounds, Claim(0, Rank.SEVEN, 2), Count(4), Count(held), Count(elsewhere))
    cannot = "could not" if tell is proof_for_note else "cannot"
    assert str(tell(proof)) == f"{known}, so two more {cannot} be true."


def test_a_claim_of_more_cards_than_exist_needs_no_other_proof():
    proof = Proof(Grounds.PACK, Claim(0, Rank.SEVEN, 5), Count(4), Count(1))
    assert [str(tell(proof)) for tell in (proof_reason, proof_for_note)] == [
        "There are only four 7s in the game.",
        "There were only four 7s in the game, so five could not be true.",
    ]
