"""docs/protocol.md lists every message and field, each with the type that it really has."""

import re

from idoubtit.runtime import messages
from idoubtit.runtime.decoding import decode
from idoubtit.server.http import review_routes, status_routes, table_routes
from scripts.protocol_page import gaps, rewritten
from tests.serving import ROOT

PAGE = (ROOT / "docs/protocol.md").read_text("utf-8")


def test_the_tables_are_current_and_every_field_has_a_meaning():
    assert rewritten(PAGE) == PAGE, "run `make types`"
    assert gaps(PAGE) == []


def test_a_wrong_type_is_corrected_and_a_missing_field_is_added():
    row = "| | `people` | int | How many members it has |\n"
    assert rewritten(PAGE.replace(row, row.replace("int", "bool"))) == PAGE
    assert gaps(rewritten(PAGE.replace(row, ""))) == ["RoomSummary people needs a meaning"]


def test_every_route_is_listed():
    routes = [*table_routes.ROUTES, *review_routes.ROUTES, *status_routes.ROUTES]
    listed = set(re.findall(r"^\| `(\w+) ([^`?]+)", PAGE, re.M))
    assert listed == {(min(route.methods), route.path) for route in routes}


def test_the_examples_that_a_client_sends_can_be_read():
    sent = re.findall(r"^→ (.*)", PAGE, re.M)
    read = [decode(example.encode(), messages.ClientMessage) for example in sent]
    assert [type(each) for each in read] == [messages.Hello, messages.CommandMessage]
