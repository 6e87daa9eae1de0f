import json
import pickle
from dataclasses import asdict, fields
from typing import get_args

import msgspec
import pytest
from hypothesis import given

from idoubtit import Card, Game, Rules
from idoubtit.engine.description import describe
from idoubtit.engine.fields import Choice, Field, check_value, parse_value
from idoubtit.engine.record import Record
from idoubtit.engine.record_file import dump_record
from idoubtit.engine.rule_fields import RULE_FIELDS, rule_field
from idoubtit.engine.rules import PRESETS
from idoubtit.text import message
from tests.playing import any_rules


@pytest.mark.parametrize(
    ("given_fields", "named"),
    [
        ({"players": 1}, "players"),
        ({"players": 11}, "players"),
        ({"players": "3"}, "players"),
        ({"packs": 0}, "packs"),
        ({"packs": 5}, "packs"),
        ({"packs": True}, "packs"),
        ({"pack_size": 48}, "pack_size"),
        ({"jokers": 3}, "jokers"),
        ({"jokers": 1, "discard_sets": True}, "discard_sets cannot go with jokers"),
        ({"set_aside": -1}, "set_aside"),
        ({"set_aside": 18, "pack_size": 32, "jokers": 2}, "set_aside must be at most 17"),
        ({"opening": "king"}, "opening"),
        ({"callers": "nobody"}, "callers"),
        ({"max_cards": 0}, "max_cards"),
        ({"max_cards": 2.0}, "max_cards"),
        ({"sequence": "sideways"}, "sequence"),
        ({"passing": 1}, "passing"),
        ({"believe": True}, "believe needs"),
        ({"believe": True, "sequence": "same", "passing": True}, "believe cannot go with passing"),
        ({"finish": None}, "finish"),
    ],
)
def test_a_bad_field_is_named(given_fields, named):
    with pytest.raises(ValueError, match=named) as raised:
        Rules(**given_fields)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("players", 11, "players must be a number from 2 to 10, not 11"),
        ("max_cards", 0, "max_cards must be 1 or more, or None for no limit, not 0"),
        ("pack_size", "52", "pack_size must be one of 52, 40, 36, 32, not '52'"),
        ("sneaky", 0, "sneaky must be one of False, True, not 0"),
        ("finish", [], "finish must be one of first, places, not []"),
    ],
)
def test_a_refusal_says_what_the_field_takes(name, value, message):
    with pytest.raises(ValueError, match=name) as raised:
        Rules(**{name: value})
    assert str(raised.value) == message


def test_the_limit_on_a_play_may_be_more_than_there_are_cards():
    assert Rules(max_cards=1000).claim_counts(18, 18) == range(18, 19)


def test_each_field_has_one_row_that_agrees_with_its_type():
    assert [row.name for row in RULE_FIELDS] == [field.name for field in fields(Rules)]
    for row, field in zip(RULE_FIELDS, fields(Rules), strict=True):
        words = tuple(choice.value for choice in row.choices if isinstance(choice.value, str))
        assert words == tuple(arg for arg in get_args(field.type) if isinstance(arg, str))
        assert row.control != "switch" or len(row.choices) == 2
        assert not row.scales_with or rule_field(row.scales_with).numbers
        if row.suggestion:
            check_value(row, row.suggestion.value)


def test_every_choice_can_be_typed_on_a_command_line():
    worded = Field(
        "callers", message("field-callers"), "select", choices=(Choice("none", "Nobody"),)
    )
    for row in *RULE_FIELDS, worded:
        for choice in row.choices:
            typed = str(choice.value).lower().replace("-", "_")
            assert parse_value(row, typed) == choice.value


def test_rules_that_were_read_in_part_are_sent_on_in_full():
    rules = msgspec.json.decode('{"passing": true}', type=Rules)
    assert rules.cards  # a cached property, which must not be sent
    assert json.loads(msgspec.json.encode(rules)) == asdict(Rules(passing=True))


def test_a_record_names_every_rule():
    rules = Rules(jokers=1)
    assert json.loads(dump_record(Record.of(Game(rules, seed=1))))["rules"] == asdict(rules)


def test_a_preset_takes_changes_and_any_spelling():
    assert Rules.preset(" Up or Down ", players=4) == Rules(players=4, sequence="up-or-down")
    assert Rules.preset("Lügen") == Rules.preset("luegen")
    assert Rules.preset("Desconfío") == Rules.preset("desconfio")
    with pytest.raises(ValueError, match=r"no preset 'poker'.*classic"):
        Rules.preset("poker")
    with pytest.raises(ValueError, match="no rule 'trumps'"):
        Rules.preset("classic", trumps=2)


def test_the_short_pack_is_sixes_to_aces():
    rules = Rules.preset("veryu", packs=2)
    assert "".join(rank.code for rank in rules.ranks) == "6789TJQKA"
    assert len(rules.cards) == 72


def in_words(rules):
    return " ".join(map(str, describe(rules)))


def test_every_preset_is_described_in_its_own_way():
    assert len({in_words(Rules.preset(name)) for name in PRESETS}) == len(PRESETS)


@given(any_rules())
def test_the_description_mentions_exactly_the_options_in_force(rules):
    text = in_words(rules)
    assert ("You may pass" in text) == rules.passing
    assert ("slip in" in text) == rules.sneaky
    assert ("believing" in text) == rules.believe
    assert ("joker" in text) == bool(rules.jokers)
    assert ("set aside" in text) == bool(rules.undealt and not rules.lives)
    assert ("ace of spades" in text) == (rules.opening == "ace-of-spades")
    assert ("are shown and leave the game" in text) == rules.discard_sets
    assert ("suit" in text) == (rules.claims == "suit")
    assert ("face up" in text) == rules.open_lead
    assert ("skipped" in text) == rules.passers_out
    assert ("loses a life" in text) == bool(rules.lives)
    assert ("anyone else may call" in text) == (rules.callers == "anyone" and not rules.believe)
    assert ("for places" in text) == (rules.finish == "places")


@pytest.mark.parametrize(("packs", "set_aside"), [(1, 0), (1, 1), (2, 1), (2, 26)])
def test_the_description_says_who_starts_if_the_ace_may_not_be_dealt(packs, set_aside):
    rules = Rules(opening="ace-of-spades", packs=packs, set_aside=set_aside)
    deals = (Game(rules, seed=seed).hands for seed in range(300))
    undealt = any(not any(Card.parse("AS") in hand for hand in hands) for hands in deals)
    assert ("If nobody was dealt one" in in_words(rules)) == undealt
