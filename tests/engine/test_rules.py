import pickle

import pytest
from hypothesis import given

from idoubtit import Rules
from idoubtit.engine.rules import PRESETS
from idoubtit.engine.words import describe
from tests.playing import any_rules


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"players": 1}, "players"),
        ({"players": 11}, "players"),
        ({"players": "3"}, "players"),
        ({"packs": 0}, "packs"),
        ({"packs": 5}, "packs"),
        ({"packs": True}, "packs"),
        ({"pack_size": 40}, "pack_size"),
        ({"pack_size": 36}, "pack_size 36 needs"),
        ({"max_cards": 0}, "max_cards"),
        ({"max_cards": 2.0}, "max_cards"),
        ({"sequence": "sideways"}, "sequence"),
        ({"passing": 1}, "passing"),
        ({"believe": True}, "believe needs"),
        ({"believe": True, "sequence": "same", "passing": True}, "believe cannot go with passing"),
        ({"finish": None}, "finish"),
    ],
)
def test_a_bad_field_is_named(fields, named):
    with pytest.raises(ValueError, match=named) as raised:
        Rules(**fields)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_preset_takes_changes_and_any_spelling():
    assert Rules.preset(" Up or Down ", players=4) == Rules(players=4, sequence="up-or-down")
    with pytest.raises(ValueError, match=r"no preset 'poker'.*classic"):
        Rules.preset("poker")
    with pytest.raises(ValueError, match="no rule 'jokers'"):
        Rules.preset("classic", jokers=2)


def test_the_short_pack_is_sixes_to_aces():
    rules = Rules.preset("veryu", packs=2)
    assert "".join(rank.code for rank in rules.ranks) == "6789TJQKA"
    assert len(rules.cards) == 72


def test_every_preset_is_described_in_its_own_way():
    assert len({tuple(describe(Rules.preset(name))) for name in PRESETS}) == len(PRESETS)


@given(any_rules())
def test_the_description_mentions_exactly_the_options_in_force(rules):
    text = " ".join(describe(rules))
    assert ("You may pass" in text) == rules.passing
    assert ("slip in" in text) == rules.sneaky
    assert ("believing" in text) == rules.believe
    assert ("for places" in text) == (rules.finish == "places")
