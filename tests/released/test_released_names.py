"""A program written from the first release's manual, with the paths and names that it gave."""

from pathlib import Path

import msgspec
from idoubtit.review.shown import Mind, Review

from idoubtit import Game, Rank
from idoubtit.bots import doubt, medium, memory, whereabouts


def test_a_bots_parts_answer_under_their_released_names():
    view = Game(seed=1).view(0)
    known = memory.Memory(view)
    known.update(view)
    assert known.at_most(place=whereabouts.PILE, rank=Rank.ACE) == 0
    assert known.at_least(whereabouts.OUT, Rank.ACE) == 0
    assert len(doubt.exposure(known, Rank.ACE)) == 6
    assert medium.Medium.remembers is memory.HandMemory


def test_a_released_review_decodes_to_the_released_classes():
    line = (Path(__file__).parent / "finished-records.review.jsonl").read_bytes().splitlines()[0]
    steps = msgspec.json.decode(line, type=Review).steps
    assert {type(mind) for step in steps for mind in step.minds} == {Mind}
