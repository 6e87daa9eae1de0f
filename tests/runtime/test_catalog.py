"""What the set-up page is told, and that it agrees with what a table accepts."""

import json
import re

import msgspec
import pytest

from idoubtit.bots import LEVELS
from idoubtit.runtime.catalog import CheckRequest, RuleFacts, catalog, check, page_with_catalog
from idoubtit.table.config import TableConfig
from idoubtit.table.setup import OPTION_FIELDS, Options
from tests.serving import ROOT
from tests.wording import english, without_english


def test_each_option_has_one_row():
    assert tuple(row.name for row in OPTION_FIELDS) == Options.__struct_fields__


@pytest.mark.parametrize("row", OPTION_FIELDS, ids=lambda row: row.name)
def test_a_table_takes_the_values_that_an_option_is_described_with(row):
    taken, refused = [choice.value for choice in row.choices], [[]]
    if numbers := row.numbers:
        taken += [numbers.low, numbers.high, *numbers.offered]
        refused += [numbers.low - 1, numbers.high + 1]
    if row.max_length:
        taken.append("x" * row.max_length)
        refused.append("x" * (row.max_length + 1))
    assert [getattr(msgspec.convert({row.name: v}, Options), row.name) for v in taken] == taken
    for value in refused:
        with pytest.raises(msgspec.ValidationError, match=row.name):
            msgspec.convert({row.name: value}, Options)


def test_the_page_carries_the_whole_catalog_whatever_a_level_is_called():
    own = LEVELS["easy"]._replace(title="</script><!--<script>")
    config = TableConfig(levels={**LEVELS, "own": own})
    page = page_with_catalog((ROOT / "web/index.html").read_text(), config)
    carried = re.search('id="catalog">([^<]*)</script>', page)[1]
    assert json.loads(carried) == json.loads(msgspec.json.encode(catalog(config)))


def test_the_catalog_has_words_for_every_message_in_it():
    with without_english():
        sent = msgspec.json.encode(catalog(TableConfig())).decode()
    ids = set(re.findall(r'"id":"([a-z-]+)"', sent))
    assert "preset-russian-summary" in ids
    assert [id for id in ids if english({"id": id}) == id] == []


def test_a_clash_is_explained_by_a_message():
    with without_english():
        result = check(TableConfig(), CheckRequest({"set_aside": 30}))
    assert str(result.problem).endswith("can be set aside, which here is 26.")


@pytest.mark.parametrize(
    ("rules", "facts"),
    [
        ({}, RuleFacts(4, 4, 0, True, True, True)),
        ({"packs": 2, "jokers": 2, "sequence": "any"}, RuleFacts(8, 8, 4, False, False, True)),
        ({"sequence": "same", "believe": True}, RuleFacts(4, 4, 0, False, True, False)),
        ({"sequence": "same", "claims": "suit"}, RuleFacts(4, 13, 0, False, True, True)),
        ({"believe": True}, None),
    ],
)
def test_a_check_says_what_follows_from_the_rules(rules, facts):
    assert check(TableConfig(LEVELS), CheckRequest(rules)).facts == facts


def test_a_check_takes_lives_with_the_other_rules_left_classic_as_a_table_does():
    def problem(**changes):
        return check(TableConfig(LEVELS), CheckRequest(changes | {"lives": 2})).problem

    assert problem(sequence="up", max_cards=4, hand_size=None, players=10) is None
    assert "“Packs” cannot be changed" in str(problem(packs=2))
